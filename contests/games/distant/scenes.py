"""This game's part in adventures: the steps that they may have, and the odds of those."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, cast

import msgspec
from django.utils.translation import gettext as _

from characters.models import Sheet
from characters.portraits.things import THINGS
from characters.rules import our_words
from characters.rules.distant.archetypes import ARCHETYPES
from characters.rules.distant.hero import Hero
from characters.rules.distant.inheritances import INHERITANCES, Power
from characters.rules.distant.suggestions import ITEM_USES
from characters.rules.distant.surprise import surprise
from characters.rules.distant.traits import Trait
from characters.rules.language import N_
from characters.site.tags import percent
from contests.adventures.records import shipped_in
from contests.engine.games import SceneRules
from contests.models import Options
from contests.rules.adventures.checks import Allowed, steps_of
from contests.rules.adventures.shape import AIMS, Kind, Scene, Step
from contests.rules.adventures.spinning import Knacks
from contests.rules.distant import fitting
from contests.rules.distant.balance import Balance
from contests.rules.distant.difficulty import DIFFICULTIES
from contests.rules.distant.pools import Pool

# What a gift is good for, if its scene does not say.
_LUCK = N_("Luck")
our_words.note("item", [_LUCK])
_TYPICAL = ("lost-heir", "reluctant-burglar", "wandering-wizard", "forest-scout")


def _traits(step: Step) -> list[Trait]:
    return [Trait(each) for each in step.uses or Trait]


def _opening(scene: Scene) -> tuple[str, dict[str, Any]]:
    step = scene.step
    if step.kind is Kind.GIFT:
        return "party-item", {"name": step.thing, "good_for": step.good_for or _LUCK}
    trait, *also = _traits(step)
    kind = "extended" if step.kind is Kind.CONTEST else "simple"
    terms = {"kind": kind, "difficulty": step.difficulty, "hidden": step.hidden}
    return "call", {"trait": trait, "also": also, **terms}


@cache
def _typical() -> list[Hero]:
    return [Hero(surprise(Random(key), [ARCHETYPES[key]])) for key in _TYPICAL]


def _against(
    step: Step, heroes: Sequence[Hero], options: Options
) -> tuple[list[Pool], Balance, int | None]:
    """What `fitting` needs to know: the heroes' dice, the table's numbers and any losing line."""
    balance = msgspec.convert(options.balance, Balance)
    line = options.losing_line if step.kind is Kind.CONTEST else None
    return fitting.best_pools(heroes, _traits(step), balance), balance, line


def _odds(step: Step, sheets: Sequence[Sheet], options: Options) -> list[str]:
    if step.kind not in (Kind.ROLL, Kind.CONTEST):
        return []
    against, number = _against(step, cast(Sequence[Hero], sheets), options), step.difficulty
    if isinstance(number, str):
        number = fitting.number_for(AIMS[number], *against)
    contest = _("At difficulty %(number)d, they win %(chance)s of the time.")
    roll = _("At difficulty %(number)d, a hero succeeds %(chance)s of the time.")
    chance = percent(fitting.chance_at(number, *against))
    return [(contest if step.kind is Kind.CONTEST else roll) % {"number": number, "chance": chance}]


def for_party(step: Step, heroes: Sequence[Hero], options: Options) -> Step:
    """A number is never harder than “hard” would be."""
    if isinstance(step.difficulty, str):
        return step
    hard = fitting.number_for(AIMS["hard"], *_against(step, heroes, options))
    return replace(step, difficulty=min(step.difficulty, hard))


def _fits() -> dict[str, list[str]]:
    """Every Talent that we wrote, and then the gifts and what a Named Item may be good for."""
    fixed = [talent for each in ARCHETYPES.values() for talent in each.talents]
    fixed += [talent for each in INHERITANCES.values() for talent in each.talents]
    talents = {
        trait.value: sorted(
            {*trait.suggested_talents, *(t.name for t in fixed if t.trait is trait)}
        )
        for trait in Trait
    }
    gifts = [
        each.name for each in INHERITANCES.values() if each.is_magic or each.power is Power.COMPANY
    ]
    return talents | {"": [*gifts, *ITEM_USES]}


SCENES = SceneRules(
    shipped=shipped_in(Path(__file__).with_name("adventures")),
    allowed=Allowed(
        steps=steps_of(
            [Kind.TELL, Kind.CHOICE, Kind.ROLL, Kind.CONTEST, Kind.GIFT], without="gold"
        ),
        uses=[each.value for each in Trait],
        things=THINGS,
        numbers={"difficulty": DIFFICULTIES},
        fits=_fits(),
    ),
    opening=_opening,
    knacks=Knacks(
        searching=("perception", "education"),
        talking=("lineage", "education"),
        sneaking=("burglary", "perception"),
        daring=("athletics", "warcraft"),
    ),
    typical=_typical,
    odds=_odds,
)
