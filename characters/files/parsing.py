"""From text to JSON values, with part names in one spelling."""

import json
import re
from itertools import islice
from typing import Any

from django.utils.translation import gettext as _

from characters.files.format import FORMAT, MOST_DEPTH, MOST_DIGITS, MOST_LETTERS, MOST_PARTS
from characters.files.names import folded, quoted
from characters.rules.refusal import Refused, require

_PART = re.compile(r""""(?:[^"\\]++|\\.)*+"?|[,{[]""", re.DOTALL)


def parts_of(text: str) -> dict[str, Any]:
    # Mail programs indent with no-break spaces, and may fold a long line inside its quotes.
    text = text.replace("\xa0", " ").replace("\r\n", "\n").replace("\r", "\n").rstrip()
    require(text, _("This file is empty. Save a new copy of your hero."))
    if not text.lstrip().startswith("{"):
        has_hero = FORMAT in text
        raise Refused(_("This file has more text before the hero.") if has_hero else not_a_hero())
    # Millions of tiny parts would take seconds, and much memory, to build and then refuse.
    too_many = any(islice(_PART.finditer(text), MOST_PARTS, None))
    require(not too_many, _("This file has far too many parts to be a hero."))
    try:
        parts: dict[str, Any] = json.loads(
            text,
            strict=False,
            object_pairs_hook=_named_once,
            parse_int=_number,
            parse_float=_number,
        )
    except json.JSONDecodeError as error:
        raise Refused(_what_broke(error)) from None
    except RecursionError:
        raise too_deep() from None
    return parts


def not_a_hero() -> str:
    return _("This is not a Hearthroll hero. Pick the file from “Save a copy”.")


def too_deep() -> Refused:
    return Refused(_("This file has parts inside parts, more than %d deep.") % MOST_DEPTH)


def _named_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    parts = {}
    for name, part in pairs:
        if (key := folded(name[:MOST_LETTERS])) in parts:
            raise Refused(_("This file has %s twice. We cannot tell which is right.") % quoted(key))
        parts[key] = part
    return parts


def _number(digits: str) -> int | float:
    number = float(digits)
    if abs(number) >= 10**MOST_DIGITS:
        raise Refused(_("This file has a number that is far too big."))
    return int(number) if number.is_integer() else number


def _what_broke(error: json.JSONDecodeError) -> str:
    rest = error.doc[error.pos :]
    if error.msg == "Extra data":
        return _("This file has more text after the hero, on line %d.") % error.lineno
    if error.msg.startswith("Unterminated") or re.fullmatch(r"[\w\\-]*", rest):
        return _("This file stops too soon. Its end is missing. Save a new copy.")
    if rest.startswith(("“", "”")):
        return _("Line %d of this file has curly quotes. They must be straight.") % error.lineno
    return _("This file is broken on line %d. Check its commas and quotes.") % error.lineno
