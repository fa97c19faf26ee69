"""Telling our words from a person's own, where both are stored in the same place.

A suggested Talent or a line of an adventure is stored in English, just as typed words are stored
as typed. So heroes and tables suit any language, and only what we wrote is ever translated.
"""

from collections.abc import Iterable
from typing import Literal, get_args

from characters.rules.language import Text, base_code, english

# Words are ours only in their own kind of place: "Climbing" is a use that we suggest for an item,
# but a Talent of that name is a child's own.
Kind = Literal[
    "talent",
    # An Archetype's or an Inheritance's name, line or gift.
    "card",
    "animal",
    "complication",
    "specialization",
    # A Named Item, or what it is good for.
    "item",
    "thing",
    "foe",
    # A goal, a title, a caption, or any other part of an adventure.
    "story",
]

# By kind, and then by their English.
_OURS: dict[Kind, dict[str, Text]] = {kind: {} for kind in get_args(Kind)}


def note(kind: Kind, words: Iterable[str]) -> None:
    for each in filter(None, words):
        _OURS[kind].setdefault(english(each), each if isinstance(each, Text) else Text(each))


def ours(words: str, kind: Kind) -> str:
    """Stored words, ready to show."""
    return _OURS[kind].get(words, words)


def to_store(shown: str, kind: Kind) -> str:
    """The other way, for a field that we filled in and that may have come back unchanged."""
    if shown in _OURS[kind] or base_code() == "en":
        return shown
    return next((stored for stored, text in _OURS[kind].items() if str(text) == shown), shown)
