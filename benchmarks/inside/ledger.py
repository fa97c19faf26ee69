"""Lengthens a seated hero's ledger by fair play: a goal's pay, then potions bought and used."""

from collections.abc import Callable
from itertools import cycle

from benchmarks.inside import job
from characters.models import Hero
from characters.rules.gold_glory import day, goals, shop
from characters.rules.gold_glory.awards import Awards
from characters.rules.gold_glory.hero import Hero as Sheet

WARE = "healing-potion"
STEPS: tuple[Callable[[Sheet], Sheet], ...] = (
    lambda sheet: goals.award(sheet, "Find the lost goat", Awards(gold=40, glory=1)),
    lambda sheet: shop.buy(sheet, WARE),
    lambda sheet: day.spend_item(sheet, WARE),
    lambda sheet: shop.buy(sheet, WARE),
    lambda sheet: shop.sell(sheet, WARE),
)


def lengthen(order: dict[str, int]) -> None:
    """`order` has the number of lines for each seat's key."""
    for key, lines in order.items():
        hero, steps = Hero.objects.get(seat_key=key), cycle(STEPS)
        sheet = hero.gold
        while len(sheet.ledger) < lines:
            sheet = next(steps)(sheet)
        hero.sheet = sheet
        hero.save()


if __name__ == "__main__":
    job.run(lengthen)
