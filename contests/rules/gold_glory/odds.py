"""Exact chances, from the same `judge` that reads live rolls."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import comb

from characters.rules.dice import SIDES
from characters.rules.gold_glory.numbers import MOST_DICE, MOST_NEED, TOP_ATTRIBUTE, TOP_SKILL
from characters.rules.gold_glory.pools import Pool
from characters.rules.gold_glory.rolls import Result, Roll, check_need, judge
from characters.rules.gold_glory.skills import faces_that_hit
from characters.rules.language import Text, _
from characters.rules.refusal import require
from contests.rules.gold_glory.approaches import Approach, check_base
from contests.rules.gold_glory.numbers import LOSS_MULTIPLIER

HOPELESS = Fraction(1, 20)
CERTAIN = Fraction(19, 20)
EVEN = Fraction(1, 2)

# Each phrase holds below its bound.
_IN_WORDS = (
    (HOPELESS, Text("Almost no chance")),
    (Fraction(1, 5), Text("A long shot")),
    (Fraction(2, 5), Text("Not likely")),
    (Fraction(3, 5), Text("About even")),
    (Fraction(4, 5), Text("Likely")),
    (CERTAIN, Text("Very likely")),
)


@dataclass(frozen=True)
class Odds:
    bands: Mapping[Result, Fraction]

    @property
    def success(self) -> Fraction:
        return self.bands[Result.CRITICAL_SUCCESS] + self.bands[Result.SUCCESS]

    @property
    def hopeless(self) -> bool:
        return self.success < HOPELESS

    @property
    def certain(self) -> bool:
        return self.success > CERTAIN

    @property
    def in_words(self) -> str:
        phrases = (phrase for bound, phrase in _IN_WORDS if self.success < bound)
        return next(phrases, _("Almost certain")) if self.success else _("No chance")

    def as_json(self) -> dict[str, object]:
        bands = {result.value: float(chance) for result, chance in self.bands.items()}
        return {"bands": bands, "success": float(self.success)}


@dataclass(frozen=True)
class ObstacleOdds(Odds):
    need: int
    threat: int

    @property
    def mean_loss(self) -> Fraction:
        """Before Protection, and before any resource softens it."""
        times = (chance * LOSS_MULTIPLIER[result] for result, chance in self.bands.items())
        return self.threat * sum(times, Fraction())

    def as_json(self) -> dict[str, object]:
        return {**super().as_json(), "need": self.need, "mean_loss": float(self.mean_loss)}


@lru_cache(maxsize=4096)
def roll_odds(dice: int, bonus: int, skill: int, need: int) -> Odds:
    """As at the table, bonus dice past the most that can be thrown are left out."""
    require(
        0 <= dice <= TOP_ATTRIBUTE, _("An attribute gives 0 to %(most)s dice.", most=TOP_ATTRIBUTE)
    )
    require(bonus >= 0, _("Bonus dice cannot be fewer than 0."))
    require(0 <= skill <= TOP_SKILL, _("A skill’s rank goes from 0 to %(most)s.", most=TOP_SKILL))
    check_need(need)
    own, extra = _hit_chances(dice, skill), _hit_chances(min(bonus, MOST_DICE - dice), skill)
    bands = dict.fromkeys(Result, Fraction())
    for own_hits, bonus_hits in product(own, extra):
        bands[judge(dice, own_hits, bonus_hits, need)] += own[own_hits] * extra[bonus_hits]
    return Odds(bands)


def pool_odds(pool: Pool) -> Odds:
    return roll_odds(pool.attribute_dice, pool.bonus_dice, pool.skill_rank, pool.need)


def landings(pool: Pool) -> Iterator[tuple[Roll, Fraction]]:
    """One roll for each way that the pool's hits can fall, with its chance."""
    rank = pool.skill_rank
    own, extra = _hit_chances(pool.attribute_dice, rank), _hit_chances(pool.bonus_dice, rank)
    for own_hits, bonus_hits in product(own, extra):
        faces = _faces(own_hits, pool.attribute_dice) + _faces(bonus_hits, pool.bonus_dice)
        yield pool.read(faces), own[own_hits] * extra[bonus_hits]


def _faces(hits: int, count: int) -> list[int]:
    return [SIDES] * hits + [1] * (count - hits)


def obstacle_odds(
    dice: int, bonus: int, skill: int, base: int, approach: Approach, threat: int
) -> ObstacleOdds:
    check_base(base)
    require(threat >= 1, _("The total Threat must be at least 1."))
    need = approach.need(base)
    return ObstacleOdds(roll_odds(dice, bonus, skill, need).bands, need, threat)


def fairest_need(*pools: Pool) -> int:
    """The hits needed that bring these pools nearest to an even chance."""

    def distance(need: int) -> Fraction:
        each = (roll_odds(p.attribute_dice, p.bonus_dice, p.skill_rank, need) for p in pools)
        return sum((abs(odds.success - EVEN) for odds in each), Fraction())

    return min(range(1, MOST_NEED + 1), key=distance)


def _hit_chances(count: int, skill: int) -> dict[int, Fraction]:
    hit = Fraction(len(faces_that_hit(skill)), SIDES)
    return {n: comb(count, n) * hit**n * (1 - hit) ** (count - n) for n in range(count + 1)}
