"""Which Trait a hero is offered first, so that a child who only taps Roll plays well."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from characters.rules.dice import SIDES
from characters.rules.distant.hero import Hero
from characters.rules.distant.traits import Trait
from contests.rules.distant.balance import FIRST, Balance
from contests.rules.distant.difficulty import DEFAULT_DIFFICULTY
from contests.rules.distant.modifiers import NO_MODIFIERS, Modifiers
from contests.rules.distant.odds import success_chance
from contests.rules.distant.plans import work_out

_MEAN_FACE = (1 + SIDES) / 2


def best_trait(
    hero: Hero,
    options: Mapping[Trait, Iterable[str]],
    number: int,
    modifiers: Modifiers = NO_MODIFIERS,
    balance: Balance = FIRST,
) -> Trait:
    """The likeliest to succeed, then the one with the best mean margin, then the first.

    `options` holds each allowed Trait with what is ticked for it. The secret modifier is left
    out, so that the choice cannot give it away.
    """
    seen = replace(modifiers, secret=0)

    def worth(trait: Trait) -> tuple[float, float]:
        # A pool is the same against any difficulty.
        pool = work_out(hero, trait, options[trait], DEFAULT_DIFFICULTY, seen, balance).pool
        return success_chance(pool, number), _MEAN_FACE * pool.thrown - pool.target(number)

    return max(options, key=worth)
