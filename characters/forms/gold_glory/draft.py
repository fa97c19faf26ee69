"""The builder's answers for Gold & Glory, and the hero that they make."""

from dataclasses import dataclass, field
from random import Random

import msgspec

from characters.forms.step import Draft
from characters.models import plain
from characters.rules.gold_glory import creation, remaking
from characters.rules.gold_glory.choices import Choices
from characters.rules.gold_glory.gear import GEAR
from characters.rules.gold_glory.hero import Hero
from characters.rules.gold_glory.numbers import STARTING_GOLD
from characters.rules.gold_glory.skills import Skill

OWN = "own"


@dataclass(frozen=True)
class Answers:
    # The key of a ready-made hero, or OWN.
    start: str = ""
    # Whether a ready-made hero is taken just as it is. None until that is asked.
    as_it_is: bool | None = None
    choices: Choices = field(default_factory=Choices)
    special_skill: Skill | None = None
    gear: tuple[str, ...] = ()
    packed: bool = False
    editing: bool = False
    # The attributes and skills that Glory has raised, whose first ranks must stay.
    settled: tuple[str, ...] = ()
    # The moves that Glory has bought, which cannot be first moves too.
    learned: tuple[str, ...] = ()

    @property
    def gold_left(self) -> int:
        return STARTING_GOLD - sum(GEAR[key].price for key in self.gear)


def read(draft: Draft) -> Answers:
    return msgspec.convert(draft, Answers)


def build(draft: Draft, before: Hero | None) -> Hero:
    answers = read(draft)
    if before:
        return remaking.remade(before, answers.choices)
    return creation.new_hero(answers.choices, answers.gear)


def surprise(draft: Draft, chance: Random) -> Draft:
    hero = creation.surprise(chance)
    return answers_for(hero.choices, tuple(item.key for item in hero.gear)) | {"start": OWN}


def reopen(hero: Hero) -> Draft:
    bought = {"settled": sorted(remaking.settled(hero)), "learned": sorted(remaking.learned(hero))}
    return answers_for(hero.choices, ()) | bought


def answers_for(choices: Choices, gear: tuple[str, ...]) -> Draft:
    special = choices.specialization
    return {
        "choices": plain(choices),
        "special_skill": special.skill.value if special else None,
        "gear": list(gear),
        "packed": bool(gear),
    }
