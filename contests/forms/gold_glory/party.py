"""What the GM does to the party between rolls."""

from contests.forms.dialog import Dialog

DIALOGS: dict[str, type[Dialog]] = {}
