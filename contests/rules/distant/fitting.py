"""The difficulty that gives some heroes the chance that an adventure asks for."""

from collections.abc import Sequence
from statistics import fmean

from characters.rules.distant.hero import Hero
from characters.rules.distant.traits import Trait
from contests.rules.distant.balance import Balance
from contests.rules.distant.choosing import best_trait
from contests.rules.distant.difficulty import DIFFICULTIES
from contests.rules.distant.extended import begin
from contests.rules.distant.extended_odds import extended_odds
from contests.rules.distant.modifiers import NO_MODIFIERS
from contests.rules.distant.odds import success_chance
from contests.rules.distant.plans import work_out
from contests.rules.distant.pools import Pool


def best_pools(heroes: Sequence[Hero], traits: Sequence[Trait], balance: Balance) -> list[Pool]:
    """Each hero's best of these Traits, with nothing ticked. So a Talent is always a gain."""
    usual, options = balance.usual_difficulty, dict.fromkeys(traits, ())
    best = ((hero, best_trait(hero, options, usual, balance=balance)) for hero in heroes)
    return [work_out(hero, trait, (), usual, NO_MODIFIERS, balance).pool for hero, trait in best]


def chance_at(number: int, pools: Sequence[Pool], balance: Balance, line: int | None) -> float:
    """That one roll succeeds, on average. With a losing `line`, that a shared contest is won."""
    if line is None:
        return fmean(success_chance(pool, number) for pool in pools)
    held_for = len(pools) - 1 if balance.everyone_gets_a_go else 0
    return extended_odds(pools, begin(number, line, held_for)).won


def number_for(aim: float, pools: Sequence[Pool], balance: Balance, line: int | None) -> int:
    return min(DIFFICULTIES, key=lambda each: abs(chance_at(each, pools, balance, line) - aim))
