"""Exact chances for the GM, before a call."""

from dataclasses import dataclass, replace

from characters.rules.gold_glory import pools
from characters.rules.gold_glory.numbers import MOST_NEED
from characters.rules.gold_glory.pools import Pool
from contests.display.bars import Segment, bar
from contests.display.region import Context
from contests.models import Seat
from contests.rules.gold_glory import odds
from contests.terms.gold_glory import Terms


@dataclass(frozen=True)
class Chance:
    success: float
    words: str
    bar: list[Segment]


def chance(pool: Pool) -> Chance:
    exact = odds.pool_odds(pool)
    bands = (
        (band.slug, band.value, float(share)) for band, share in reversed([*exact.bands.items()])
    )
    return Chance(float(exact.success), exact.in_words, bar(bands))


def before_call(seats: list[Seat], terms: Terms) -> Context:
    """Each hero has the bonuses that are sure to fit, and then one bonus die more."""
    sure = [pools.gather(seat.hero.gold, terms.task) for seat in seats]
    rows = [
        (seat, chance(pool), chance(replace(pool, bonus_dice=pool.bonus_dice + 1)))
        for seat, pool in zip(seats, sure, strict=True)
    ]
    return {"rows": rows, "warning": _warning(sure), "fairest": _fairest(sure, terms)}


def _warning(sure: list[Pool]) -> str:
    mean = sum(odds.pool_odds(pool).success for pool in sure) / len(sure)
    if mean < odds.HOPELESS:
        return "hopeless"
    return "certain" if mean > odds.CERTAIN else ""


def _fairest(sure: list[Pool], terms: Terms) -> int | None:
    """The number to type in, so the secret modifier comes off it."""
    need = odds.fairest_need(*sure) - terms.secret
    return need if need != terms.need and 1 <= need <= MOST_NEED else None
