"""From text to JSON values, with part names in one spelling."""

import json
import re
from itertools import islice
from typing import Any

from django.utils.translation import gettext as _

from characters.files.format import MOST_DEPTH, MOST_DIGITS, MOST_LETTERS, MOST_PARTS
from characters.files.kinds import FileKind
from characters.files.names import folded, quoted
from characters.rules.refusal import Refused, require

_PART = re.compile(r""""(?:[^"\\]++|\\.)*+"?|[,{[]""", re.DOTALL)


def parts_of(text: str, kind: FileKind) -> dict[str, Any]:
    # Mail programs indent with no-break spaces, and may fold a long line inside its quotes.
    text = text.replace("\xa0", " ").replace("\r\n", "\n").replace("\r", "\n").rstrip()
    require(text, str(kind.is_empty))
    if not text.lstrip().startswith("{"):
        raise Refused(str(kind.text_before if kind.format in text else kind.not_ours))
    # Millions of tiny parts would take seconds, and much memory, to build and then refuse.
    too_many = any(islice(_PART.finditer(text), MOST_PARTS, None))
    require(not too_many, str(kind.too_many_parts))
    try:
        parts: dict[str, Any] = json.loads(
            text,
            strict=False,
            object_pairs_hook=_named_once,
            parse_int=_number,
            parse_float=_number,
        )
    except json.JSONDecodeError as error:
        raise Refused(_what_broke(error, kind)) from None
    except RecursionError:
        raise too_deep() from None
    return parts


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


def _what_broke(error: json.JSONDecodeError, kind: FileKind) -> str:
    rest = error.doc[error.pos :]
    if error.msg == "Extra data":
        return kind.text_after % error.lineno
    if error.msg.startswith("Unterminated") or re.fullmatch(r"[\w\\-]*", rest):
        return _("This file stops too soon. Its end is missing. Save a new copy.")
    if rest.startswith(("“", "”")):
        return _("Line %d of this file has curly quotes. They must be straight.") % error.lineno
    return _("This file is broken on line %d. Check its commas and quotes.") % error.lineno
