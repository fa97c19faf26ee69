"""This game's part in adventures: the steps that they may have, and the odds of those."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, cast

from django.utils.translation import gettext as _

from characters.models import Sheet
from characters.portraits.things import THINGS
from characters.rules.gold_glory.balance import Balance
from characters.rules.gold_glory.effects import ExtraDie
from characters.rules.gold_glory.hero import Hero
from characters.rules.gold_glory.moves import moves_of
from characters.rules.gold_glory.numbers import MOST_GOAL_GLORY, MOST_GOAL_GOLD, MOST_NEED
from characters.rules.gold_glory.ready_made import READY_MADE
from characters.rules.gold_glory.skills import Skill
from characters.rules.gold_glory.suggestions import SPECIALIZATIONS
from characters.rules.language import english
from characters.site.tags import percent
from contests.adventures.records import shipped_in
from contests.engine.games import SceneRules
from contests.games.gold_glory.options import table_balance
from contests.models import Options
from contests.rules.adventures.checks import Allowed, steps_of
from contests.rules.adventures.shape import AIMS, Kind, Scene, Step
from contests.rules.adventures.spinning import Knacks
from contests.rules.gold_glory import fitting
from contests.rules.gold_glory.approaches import Approach
from contests.rules.gold_glory.foes import Foe
from contests.rules.gold_glory.numbers import MOST_FOES, MOST_THREAT
from contests.rules.pictures import CAST

_TYPICAL = [each.hero for each in READY_MADE.values()][:4]


def _skills(step: Step) -> list[Skill]:
    return [Skill(each) for each in step.uses or Skill]


def _foe_name(step: Step) -> str:
    return step.name or CAST[step.foe].name


def _opening(scene: Scene) -> tuple[str, dict[str, Any]]:
    step = scene.step
    foes = {
        "name": _foe_name(step),
        "picture": step.foe,
        "threat": step.threat,
        "count": step.count,
    }
    skill, *also = _skills(step)
    openings: dict[Kind, tuple[str, dict[str, Any]]] = {
        Kind.ROLL: (
            "call",
            {"skill": skill, "also": also, "need": step.difficulty, "hidden": step.hidden},
        ),
        Kind.OBSTACLE: ("obstacle", foes | {"base": step.difficulty}),
        Kind.FIGHT: ("obstacle", foes | {"fight": True}),
        Kind.GOAL: ("goal", {"gold": step.gold, "glory": step.glory, "things": step.thing}),
        Kind.PAYMENT: ("complete", {}),
        Kind.FEAST: ("feast", {}),
        Kind.GIFT: ("award", {"gold": step.gold, "things": step.thing}),
    }
    return openings[step.kind]


def _odds(step: Step, sheets: Sequence[Sheet], options: Options) -> list[str]:
    heroes, balance = cast(Sequence[Hero], sheets), table_balance(options)
    foes = [Foe(_foe_name(step), step.threat)] * step.count
    match step.kind:
        case Kind.ROLL:
            chance_at = partial(fitting.roll_chance, heroes, _skills(step))
            need = _number(step, chance_at)
            said = _("Hits needed: %(need)d. A hero succeeds %(chance)s of the time.")
            return [said % {"need": need, "chance": percent(chance_at(need))}]
        case Kind.OBSTACLE:
            return _ways_in(step, heroes, foes, balance)
        case Kind.FIGHT:
            foe, said = (
                foes[0],
                _("Each foe has Endurance %(full)d, Guard %(guard)d and Damage %(damage)d."),
            )
            full = foe.endurance_against(len(heroes), balance)
            return [said % {"full": full, "guard": foe.guard, "damage": foe.damage}]
    return []


def _ways_in(step: Step, heroes: Sequence[Hero], foes: list[Foe], balance: Balance) -> list[str]:
    chance = partial(fitting.way_chance, heroes, foes, balance)
    base = _number(step, partial(chance, Approach.EXTERMINATION))
    return [f"{way.label}: {percent(chance(way, base))}" for way in Approach]


def _number(step: Step, chance_at: Callable[[int], float]) -> int:
    asked = step.difficulty
    return fitting.number_for(AIMS[asked], chance_at) if isinstance(asked, str) else asked


def for_party(step: Step, heroes: Sequence[Hero], options: Options) -> Step:
    """A number is never harder than “hard” would be, and a fight is one that they can soon win."""
    balance, foes = table_balance(options), [Foe(_foe_name(step), step.threat)] * step.count
    if step.kind is Kind.FIGHT:
        count, threat = fitting.foes_for(heroes, step.count, step.threat, balance)
        return replace(step, count=count, threat=threat)
    if isinstance(step.difficulty, str):
        return step
    if step.kind is Kind.ROLL:
        chance_at = partial(fitting.roll_chance, heroes, _skills(step))
    else:
        chance_at = partial(fitting.way_chance, heroes, foes, balance, Approach.EXTERMINATION)
    return replace(
        step, difficulty=min(step.difficulty, fitting.number_for(AIMS["hard"], chance_at))
    )


def _fits(skill: Skill) -> list[str]:
    """The specializations that we suggest, and the moves whose die depends on the story."""
    moves = [
        english(m.name)
        for m in moves_of(skill)
        if isinstance(m.effect, ExtraDie) and not m.effect.situation
    ]
    return [*SPECIALIZATIONS[skill], *moves]


SCENES = SceneRules(
    shipped=shipped_in(Path(__file__).with_name("adventures")),
    allowed=Allowed(
        steps=steps_of((each for each in Kind if each is not Kind.CONTEST), without="good_for"),
        uses=[each.value for each in Skill],
        things=THINGS,
        numbers={
            "difficulty": range(1, MOST_NEED + 1),
            "count": range(1, MOST_FOES + 1),
            "threat": range(1, MOST_THREAT + 1),
            "gold": range(MOST_GOAL_GOLD + 1),
            "glory": range(MOST_GOAL_GLORY + 1),
        },
        fits={skill.value: _fits(skill) for skill in Skill},
    ),
    opening=_opening,
    knacks=Knacks(
        searching=("notice", "wilds", "lore"),
        talking=("talk", "heal", "lore"),
        sneaking=("sneak", "craft", "magic"),
        daring=("athletics", "fight", "shoot"),
    ),
    typical=lambda: _TYPICAL,
    odds=_odds,
)
