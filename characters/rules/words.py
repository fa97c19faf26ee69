"""What a person types: how long it may be, and how it is tidied."""

import unicodedata

from characters.rules.refusal import require

NAME_LIMIT = 30
PHRASE_LIMIT = 40
SENTENCE_LIMIT = 120

# These flip the direction of the text around them, so a name could garble someone else's line.
_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def tidy(text: str) -> str:
    """One line with single spaces and no control characters."""
    spaced = " ".join(text.split())
    kept = "".join(
        letter
        for letter in spaced
        if unicodedata.category(letter) not in ("Cc", "Cs") and letter not in _DIRECTION_MARKS
    )
    return " ".join(unicodedata.normalize("NFC", kept).split())


def checked(text: str, what: str, limit: int = PHRASE_LIMIT) -> str:
    """The tidied text. `what` starts the refusal, as in "A name"."""
    too_long = f"{what} can have {limit} letters at most."
    require(len(text) <= limit * 10, too_long)
    words = tidy(text)
    require(any(unicodedata.category(c)[0] in "LNSP" for c in words), f"{what} needs some words.")
    require(len(words) <= limit, too_long)
    return words
