"""Parse a file, then hold its hero to the rules. Nothing here writes."""

import re
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from characters.files import decoding, ours, parsing
from characters.files.format import FORMAT, VERSION, HeroFile
from characters.files.names import folded
from characters.files.shaping import Place, group, kinds_in, missing, shaped
from characters.models import SHEETS, Game, Sheet
from characters.rules import words
from characters.rules.distant import checks as distant_checks
from characters.rules.distant.hero import Hero as DistantSheet
from characters.rules.gold_glory import check as gold_checks
from characters.rules.refusal import Refused, require

_ORIGIN = re.compile(r"[a-z0-9]{12}")


def from_bytes(content: bytes) -> tuple[HeroFile, list[str]]:
    """A legal hero, with a note on anything that we guessed or changed. Or else `Refused`."""
    text, notes = decoding.text_of(content)
    saved = _hero_file(parsing.parts_of(text))
    origin = saved.origin.lower()
    require(_ORIGIN.fullmatch(origin), _("The “origin” in this file needs 12 letters or digits."))
    try:
        name = words.checked(saved.name, "A name", words.NAME_LIMIT)
        sheet = _legal(saved.sheet, notes)
    except Refused as refusal:
        raise Refused(_("The hero in this file breaks a rule. %s") % refusal) from None
    return replace(saved, origin=origin, name=name, sheet=sheet), notes


def _hero_file(parts: dict[str, Any]) -> HeroFile:
    """The version comes first: a newer file has unknown parts, and they are not the cause."""
    require("format" in parts or "sheet" in parts, parsing.not_a_hero())
    require(folded(_take(parts, "format", str)) == folded(FORMAT), parsing.not_a_hero())
    version = _take(parts, "version", int)
    require(
        version <= VERSION,
        _("This file is from a newer Hearthroll. Ask your grown-up to update this one."),
    )
    require(version >= 1, _("There is no version %d of the hero file.") % version)
    game = _take(dict(parts), "game", Game)
    kinds = kinds_in(HeroFile) | {"sheet": SHEETS[game]}
    saved = HeroFile(**group(parts, kinds, Place(), HeroFile))
    # The rules would start an empty ledger afresh, and hide that its lines were lost.
    require(parts["sheet"].get("ledger") != [], _("The ledger in this file is empty."))
    return saved


def _take(parts: dict[str, Any], name: str, kind: type) -> Any:
    require(name in parts, missing(name))
    return shaped(parts.pop(name), kind, Place((name,)))


def _legal(sheet: Sheet, notes: list[str]) -> Sheet:
    if isinstance(sheet, DistantSheet):
        sheet = ours.with_our_content(sheet, notes)
        distant_checks.check(sheet)
    else:
        gold_checks.check(sheet)
    return sheet
