"""How much a table holds. docs/limits.md gives the same numbers to hosts."""

from datetime import timedelta

TABLES_PER_DEVICE = 50
SEATS = 40
WAITING = 40
OPEN_CONTESTS = 12
SAVED_FOR_LATER = 50
HELD_WORDS_PER_SEAT = 100
PLAYER_CHANGES_PER_MINUTE = 3000
SOCKETS_PER_TABLE = 200
SOCKETS_PER_DEVICE_AT_A_TABLE = 30
NOTES_LENGTH = 20_000
INVITE_LASTS = timedelta(days=14)
HAND_OVER_TAKE_BACK = timedelta(days=1)
