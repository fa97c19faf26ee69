"""Random names: keys for addresses, and codes that a child can type."""

import secrets

# No vowels, so that no code spells a word, and no two signs that look alike.
ALPHABET = "BCDFGHJKMNPRTVWX3479"

# A code's length says what it opens, so one box takes them all.
INVITE_LENGTH = 6
CARD_LENGTH = 12
GM_LENGTH = 16
SCREEN_LENGTH = 20


def new_code(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def new_key() -> str:
    """Names a thing in an address. Knowing a key gives no access."""
    return new_code(12).lower()


def new_card() -> str:
    return new_code(CARD_LENGTH)


def read(typed: str) -> str:
    """The code in what was typed or pasted: any case, any spacing, or a whole link."""
    last_part = typed.strip().split("?")[0].rstrip("/").rsplit("/", 1)[-1]
    return "".join(sign for sign in last_part.upper() if sign.isascii() and sign.isalnum())


def spaced(code: str) -> str:
    size = 3 if len(code) == INVITE_LENGTH else 4
    return "-".join(code[start : start + size] for start in range(0, len(code), size))


def small_number(sent: str) -> int | None:
    """An id or an event number as it was sent, if any database could hold it."""
    return int(sent) if sent.isascii() and sent.isdigit() and len(sent) < 16 else None
