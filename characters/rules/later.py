"""Marks a stored field that the first hero file lacked. A file leaves it out while it is empty."""

ADDED_LATER = {"added_later": True}
