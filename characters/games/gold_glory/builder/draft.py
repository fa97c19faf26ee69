"""The builder's answers for Gold & Glory, and the hero that they make."""

from dataclasses import dataclass, field
from random import Random

import msgspec

from characters.drafts import Draft
from characters.games.gold_glory.display import looks
from characters.portraits import Look
from characters.rules.gold_glory import creation, remaking
from characters.rules.gold_glory.attributes import Attribute
from characters.rules.gold_glory.balance import LATEST, Balance
from characters.rules.gold_glory.choices import Choices, raised, specialized, with_moves
from characters.rules.gold_glory.gear import GEAR, WEAPONS
from characters.rules.gold_glory.hero import Hero
from characters.rules.gold_glory.numbers import STARTING_GOLD
from characters.rules.gold_glory.skills import Skill
from characters.rules.gold_glory.suggestions import SPECIALIZATIONS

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
    # The weapon and armour of the hero who is being edited.
    in_use: tuple[str, ...] = ()
    # The numbers of the table that the hero is made for.
    balance: Balance = LATEST

    @property
    def gold_left(self) -> int:
        return STARTING_GOLD - sum(GEAR[key].price for key in self.gear)


def read(draft: Draft) -> Answers:
    return msgspec.convert(draft, Answers)


def look(draft: Draft) -> Look:
    answers = read(draft)
    return looks.look_of(answers.choices, answers.in_use or answers.gear)


def build(draft: Draft, before: Hero | None) -> Hero:
    answers = read(draft)
    if before:
        return remaking.remade(before, answers.choices)
    return creation.new_hero(answers.choices, answers.gear)


def surprise(draft: Draft, chance: Random) -> Draft:
    so_far, lucky = read(draft), creation.surprise(chance)
    if so_far.choices == Choices():
        return answers_for(lucky.choices, tuple(item.key for item in lucky.gear)) | {"start": OWN}
    choices = _filled_in(so_far, lucky.choices, chance)
    gear = so_far.gear if so_far.gear or so_far.packed else _lucky_gear(choices, chance)
    return answers_for(choices, gear) | {"packed": True, "as_it_is": False}


def _filled_in(so_far: Answers, lucky: Choices, chance: Random) -> Choices:
    """The points that are left go where the `lucky` hero has more, so they always run out."""
    choices = so_far.choices
    ranked: list[Attribute | Skill] = [*Attribute, *Skill]
    for of in sorted(ranked, key=lucky.rank, reverse=True):
        while choices.points_left(of) and choices.rank(of) < lucky.rank(of):
            choices = raised(choices, of)
    others = [move.key for move in choices.moves_on_offer if move.key not in choices.moves]
    choices = with_moves(choices, (*choices.moves, *chance.sample(others, choices.moves_left)))
    best, special = so_far.special_skill, choices.specialization
    if not (best and choices.rank(best)):
        best = special.skill if special else chance.choice(choices.trained_skills)
    if special and special.skill is best:
        return choices
    return specialized(choices, best, chance.choice(SPECIALIZATIONS[best]))


def _lucky_gear(choices: Choices, chance: Random) -> tuple[str, ...]:
    shoots = choices.rank(Skill.SHOOT) > choices.rank(Skill.FIGHT)
    return (chance.choice([each.key for each in WEAPONS if each.ranged == shoots]), "light-armour")


def reopen(hero: Hero) -> Draft:
    return answers_for(hero.choices, ())


def offer(hero: Hero, draft: Draft) -> Draft:
    settled, learned = remaking.settled(hero, ever=False), remaking.learned(hero, ever=False)
    return {"settled": sorted(settled), "learned": sorted(learned), "in_use": looks.in_use(hero)}


def answers_for(choices: Choices, gear: tuple[str, ...]) -> Draft:
    special = choices.specialization
    return {
        "choices": choices,
        "special_skill": special.skill if special else None,
        "gear": gear,
        "packed": bool(gear),
    }
