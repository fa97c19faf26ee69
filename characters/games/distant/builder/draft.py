"""The builder's answers for A Distant Inheritance, and the hero that they make."""

from dataclasses import dataclass, field, replace
from random import Random

import msgspec

from characters.drafts import Draft
from characters.games.distant import looks
from characters.portraits import Look
from characters.rules.distant import checks
from characters.rules.distant.archetypes import ARCHETYPES, Archetype
from characters.rules.distant.choices import Choices, Details, NamedItem, Rewording
from characters.rules.distant.hero import Hero
from characters.rules.distant.inheritances import INHERITANCES, Inheritance
from characters.rules.distant.surprise import surprise as surprise_choices
from characters.rules.distant.surprise import surprise_details
from characters.rules.distant.traits import Talent, Trait


@dataclass(frozen=True)
class World:
    """The Archetypes and Inheritances to choose from. A table may offer its own."""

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
        second = None if self.woken else self.second
        if self.first and second and not checks.clash(self.first, second):
            return (self.first, second)
        return (self.first,) if self.first else ()

    @property
    def look(self) -> Look:
        inheritances = (*self.inheritances, *filter(None, [self.woken]))
        return looks.look_of(self.archetype, inheritances, Details(self.item, self.animal))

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


def look(draft: Draft) -> Look:
    return read(draft).look


def build(draft: Draft, before: Hero | None) -> Hero:
    choices = read(draft).choices()
    hero = replace(before, choices=choices) if before else Hero(choices)
    checks.check(hero)
    return hero


def surprise(draft: Draft, chance: Random) -> Draft:
    so_far = read(draft)
    archetypes = (so_far.archetype,) if so_far.archetype else so_far.world.archetypes
    lucky = surprise_choices(chance, archetypes, so_far.world.inheritances)
    inheritances = _with_partner(so_far, chance) if so_far.first else lucky.inheritances
    details = surprise_details(chance, inheritances) if so_far.first else lucky.details
    filled = _answers(replace(lucky, inheritances=inheritances, details=details))
    if so_far.sleeps:
        filled |= {"second": None, "sleeps": True}
    if own := so_far.item:
        spare = details.item or own
        filled["item"] = NamedItem(own.name or spare.name, own.good_for or spare.good_for)
    filled["talents"] |= so_far.talents
    answered = {key: getattr(so_far, key) for key in ("extra_die", "animal", "followers")}
    return filled | {key: answer for key, answer in answered.items() if answer}


def _with_partner(so_far: Answers, chance: Random) -> tuple[Inheritance, ...]:
    first, *second = so_far.inheritances
    partners = second or [e for e in so_far.world.inheritances if not checks.clash(first, e)]
    return (first, chance.choice(partners)) if partners else (first,)


def reopen(hero: Hero) -> Draft:
    return _answers(hero.choices)


def offer(hero: Hero, draft: Draft) -> Draft:
    """Adds the hero's own choices, which a table may no longer offer, and what play has woken."""
    world, choices = read(draft).world, hero.choices
    archetypes = dict.fromkeys((*world.archetypes, choices.archetype))
    inheritances = dict.fromkeys((*world.inheritances, *choices.inheritances))
    woken = next((grant.inheritance for grant in hero.grants if grant.inheritance), None)
    return {"world": World(tuple(archetypes), tuple(inheritances)), "woken": woken}


def _answers(choices: Choices) -> Draft:
    first, *others = choices.inheritances
    return {
        "archetype": choices.archetype,
        "extra_die": choices.extra_die,
        "first": first,
        "second": others[0] if others else None,
        "sleeps": not others,
        "talents": {talent.trait: talent.name for talent in choices.talents},
        "rewordings": choices.rewordings,
        **vars(choices.details),
    }
