"""Stars, and what each one buys."""

from collections import Counter
from enum import StrEnum

from characters.rules.distant.hero import Hero
from characters.rules.distant.traits import Trait
from characters.rules.language import _
from characters.rules.refusal import require

EVENING = "evening"
MOST_STARS = 500
# A star's die goes to a Trait that has fewer than this.
DICE_LIMIT = 4


class Reward(StrEnum):
    TALENT = "talent"
    DIE = "die"


# What the stars buy, in order: three dice and nine Talents. Later stars are keepsakes.
REWARDS = (Reward.TALENT, Reward.TALENT, Reward.DIE) * 3 + (Reward.TALENT,) * 3


def next_reward(hero: Hero) -> Reward | None:
    """What the hero can buy now, if anything."""
    spent = hero.stars_spent
    return REWARDS[spent] if spent < min(hero.stars, len(REWARDS)) else None


def traits_with_room(hero: Hero) -> tuple[Trait, ...]:
    return tuple(trait for trait in Trait if hero.dice(trait) < DICE_LIMIT)


def was_paid_for(hero: Hero, occasion: str) -> bool:
    """An adventure pays a hero only once. Every evening is a new one."""
    return occasion != EVENING and any(grant.star == occasion for grant in hero.grants)


def check_growth(hero: Hero) -> None:
    """Goes through the grants in order, so that nothing is bought before its star is earned."""
    require(hero.stars <= MOST_STARS, _("A sheet has room for %(most)s stars.", most=MOST_STARS))
    adventures = [grant.star for grant in hero.grants if grant.star not in ("", EVENING)]
    require(len(set(adventures)) == len(adventures), _("An adventure gives a hero only one star."))
    choices, stars, spent = hero.choices, 0, 0
    # The second Inheritance is left out, because it may have woken since a die was bought.
    added = Counter([choices.extra_die, choices.inheritances[0].die])
    for grant in hero.grants:
        stars += bool(grant.star)
        require(grant.bought or not grant.die, _("Only a star can buy a die."))
        if not grant.bought:
            continue
        require(spent < min(stars, len(REWARDS)), _("There is no star to spend on that."))
        if REWARDS[spent] is Reward.TALENT:
            require(grant.talent, _("Star %(number)s buys a Talent.", number=spent + 1))
        else:
            require(grant.die, _("Star %(number)s buys a die.", number=spent + 1))
        if trait := grant.die:
            require(
                choices.archetype.dice.of(trait) + added[trait] < DICE_LIMIT,
                _(
                    "A star cannot take %(trait)s past %(most)s dice.",
                    trait=trait.label,
                    most=DICE_LIMIT,
                ),
            )
            added[trait] += 1
        spent += 1
