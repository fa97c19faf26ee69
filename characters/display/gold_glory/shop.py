"""The shop's shelves, and the words that go with gear."""

from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from characters.display.gold_glory.ledger import take_backs
from characters.models import Hero
from characters.rules.gold_glory.gear import Armour, Consumable, Item, Weapon
from characters.rules.gold_glory.hero import Hero as Sheet
from characters.rules.gold_glory.hero import with_condition
from characters.rules.gold_glory.ledger import SHOPPING
from characters.rules.gold_glory.shop import wares
from characters.setting import Setting


def shelf_names() -> dict[str, str]:
    return {
        "weapon": _("Weapons"),
        "armour": _("Armour"),
        "consumable": _("Potions and tricks"),
        "kit": _("Kits"),
    }


def bargain(armour: Armour, sheet: Sheet, setting: Setting) -> str:
    """What this armour's weight would cost this hero, here."""
    if armour.token_turns and not setting.fatigue:
        return _("At this table, it does not tire you.")
    worn = with_condition(sheet, armour=armour.key)
    return replace(armour, token_turns=worn.token_turns, drain_rounds=worn.drain_rounds).bargain


def use_word(item: Item) -> str:
    if isinstance(item, Consumable):
        return _("Drink") if item.endurance or item.mana else _("Use")
    return _("Hold") if isinstance(item, Weapon) else _("Wear")


def context(hero: Hero, setting: Setting) -> dict[str, Any]:
    sheet = hero.gold
    stock = wares(sheet)
    shelves = {
        name: [ware for ware in stock if ware.item.kind == kind]
        for kind, name in shelf_names().items()
    }
    return {"sheet": sheet, "shelves": shelves, "take_backs": take_backs(sheet, setting, SHOPPING)}
