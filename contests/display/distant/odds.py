"""Exact chances for the GM: before a call, and all through an extended contest."""

from dataclasses import dataclass
from statistics import fmean

from characters.rules.distant.helps import HelpKind
from contests.display.bars import Segment, bar
from contests.display.region import Context
from contests.models import Seat
from contests.rules.distant import advice, extended
from contests.rules.distant.extended_odds import ExtendedOdds, extended_odds
from contests.rules.distant.odds import band_chances, success_chance
from contests.rules.distant.plans import work_out
from contests.rules.distant.pools import Pool
from contests.terms.distant import Terms


@dataclass(frozen=True)
class Chance:
    success: float
    words: str
    bar: list[Segment]


@dataclass(frozen=True)
class Prospect:
    """An extended contest, if no Talent ever fits and if one always does."""

    plain: ExtendedOdds
    talented: ExtendedOdds

    @property
    def words(self) -> str:
        return advice.in_words(self.plain.won)


def pool(seat: Seat, terms: Terms, *, talent: bool) -> Pool:
    """With several Traits allowed, the hero is taken to use the one that serves them best."""
    sheet, pools = seat.hero.distant, []
    for trait in terms.traits:
        talents = [each.key for each in sheet.helps(trait) if each.kind == HelpKind.TALENT]
        ticked = talents[:1] if talent else []
        pools.append(work_out(sheet, trait, ticked, terms.difficulty, terms.modifiers).pool)
    return max(pools, key=lambda each: 3.5 * each.thrown - each.target(0))


def _chance(of: Pool, number: int) -> Chance:
    success = success_chance(of, number)
    bands = reversed(band_chances(of, number).items())
    segments = bar((band.value, band.label, chance) for band, chance in bands)
    return Chance(success, advice.in_words(success), segments)


def prospect(seats: list[Seat], terms: Terms, state: extended.Contest) -> Prospect:
    plain, talented = ([pool(seat, terms, talent=t) for seat in seats] for t in (False, True))
    return Prospect(extended_odds(plain, state), extended_odds(talented, state))


def before_call(seats: list[Seat], terms: Terms, losing_line: int | None) -> Context:
    """`losing_line` is given for an extended contest."""
    pools = [pool(seat, terms, talent=False) for seat in seats]
    number = terms.difficulty
    rows = [
        (seat, _chance(each, number), _chance(pool(seat, terms, talent=True), number))
        for seat, each in zip(seats, pools, strict=True)
    ]
    if losing_line:
        ahead = prospect(seats, terms, extended.begin(number, losing_line))
        chance, fairest = ahead.plain.won, advice.fairest_extended(pools, losing_line)
    else:
        ahead = None
        chance, fairest = fmean(row[1].success for row in rows), advice.fairest_simple(pools)
    offered = fairest if fairest != number else None
    return {"rows": rows, "prospect": ahead, "warning": advice.warning(chance), "fairest": offered}
