"""Makes a new hero from finished choices, or at random."""

from collections.abc import Iterable
from functools import reduce
from random import Random

from characters.rules.gold_glory import shop
from characters.rules.gold_glory.attributes import Attribute
from characters.rules.gold_glory.choices import (
    Choices,
    check_choices,
    raised,
    specialized,
    with_moves,
)
from characters.rules.gold_glory.gear import CONSUMABLES, KITS, WEAPONS
from characters.rules.gold_glory.hero import Hero
from characters.rules.gold_glory.numbers import NEW_MOVES
from characters.rules.gold_glory.skills import Skill
from characters.rules.gold_glory.suggestions import SPECIALIZATIONS


def new_hero(choices: Choices, gear: Iterable[str] = ()) -> Hero:
    """`gear` is bought with the starting Gold."""
    check_choices(choices)
    return reduce(shop.buy, gear, Hero(choices))


def surprise(chance: Random) -> Hero:
    """A whole hero who can do something in a fight, and whose attributes suit their skills."""
    fighting = chance.choice((Skill.FIGHT, Skill.SHOOT, Skill.MAGIC))
    favourites = [fighting, *chance.sample([skill for skill in Skill if skill != fighting], 2)]
    choices = _lucky_ranks(favourites, chance)
    moves = chance.sample(choices.moves_on_offer, NEW_MOVES)
    choices = with_moves(choices, tuple(move.key for move in moves))
    best = chance.choice(favourites)
    choices = specialized(choices, best, chance.choice(SPECIALIZATIONS[best]))
    return _lucky_gear(new_hero(choices), fighting, best, chance)


def _lucky_ranks(favourites: list[Skill], chance: Random) -> Choices:
    attributes = list(Attribute)
    wishes: list[Attribute | Skill] = [*favourites, *favourites, *attributes]
    wishes += [skill.usual_attribute for skill in favourites] * 2
    choices = Choices()
    for of in wishes:
        choices = raised(choices, of) if choices.can_raise(of) else choices
    ranked: list[Attribute | Skill] = [*attributes, *Skill]
    while open_to := [of for of in ranked if choices.can_raise(of)]:
        choices = raised(choices, chance.choice(open_to))
    return choices


def _lucky_gear(hero: Hero, fighting: Skill, best: Skill, chance: Random) -> Hero:
    weapon = chance.choice([each for each in WEAPONS if each.ranged == (fighting is Skill.SHOOT)])
    kit = next(kit for kit in KITS if kit.skill is best)
    hero = reduce(shop.buy, (weapon.key, "light-armour", kit.key), hero)
    useful = [item for item in CONSUMABLES if item.price <= hero.gold and not item.mana]
    return shop.buy(hero, chance.choice(useful).key) if useful else hero
