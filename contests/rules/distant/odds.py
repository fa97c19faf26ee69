"""The exact chances of one roll, for a hero who takes no Complication."""

from collections import Counter
from functools import cache, lru_cache

from characters.rules.dice import SIDES
from characters.rules.language import _
from characters.rules.refusal import require
from contests.rules.distant.bands import Band, band_for
from contests.rules.distant.pools import Pool


def band_chances(pool: Pool, number: int) -> dict[Band, float]:
    """All eight bands, best first, against a difficulty or a contest's standing."""
    ways = _ways(pool, number)
    return {band: count / SIDES**pool.thrown for band, count in ways}


def success_chance(pool: Pool, number: int) -> float:
    ways = _ways(pool, number)
    return sum(count for band, count in ways if band.success) / sum(count for _, count in ways)


def _ways(pool: Pool, number: int) -> tuple[tuple[Band, int], ...]:
    require(pool.dice >= 1, _("A roll needs at least 1 die."))
    return _ways_by_band(pool.thrown, pool.target(number))


@lru_cache(maxsize=2048)
def _ways_by_band(thrown: int, target: int) -> tuple[tuple[Band, int], ...]:
    ways = dict.fromkeys(Band, 0)
    for total, count in _ways_by_sum(thrown):
        ways[band_for(total - target)] += count
    return tuple(ways.items())


@cache
def _ways_by_sum(thrown: int) -> tuple[tuple[int, int], ...]:
    if thrown == 0:
        return ((0, 1),)
    ways: Counter[int] = Counter()
    for total, count in _ways_by_sum(thrown - 1):
        for face in range(1, SIDES + 1):
            ways[total + face] += count
    return tuple(ways.items())
