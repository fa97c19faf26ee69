"""The five ways to go in, easiest first."""

from enum import StrEnum
from math import ceil
from typing import NamedTuple

from characters.rules.gold_glory.effects import Situation
from characters.rules.gold_glory.numbers import MOST_NEED
from characters.rules.gold_glory.skills import Skill
from characters.rules.language import Text, _
from characters.rules.refusal import require
from contests.rules.gold_glory.numbers import MOST_SUGGESTED_BASE


class Approach(StrEnum):
    DISPERSAL = "dispersal"
    EXTERMINATION = "extermination"
    BLITZKRIEG = "blitzkrieg"
    ASSASSINATION = "assassination"
    CAPTURE = "capture"

    @property
    def label(self) -> str:
        return _ABOUT[self].label

    @property
    def aim(self) -> str:
        return _ABOUT[self].aim

    @property
    def icon(self) -> str:
        return _ABOUT[self].icon

    @property
    def over_base(self) -> int:
        return _ABOUT[self].over_base

    @property
    def situation(self) -> Situation:
        return _ABOUT[self].situation

    @property
    def skills(self) -> tuple[Skill, ...]:
        """What the leader may roll."""
        return _ABOUT[self].skills

    def need(self, base: int) -> int:
        return max(1, min(MOST_NEED, base + self.over_base))


class _About(NamedTuple):
    label: str
    aim: str
    icon: str
    over_base: int
    situation: Situation
    skills: tuple[Skill, ...] = (Skill.FIGHT, Skill.SHOOT, Skill.MAGIC)


_ABOUT = {
    Approach.DISPERSAL: _About(
        Text("Scare them off"),
        Text("Make them run away."),
        "shouting",
        -1,
        Situation.SCARE,
        (Skill.FIGHT, Skill.SHOOT, Skill.MAGIC, Skill.TALK),
    ),
    Approach.EXTERMINATION: _About(
        Text("Rout"), Text("Let none get away."), "arrow-cluster", 0, Situation.ROUT
    ),
    Approach.BLITZKRIEG: _About(
        Text("Lightning strike"),
        Text("Win before they can run."),
        "lightning-arc",
        1,
        Situation.LIGHTNING,
    ),
    Approach.ASSASSINATION: _About(
        Text("Sneaky takedown"),
        Text("Nobody else finds out."),
        "hood",
        2,
        Situation.TAKEDOWN,
        (Skill.SNEAK,),
    ),
    Approach.CAPTURE: _About(
        Text("Capture"), Text("Catch them with no harm done."), "fishing-net", 3, Situation.CAPTURE
    ),
}


def suggested_base(threat: int, heroes: int, strongest: int = 0) -> int:
    """`threat` is the foes' total, and `strongest` is the Threat of the strongest one."""
    return max(strongest, min(MOST_SUGGESTED_BASE, 1 + ceil(threat / max(1, heroes))))


def check_base(base: int) -> None:
    require(1 <= base <= MOST_NEED, _("The base goes from 1 to %(most)s.", most=MOST_NEED))
