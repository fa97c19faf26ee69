"""From JSON values to the rules' own types. A refusal says what is wrong, and where."""

import re
import unicodedata
from dataclasses import fields, is_dataclass
from typing import Any, TypeVar

import msgspec
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from characters.files.format import MOST_DEPTH, MOST_IN_A_LIST, MOST_LETTERS
from characters.files.kinds import HERO, FileKind
from characters.files.names import folded, quoted
from characters.files.parsing import too_deep
from characters.rules import words
from characters.rules.refusal import Refused, require

T = TypeVar("T")
# The way to a value: the names of parts, and places in lists, counted from 1.
JsonPath = tuple[str | int, ...]

_EXPECTED = {
    "object": gettext_lazy("A part of this file must be a group in { }."),
    "array": gettext_lazy("A part of this file must be a list in [ ]."),
    "str": gettext_lazy("A part of this file must be words in quotes."),
    "int": gettext_lazy("A part of this file must be a whole number, with no quotes."),
    "bool": gettext_lazy("A part of this file must be true or false."),
}


def take(parts: dict[str, Any], name: str, kind: type[T], file: FileKind = HERO) -> T:
    """Remove one top-level part from `parts`, and return it as a `kind`."""
    require(name in parts, _missing(name))
    part = _tidied(parts.pop(name), (name,), file)
    try:
        value = msgspec.convert(part, kind)
    except msgspec.ValidationError as error:
        raise _reworded(str(error), name) from None
    _check_names(value, part, (name,), file)
    return value


def unknown(name: str) -> str:
    return _("This file has a part that we do not know: %s.") % quoted(name)


def _missing(name: str) -> str:
    return _("This file has a part missing: %s.") % quoted(name)


def _refusal(cause: object, place: JsonPath) -> Refused:
    # A file may have put anything in the names along the way.
    where = words.tidy(" > ".join(map(str, place))[: words.SENTENCE_LIMIT])
    advice = _("Look at: %s.") % where
    return Refused(f"{cause} {advice}")


def _tidied(value: Any, place: JsonPath, file: FileKind) -> Any:
    """The value with single spaces and our own spellings, if it is within the limits."""
    if len(place) > MOST_DEPTH:
        raise too_deep()
    if isinstance(value, dict):
        return {key: _tidied(part, (*place, key), file) for key, part in value.items()}
    if isinstance(value, list):
        if len(value) > MOST_IN_A_LIST:
            cause = _("A list in this file has more than %d things.") % MOST_IN_A_LIST
            raise _refusal(cause, place)
        return [_tidied(each, (*place, number), file) for number, each in enumerate(value, 1)]
    return _text(value, place, file) if isinstance(value, str) else value


def _text(value: str, place: JsonPath, file: FileKind) -> str:
    if len(value) > MOST_LETTERS:
        raise _refusal(_("Some words in this file are far too long."), place)
    text = unicodedata.normalize("NFC", " ".join(value.split()))
    if words.tidy(text) != text:
        raise _refusal(_("Some words in this file have hidden marks."), place)
    part = next(step for step in reversed(place) if isinstance(step, str))
    known = file.known_names(part)
    if known and folded(text) not in known and part not in file.checked_later:
        raise _refusal(_("This file has a name that we do not know: %s.") % quoted(text), place)
    return known.get(folded(text), text) if known else text


def _reworded(message: str, name: str) -> Refused:
    """msgspec writes for programmers: "Expected `int`, got `str` - at `$.ledger[0].gold`"."""
    cause, _sign, path = message.rpartition("`$") if "`$" in message else (message, "", "")
    steps = (int(step) + 1 if step.isdigit() else step for step in re.findall(r"\w+", path))
    place = (name, *steps)
    if found := re.match(r"Expected `(\w+)", cause):
        return _refusal(_EXPECTED[found[1]], place)
    if found := re.match(r"Object missing required field `(\w+)", cause):
        return _refusal(_missing(found[1]), place)
    # All that is left is a key of `attributes` or `skills`: "Invalid enum value 'luck' - at".
    return _refusal(unknown(cause.partition("'")[2].rpartition("'")[0]), place)


def _check_names(value: Any, part: Any, place: JsonPath, file: FileKind) -> None:
    """msgspec skips a part that a dataclass lacks, and gives a missing one its default."""
    if isinstance(value, tuple):
        for number, (each, its_part) in enumerate(zip(value, part, strict=False), 1):
            _check_names(each, its_part, (*place, number), file)
    elif is_dataclass(value):
        names = {field.name: field for field in fields(value)}
        for name in [*part, *names]:
            if name not in names:
                raise _refusal(unknown(name), place)
            if name not in part and not file.is_optional(value, names[name]):
                raise _refusal(_missing(name), place)
        for name in part:
            _check_names(getattr(value, name), part[name], (*place, name), file)
