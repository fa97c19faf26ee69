"""Reads back what the drill's tables hold, on whichever database they are."""

from collections import Counter

from benchmarks.faults.records import Purse, Stored
from benchmarks.inside import job
from characters.models import Game
from characters.rules.gold_glory.check import check
from characters.rules.gold_glory.gear import GEAR
from characters.rules.gold_glory.hero import Hero
from characters.rules.gold_glory.ledger import SHOPPING, Kind
from characters.rules.refusal import Refused
from contests.models import Table


def audit(order: list[str]) -> list[Stored]:
    return [_stored(Table.objects.get(key=key)) for key in order]


def _stored(table: Table) -> Stored:
    events = list(table.events.order_by("number").values_list("number", "kind"))
    shoppers = table.seats.filter(owner__game=Game.GOLD).select_related("owner")
    return Stored(
        table.number,
        [number for number, _ in events],
        Counter(kind for _, kind in events),
        {pk: "".join(map(str, faces)) for pk, faces in table.rolls.values_list("pk", "faces")},
        {seat.key: _purse(seat.hero.gold) for seat in shoppers},
    )


def _purse(hero: Hero) -> Purse:
    # Whatever was bought in the making of the hero comes before the award.
    start = 1 + max(place for place, line in enumerate(hero.ledger) if line.kind is Kind.AWARD)
    trades = [line for line in hero.ledger[start:] if line.kind in SHOPPING]
    prices = (
        GEAR[line.what].sells_for if line.kind is Kind.SOLD else -GEAR[line.what].price
        for line in trades
    )
    due = sum(line.gold for line in hero.ledger[:start]) + sum(prices)
    return Purse([line.kind.value for line in trades], hero.gold, due, _broken_rule(hero))


def _broken_rule(hero: Hero) -> str:
    try:
        check(hero)
    except Refused as refusal:
        return str(refusal)
    return ""


if __name__ == "__main__":
    job.run(audit)
