"""Every gain and spend, and which of them can still be taken back."""

from collections.abc import Collection
from typing import Any

from characters.models import Hero
from characters.rules.gold_glory import corrections
from characters.rules.gold_glory.hero import Hero as Sheet
from characters.rules.gold_glory.ledger import Kind, why
from characters.setting import Setting


def take_backs(sheet: Sheet, setting: Setting, kinds: Collection[Kind]) -> dict[int, str]:
    """The latest purchase or sale, if it is of these kinds and can still be taken back."""
    number, line = next(reversed(sheet.holdings.standing.items()))
    free = line.kind in kinds and corrections.is_free(sheet, number, fighting=setting.fighting)
    return {number: why(sheet.ledger, number)} if free else {}


def context(hero: Hero, setting: Setting) -> dict[str, Any]:
    sheet = hero.gold
    return {
        "sheet": sheet,
        "free_lines": corrections.can_take_back(sheet, fighting=setting.fighting),
        "free_awards": () if setting.at_table else corrections.can_take_back_awards(sheet),
    }
