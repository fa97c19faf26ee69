"""What the odds mean to a GM who is choosing a difficulty."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from statistics import fmean

from characters.rules.language import Text, _
from characters.rules.refusal import require
from contests.rules.distant.difficulty import DIFFICULTIES
from contests.rules.distant.extended import DEFAULT_LOSING_LINE, begin
from contests.rules.distant.extended_odds import extended_odds
from contests.rules.distant.odds import success_chance
from contests.rules.distant.pools import Pool

HOPELESS_BELOW = 0.05
CERTAIN_ABOVE = 0.95
EVEN = 0.5

# Each holds below its chance.
_WORDS = (
    (HOPELESS_BELOW, Text("Almost no chance")),
    (0.2, Text("A long shot")),
    (0.4, Text("Not likely")),
    (0.6, Text("About even")),
    (0.8, Text("Likely")),
    (CERTAIN_ABOVE, Text("Very likely")),
)


class Lopsided(StrEnum):
    HOPELESS = "hopeless"
    CERTAIN = "certain"


def in_words(chance: float) -> str:
    if chance <= 0:
        return _("No chance")
    if chance >= 1:
        return _("Certain")
    return next((words for below, words in _WORDS if chance < below), _("Almost certain"))


def warning(chance: float) -> Lopsided | None:
    if chance < HOPELESS_BELOW:
        return Lopsided.HOPELESS
    return Lopsided.CERTAIN if chance > CERTAIN_ABOVE else None


def fairest_simple(pools: Sequence[Pool]) -> int:
    """The difficulty at which these heroes, each rolling once, come nearest to half succeeding."""
    require(pools, _("A contest needs at least one hero."))
    return _nearest_even(lambda number: fmean(success_chance(pool, number) for pool in pools))


def fairest_extended(
    pools: Sequence[Pool], losing_line: int = DEFAULT_LOSING_LINE, held_for: int = 0
) -> int:
    return _nearest_even(
        lambda number: extended_odds(pools, begin(number, losing_line, held_for)).won
    )


def _nearest_even(chance_at: Callable[[int], float]) -> int:
    """Of equally fair difficulties, the hardest if they favour the heroes, or else the easiest."""

    def unfairness(difficulty: int) -> tuple[float, int]:
        lead = round(chance_at(difficulty) - EVEN, 9)
        return abs(lead), -difficulty if lead > 0 else difficulty

    return min(DIFFICULTIES, key=unfairness)
