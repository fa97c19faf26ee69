"""Gold buys gear. Pass `fighting` while the hero is in a fight, where armour cannot change."""

from dataclasses import dataclass

from characters.rules.gold_glory.entries import allow, require_owned
from characters.rules.gold_glory.gear import GEAR, Armour, Item, Weapon, item_named
from characters.rules.gold_glory.hero import Hero, with_condition, with_line
from characters.rules.gold_glory.ledger import Kind, Line
from characters.rules.language import _
from characters.rules.refusal import require, why_refused


@dataclass(frozen=True)
class Ware:
    """One item in the shop, as this hero sees it. `why_not` is empty if it can be bought."""

    item: Item
    owned: int
    equipped: bool
    short_by: int
    why_not: str


def wares(hero: Hero) -> tuple[Ware, ...]:
    return tuple(_ware(hero, item) for item in GEAR.values())


def _ware(hero: Hero, item: Item) -> Ware:
    equipped, short_by = item in (hero.weapon, hero.armour), max(0, item.price - hero.gold)
    why_not = why_refused(lambda: allow(hero.holdings, _purchase(item)))
    return Ware(item, hero.count(item.key), equipped, short_by, why_not)


def buy(hero: Hero, key: str, *, fighting: bool = False) -> Hero:
    """A weapon or armour goes straight on if the hero has none on."""
    item = item_named(key)
    return equip_if_bare(with_line(hero, _purchase(item)), item, fighting=fighting)


def sell(hero: Hero, key: str, *, fighting: bool = False) -> Hero:
    sold = with_line(hero, Line(Kind.SOLD, item_named(key).sells_for, what=key))
    return unequip(sold, key, fighting=fighting)


def equip(hero: Hero, key: str, *, fighting: bool = False) -> Hero:
    item = item_named(key)
    require_owned(hero.holdings, item)
    require(isinstance(item, Weapon | Armour), _("That works from your pack. It is always ready."))
    return _with_slot(hero, item, key, fighting)


def unequip(hero: Hero, key: str, *, fighting: bool = False) -> Hero:
    item = item_named(key)
    return _with_slot(hero, item, None, fighting) if item in (hero.weapon, hero.armour) else hero


def equip_if_bare(hero: Hero, item: Item, *, fighting: bool) -> Hero:
    empty_hand = isinstance(item, Weapon) and not hero.condition.weapon
    bare_back = isinstance(item, Armour) and not hero.condition.armour and not fighting
    return equip(hero, item.key) if empty_hand or bare_back else hero


def _with_slot(hero: Hero, item: Item, key: str | None, fighting: bool) -> Hero:
    if isinstance(item, Weapon):
        return with_condition(hero, weapon=key)
    require(not fighting, _("You cannot change armour in a fight."))
    return with_condition(hero, armour=key)


def _purchase(item: Item) -> Line:
    return Line(Kind.BOUGHT, -item.price, what=item.key)
