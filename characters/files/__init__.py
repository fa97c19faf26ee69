"""Hero files, which carry a hero to another device or host. docs/hero-file.md gives the format."""

from characters.files.format import HeroFile, file_name, to_bytes
from characters.files.reading import from_bytes

__all__ = ["HeroFile", "file_name", "from_bytes", "to_bytes"]
