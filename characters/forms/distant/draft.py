"""The builder's answers for A Distant Inheritance, and the hero that they make."""

from dataclasses import dataclass, field, replace
from random import Random

import msgspec

from characters.forms.step import Draft
from characters.models import plain
from characters.rules.distant import checks
from characters.rules.distant.archetypes import ARCHETYPES, Archetype
from characters.rules.distant.choices import Choices, Details, NamedItem, Rewording
from characters.rules.distant.hero import Hero
from characters.rules.distant.inheritances import INHERITANCES, Inheritance
from characters.rules.distant.surprise import surprise as surprise_choices
from characters.rules.distant.traits import Talent, Trait


@dataclass(frozen=True)
class World:
    """What is on offer. A table may bring its own."""

    archetypes: tuple[Archetype, ...] = tuple(ARCHETYPES.values())
    inheritances: tuple[Inheritance, ...] = tuple(INHERITANCES.values())


@dataclass(frozen=True)
class Answers:
    """An answer that a later change makes needless is kept, in case the child changes back."""

    world: World = field(default_factory=World)
    archetype: Archetype | None = None
    extra_die: Trait | None = None
    first: Inheritance | None = None
    second: Inheritance | None = None
    sleeps: bool = False
    woken: Inheritance | None = None
    talents: dict[Trait, str] = field(default_factory=dict)
    item: NamedItem | None = None
    animal: str = ""
    followers: int = 0
    rewordings: tuple[Rewording, ...] = ()
    editing: bool = False

    @property
    def inheritances(self) -> tuple[Inheritance, ...]:
        if self.first and self.second and not checks.clash(self.first, self.second):
            return (self.first, self.second)
        return (self.first,) if self.first else ()

    def choices(self) -> Choices:
        assert self.archetype and self.extra_die
        named = (trait for trait in self.archetype.open_traits if trait in self.talents)
        choices = Choices(
            self.archetype,
            self.extra_die,
            self.inheritances,
            tuple(Talent(trait, self.talents[trait]) for trait in named),
            details=Details(self.item, self.animal, self.followers).needed_by(self.inheritances),
        )
        fixed = {(talent.trait, talent.name) for talent in choices.fixed_talents}
        kept = tuple(each for each in self.rewordings if (each.trait, each.fixed) in fixed)
        return replace(choices, rewordings=kept)


def read(draft: Draft) -> Answers:
    return msgspec.convert(draft, Answers)


def build(draft: Draft, before: Hero | None) -> Hero:
    choices = read(draft).choices()
    hero = replace(before, choices=choices) if before else Hero(choices)
    checks.check(hero)
    return hero


def surprise(draft: Draft, chance: Random) -> Draft:
    world = read(draft).world
    return _answers(surprise_choices(chance, world.archetypes, world.inheritances))


def reopen(hero: Hero) -> Draft:
    woken = next((grant.inheritance for grant in hero.grants if grant.inheritance), None)
    return _answers(hero.choices) | {"woken": plain(woken)}


def offer(hero: Hero, draft: Draft) -> Draft:
    """The hero's own copies stay on offer, whatever became of the table that they came from."""
    world, choices = read(draft).world, hero.choices
    archetypes = dict.fromkeys((*world.archetypes, choices.archetype))
    inheritances = dict.fromkeys((*world.inheritances, *choices.inheritances))
    return {"world": plain(World(tuple(archetypes), tuple(inheritances)))}


def _answers(choices: Choices) -> Draft:
    first, *others = choices.inheritances
    answers: Draft = plain(
        {
            "archetype": choices.archetype,
            "extra_die": choices.extra_die,
            "first": first,
            "second": others[0] if others else None,
            "sleeps": not others,
            "talents": {talent.trait: talent.name for talent in choices.talents},
            "rewordings": choices.rewordings,
        }
    )
    details: Draft = plain(choices.details)
    return answers | details
