"""A mistake is corrected by adding a ledger line that reverses it, at the price that was paid."""

from collections.abc import Iterable

from characters.rules.gold_glory import goals, shop
from characters.rules.gold_glory.entries import reversal
from characters.rules.gold_glory.gear import item_named
from characters.rules.gold_glory.hero import Hero, with_line
from characters.rules.gold_glory.ledger import SHOPPING, TRAINING, Kind, Line
from characters.rules.language import _
from characters.rules.refusal import require, why_refused

# Finding whether a line can be taken back is slow, so only this many recent lines are tried,
# unless the caller names the lines to try.
OFFERED_LINES = 100


def take_back(hero: Hero, number: int, *, fighting: bool = False) -> Hero:
    """Takes back a purchase or a sale, while nothing depends on it."""
    after = with_line(hero, reversal(hero.holdings, number))
    line = hero.ledger[number]
    require(line.kind in TRAINING | SHOPPING, _("Only what you bought or sold can be taken back."))
    in_use = _("You have used that today. Take it back on a new day.")
    require(after.condition.endurance_lost <= after.untired_endurance and after.mana >= 0, in_use)
    require(line.what not in hero.condition.moves_used, in_use)
    if line.kind is Kind.BOUGHT:
        return shop.unequip(after, line.what, fighting=fighting)
    if line.kind is Kind.SOLD:
        return shop.equip_if_bare(after, item_named(line.what), fighting=fighting)
    return after


def _tried(hero: Hero, among: Iterable[int] | None) -> list[tuple[int, Line]]:
    numbers = list(hero.holdings.standing)[-OFFERED_LINES:] if among is None else among
    return [(number, hero.ledger[number]) for number in numbers]


def can_take_back(
    hero: Hero, *, fighting: bool = False, among: Iterable[int] | None = None
) -> frozenset[int]:
    """The numbers of the lines that `take_back` would accept."""
    return frozenset(
        number
        for number, line in _tried(hero, among)
        if line.kind in TRAINING | SHOPPING and is_free(hero, number, fighting=fighting)
    )


def take_back_award(hero: Hero, number: int) -> Hero:
    """Takes back an award or a Feast, while it is unspent. A hero's own goal opens again."""
    after = with_line(hero, reversal(hero.holdings, number))
    line = hero.ledger[number]
    require(line.kind in (Kind.AWARD, Kind.FEAST), _("That line is not an award or a Feast."))
    return after if line.goal is None else goals.reopened(after, line.goal)


def can_take_back_awards(hero: Hero, *, among: Iterable[int] | None = None) -> frozenset[int]:
    """The numbers of the self-given lines that `take_back_award` would accept."""
    own = (number for number, line in _tried(hero, among) if line.self_given)
    return frozenset(number for number in own if is_unspent(hero, number))


def is_unspent(hero: Hero, number: int) -> bool:
    return not why_refused(lambda: take_back_award(hero, number))


def is_free(hero: Hero, number: int, *, fighting: bool) -> bool:
    return not why_refused(lambda: take_back(hero, number, fighting=fighting))
