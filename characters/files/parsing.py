"""From text to JSON values, with part names in one spelling."""

import json
import re
from typing import Any

from django.utils.translation import gettext as _

from characters.files.format import FORMAT, MOST_DEPTH, MOST_DIGITS
from characters.files.names import folded, quoted
from characters.rules.refusal import Refused, require


def parts_of(text: str) -> dict[str, Any]:
    # Mail programs indent with no-break spaces, and may fold a long line inside its quotes.
    text = text.replace("\xa0", " ").replace("\r\n", "\n").replace("\r", "\n").rstrip()
    require(text, _("This file is empty. Save a new copy of your hero."))
    if not text.lstrip().startswith("{"):
        has_hero = FORMAT in text
        raise Refused(_("This file has more text before the hero.") if has_hero else not_a_hero())
    try:
        parts: dict[str, Any] = json.loads(
            text, strict=False, object_pairs_hook=_named_once, parse_int=_small_number
        )
    except json.JSONDecodeError as error:
        raise Refused(_what_broke(error)) from None
    except RecursionError:
        raise Refused(_too_deep()) from None
    _check_depth(parts)
    return parts


def not_a_hero() -> str:
    return _("This is not a Hearthroll hero. Pick the file from “Save a copy”.")


def _named_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    parts = {}
    for name, part in pairs:
        if (key := folded(name)) in parts:
            raise Refused(_("This file has %s twice. We cannot tell which is right.") % quoted(key))
        parts[key] = part
    return parts


def _small_number(digits: str) -> int:
    if len(digits) > MOST_DIGITS:
        raise Refused(_("This file has a number that is far too big."))
    return int(digits)


def _what_broke(error: json.JSONDecodeError) -> str:
    rest = error.doc[error.pos :]
    if error.msg == "Extra data":
        return _("This file has more text after the hero, on line %d.") % error.lineno
    if error.msg.startswith("Unterminated") or re.fullmatch(r"[\w\\-]*", rest):
        return _("This file stops too soon. Its end is missing. Save a new copy.")
    if rest.startswith(("“", "”")):
        return _("Line %d of this file has curly quotes. They must be straight.") % error.lineno
    return _("This file is broken on line %d. Check its commas and quotes.") % error.lineno


def _check_depth(parts: dict[str, Any]) -> None:
    level: list[Any] = [parts]
    for _depth in range(MOST_DEPTH):
        inside = (each.values() if isinstance(each, dict) else each for each in level)
        level = [part for each in inside for part in each if isinstance(part, dict | list)]
    require(not level, _too_deep())


def _too_deep() -> str:
    return _("This file has parts inside parts, more than %d deep.") % MOST_DEPTH
