"""Hero files, which carry a hero to another device or host. docs/hero-file.md gives the format."""

from characters.files.writing import file_name, to_bytes

__all__ = ["file_name", "to_bytes"]
