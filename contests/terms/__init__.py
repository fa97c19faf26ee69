"""Reads a stored roll back into a game's rules. Actions and display share it, so they agree."""
