"""The hits, the base or the foes that give some heroes the chance that an adventure asks for."""

from collections.abc import Callable, Sequence
from itertools import chain
from statistics import fmean

from characters.rules.gold_glory import pools
from characters.rules.gold_glory.attributes import Attribute
from characters.rules.gold_glory.balance import Balance
from characters.rules.gold_glory.hero import Hero
from characters.rules.gold_glory.numbers import MOST_HELPERS, MOST_NEED
from characters.rules.gold_glory.skills import Skill, faces_that_hit
from contests.rules.gold_glory import advice, planning, turns
from contests.rules.gold_glory.approaches import Approach
from contests.rules.gold_glory.fight import start
from contests.rules.gold_glory.foes import Foe
from contests.rules.gold_glory.obstacle import meet
from contests.rules.gold_glory.odds import pool_odds
from contests.rules.gold_glory.party import standing

# With no GM, a fight should be won in about this many rounds.
FAIR_ROUNDS = 4


def _pool(hero: Hero, skill: Skill, need: int, attribute: Attribute | None = None) -> pools.Pool:
    task = pools.Task(attribute or skill.usual_attribute, skill, need)
    return pools.gather(hero, task, pools.opening_keys(hero, task, need))


def best_skill(hero: Hero, skills: Sequence[Skill], attribute: Attribute | None = None) -> Skill:
    """The one with the most hits on average. The need plays no part, since it may be a secret."""

    def hits(skill: Skill) -> int:
        pool = _pool(hero, skill, 1, attribute)
        return pool.size * len(faces_that_hit(pool.skill_rank))

    return max(skills, key=hits) if len(skills) > 1 else skills[0]


def roll_chance(heroes: Sequence[Hero], skills: Sequence[Skill], need: int) -> float:
    """That one roll succeeds, on average, when each hero uses their best of these skills."""
    return fmean(pool_odds(_pool(hero, best_skill(hero, skills), need)).success for hero in heroes)


def way_chance(
    heroes: Sequence[Hero], foes: Sequence[Foe], balance: Balance, approach: Approach, base: int
) -> float:
    """When the best hero for it leads, and the others help."""
    party = dict(enumerate(heroes))
    obstacle = planning.choose(meet(foes, party, base=base, balance=balance), approach)
    best = planning.best_leader(obstacle, party)
    if best is None:
        return 0
    obstacle = planning.lead(obstacle, party, best.leader)
    for who in [who for who in standing(party) if who != best.leader][:MOST_HELPERS]:
        obstacle = planning.help_out(obstacle, party, who)
    return float(
        pool_odds(pools.gather(party[best.leader], planning.task(obstacle, party))).success
    )


def number_for(aim: float, chance_at: Callable[[int], float]) -> int:
    return min(range(1, MOST_NEED + 1), key=lambda number: abs(chance_at(number) - aim))


def foes_for(heroes: Sequence[Hero], count: int, threat: int, balance: Balance) -> tuple[int, int]:
    """How many foes, and of what Threat. They grow weaker first, as the story has counted them."""
    weaker = ((count, each) for each in range(threat, 0, -1))
    fewer = ((each, 1) for each in range(count - 1, 0, -1))
    fair = (
        (count, threat)
        for count, threat in chain(weaker, fewer)
        if FAIR_ROUNDS * _foes_a_round(heroes, Foe("Foe", threat), balance) >= count
    )
    return next(fair, (1, 1))


def _foes_a_round(heroes: Sequence[Hero], foe: Foe, balance: Balance) -> float:
    """How many such foes they knock down in a round, on average, each with their first card."""
    party, fight = dict(enumerate(heroes, 1)), start([foe], heroes=len(heroes), balance=balance)
    deeds = (advice.first_choice(fight, party, turns.deeds_for(fight, party, who)) for who in party)
    return sum(advice.worth(fight, party, deed) for deed in deeds) / foe.damage
