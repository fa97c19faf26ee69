"""What a person types: how long it may be, and how it is tidied."""

import re
import unicodedata

from characters.rules.language import _
from characters.rules.refusal import require

NAME_LIMIT = 30
PHRASE_LIMIT = 40
SENTENCE_LIMIT = 120

# Control characters, halves of surrogate pairs, and the marks that flip the direction of the text
# around them, with which a name could garble someone else's line.
_UNWANTED = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")
# Unicode counts these as letters or symbols, but they are drawn as nothing: the Hangul fillers,
# and the blanks of Braille, ideographs, embedded objects, hieroglyphs and music.
_BLANKS = frozenset("\u115f\u1160\u3164\uffa0\u2800\u303f\ufffc\U00013441\U00013442\U0001d159")


def tidy(text: str) -> str:
    """One line with single spaces and no control characters."""
    kept = _UNWANTED.sub("", " ".join(text.split()))
    return " ".join(unicodedata.normalize("NFC", kept).split())


def checked(text: str, what: str, limit: int = PHRASE_LIMIT) -> str:
    """The tidied text. `what` starts the refusal, as in "A name", and is translated already."""
    too_long = _("%(what)s can have %(limit)s letters at most.", what=what, limit=limit)
    require(len(text) <= limit * 10, too_long)
    words = tidy(text)
    require(any(map(_is_sign, words)), _("%(what)s needs some words.", what=what))
    require(len(words) <= limit, too_long)
    return words


def typed(text: str, what: str, limit: int = PHRASE_LIMIT) -> str:
    """Like `checked`, for new words. Stored words may be all blanks, and must still be legal."""
    words = checked(text, what, limit)
    require(is_visible(words), _("%(what)s needs some words.", what=what))
    return words


def is_visible(text: str) -> bool:
    return any(_is_sign(letter) and letter not in _BLANKS for letter in text)


def _is_sign(letter: str) -> bool:
    return unicodedata.category(letter)[0] in "LNSP"
