"""This game's part in adventures: the steps that they may have, and the odds of those."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, cast

import msgspec
from django.utils.translation import gettext as _

from characters.models import Sheet
from characters.portraits.things import THINGS
from characters.rules.distant.archetypes import ARCHETYPES
from characters.rules.distant.hero import Hero
from characters.rules.distant.surprise import surprise
from characters.rules.distant.traits import Trait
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

_TYPICAL = ("lost-heir", "reluctant-burglar", "wandering-wizard", "forest-scout")


def _traits(step: Step) -> list[Trait]:
    return [Trait(each) for each in step.uses or Trait]


def _opening(scene: Scene) -> tuple[str, dict[str, Any]]:
    step = scene.step
    if step.kind is Kind.GIFT:
        return "party-item", {"name": step.thing, "good_for": step.good_for or _("Luck")}
    trait, *also = _traits(step)
    kind = "extended" if step.kind is Kind.CONTEST else "simple"
    terms = {"kind": kind, "difficulty": step.difficulty, "hidden": step.hidden}
    return "call", {"trait": trait, "also": also, **terms}


@cache
def _typical() -> list[Hero]:
    return [Hero(surprise(Random(key), [ARCHETYPES[key]])) for key in _TYPICAL]


def _odds(step: Step, sheets: Sequence[Sheet], options: Options) -> list[str]:
    if step.kind not in (Kind.ROLL, Kind.CONTEST):
        return []
    balance = msgspec.convert(options.balance, Balance)
    pools = fitting.best_pools(cast(Sequence[Hero], sheets), _traits(step), balance)
    line, number = options.losing_line if step.kind is Kind.CONTEST else None, step.difficulty
    if isinstance(number, str):
        number = fitting.number_for(AIMS[number], pools, balance, line)
    contest = _("At difficulty %(number)d, they win %(chance)s of the time.")
    roll = _("At difficulty %(number)d, a hero succeeds %(chance)s of the time.")
    chance = percent(fitting.chance_at(number, pools, balance, line))
    return [(contest if line else roll) % {"number": number, "chance": chance}]


SCENES = SceneRules(
    shipped=shipped_in(Path(__file__).with_name("adventures")),
    allowed=Allowed(
        steps=steps_of(
            [Kind.TELL, Kind.CHOICE, Kind.ROLL, Kind.CONTEST, Kind.GIFT], without="gold"
        ),
        uses=[each.value for each in Trait],
        things=THINGS,
        numbers={"difficulty": DIFFICULTIES},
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
