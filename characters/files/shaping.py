"""From JSON values to the rules' own types. A part that is missing, unknown or odd is named.

msgspec would fill a missing part with its default and skip an unknown one, and its messages are
for programmers.
"""

import unicodedata
from collections.abc import Mapping
from dataclasses import MISSING, dataclass, fields, is_dataclass
from enum import StrEnum
from functools import cache
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from characters.files.format import BRIEF, MOST_DIGITS, MOST_IN_A_LIST, MOST_LETTERS
from characters.files.names import KNOWN, folded, quoted, spellings
from characters.rules import words
from characters.rules.refusal import Refused

_NEEDS = {
    dict: gettext_lazy("A part of this file must be a group in { }."),
    list: gettext_lazy("A part of this file must be a list in [ ]."),
    str: gettext_lazy("A part of this file must be words in quotes."),
    int: gettext_lazy("A part of this file must be a whole number, with no quotes."),
    bool: gettext_lazy("A part of this file must be true or false."),
}


@dataclass(frozen=True)
class Place:
    """Where a value is in the file, and the names that it may hold if they are few."""

    path: tuple[str, ...] = ()
    known: Mapping[str, str] | None = None

    def inside(self, name: object, known: Mapping[str, str] | None = None) -> "Place":
        return Place((*self.path, str(name)), known)

    def refusal(self, cause: object) -> Refused:
        where = _("Look at: %s.") % " > ".join(self.path) if self.path else ""
        return Refused(f"{cause} {where}".strip())


def shaped(value: Any, kind: Any, place: Place) -> Any:
    container, inner = get_origin(kind), get_args(kind)
    if container is UnionType:
        return None if value is None else shaped(value, inner[0], place)
    if container is tuple:
        return _list(_exactly(value, list, place), inner[0], place)
    if container is Mapping:
        return {
            shaped(key, inner[0], place): shaped(part, inner[1], place.inside(key))
            for key, part in _exactly(value, dict, place).items()
        }
    if is_dataclass(kind):
        return _record(_exactly(value, dict, place), kind, place)
    if issubclass(kind, StrEnum):
        return kind(_text(value, Place(place.path, _spellings(kind))))
    if type(value) is float and value.is_integer() and abs(value) < 10**MOST_DIGITS:
        value = int(value)
    return _text(value, place) if kind is str else _exactly(value, kind, place)


def group(parts: dict[str, Any], kinds: Mapping[str, Any], place: Place, owner: type) -> Any:
    """The named parts of one record, each in its own type."""
    for name in parts:
        if name not in kinds:
            raise place.refusal(_("This file has a part that we do not know: %s.") % quoted(name))
    for name in kinds:
        if name not in parts and name not in _optional(owner):
            raise place.refusal(missing(name))
    return {
        name: shaped(part, kinds[name], place.inside(name, KNOWN.get((owner, name))))
        for name, part in parts.items()
    }


def missing(name: str) -> str:
    return _("This file has a part missing: %s.") % quoted(name)


def _list(items: list[Any], kind: Any, place: Place) -> tuple[Any, ...]:
    if len(items) > MOST_IN_A_LIST:
        raise place.refusal(_("A list in this file has more than %d things.") % MOST_IN_A_LIST)
    numbered = enumerate(items, start=1)
    return tuple(shaped(item, kind, place.inside(n, place.known)) for n, item in numbered)


def _record(parts: dict[str, Any], kind: Any, place: Place) -> Any:
    return kind(**group(parts, kinds_in(kind), place, kind))


@cache
def kinds_in(record: type) -> dict[str, Any]:
    return get_type_hints(record)


@cache
def _optional(record: type) -> frozenset[str]:
    parts = fields(record) if record in BRIEF else ()
    return frozenset(part.name for part in parts if part.default is not MISSING)


@cache
def _spellings(kind: type[StrEnum]) -> dict[str, str]:
    return spellings(kind)


def _exactly(value: Any, kind: type, place: Place) -> Any:
    """`type`, because to `isinstance` true is a number."""
    if type(value) is not kind:
        raise place.refusal(_NEEDS[kind])
    return value


def _text(value: Any, place: Place) -> str:
    if len(_exactly(value, str, place)) > MOST_LETTERS:
        raise place.refusal(_("Some words in this file are far too long."))
    text = unicodedata.normalize("NFC", " ".join(value.split()))
    if words.tidy(text) != text:
        raise place.refusal(_("Some words in this file have hidden marks."))
    if place.known is None:
        return text
    if folded(text) not in place.known:
        raise place.refusal(_("This file has a name that we do not know: %s.") % quoted(text))
    return place.known[folded(text)]
