"""Reads back what the drill's tables hold, on whichever database they are."""

from collections import Counter

from benchmarks.faults.records import STAR, Purse, Stored, prize
from benchmarks.inside import job
from characters.models import Game
from characters.rules.gold_glory.check import check
from characters.rules.gold_glory.gear import GEAR
from characters.rules.gold_glory.hero import Hero
from characters.rules.gold_glory.ledger import PRIZES, SHOPPING, Kind
from characters.rules.refusal import Refused
from contests.models import Seat, StandIn, Table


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
        _story(table),
        {seat.key: _prizes(seat) for seat in table.seats.all()},
    )


def _story(table: Table) -> list[str]:
    """With no GM, a page that has no words is turned at once, and so nobody sees it."""
    pages = table.events.filter(kind__in=("page", "outcome")).order_by("number")
    told = [(line or {}).get("words", "") for line in pages.values_list("line", flat=True)]
    return [words for words in told if words or not table.is_narrated]


def _prizes(seat: Seat) -> list[str]:
    hero = StandIn.objects.get(seat=seat).hero if seat.table.is_narrated else seat.hero
    if hero.game == Game.DISTANT:
        return [prize([each.item.name]) if each.item else STAR for each in hero.distant.grants]
    # The hero's own goal is the one that seeding paid for.
    paid = (line for line in hero.gold.ledger if line.kind in (Kind.AWARD, Kind.GIFT))
    return [prize(line.things, line.gold, line.glory) for line in paid if line.goal is None]


def _purse(hero: Hero) -> Purse:
    # Whatever was bought in the making of the hero comes before the last prize.
    prizes = (place for place, line in enumerate(hero.ledger) if line.kind in PRIZES)
    start = 1 + max(prizes, default=len(hero.ledger))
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
