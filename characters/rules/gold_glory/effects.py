"""What a move can do. Each effect describes itself, so its description matches its rule."""

from dataclasses import dataclass
from enum import StrEnum

from characters.rules.gold_glory.skills import Skill
from characters.rules.language import _


class Situation(StrEnum):
    """The occasions that the rules can recognise without asking a player."""

    ATTACK = "attack"
    DEFEND = "defend"
    FLEE = "flee"
    TEND = "tend"
    SPELL = "spell"
    SCARE = "scare"
    ROUT = "rout"
    LIGHTNING = "lightning"
    TAKEDOWN = "takedown"
    CAPTURE = "capture"


@dataclass(frozen=True)
class ExtraDie:
    """If there is no `situation`, the players decide whether the die fits the story."""

    when: str
    situation: Situation | None = None

    def line(self, skill: Skill) -> str:
        # Translators: %(when)s is a move's own phrase, such as "when you climb".
        return _("+1 die %(when)s.", when=self.when)


@dataclass(frozen=True)
class Reroll:
    def line(self, skill: Skill) -> str:
        return _("Once a day, roll your missed %(skill)s dice again.", skill=skill.label)


@dataclass(frozen=True)
class Restore:
    endurance: int
    friends_too: bool = False

    def line(self, skill: Skill) -> str:
        if self.friends_too:
            return _(
                "Once a day, you or a friend get %(endurance)s Endurance back.",
                endurance=self.endurance,
            )
        return _("Once a day, get %(endurance)s Endurance back.", endurance=self.endurance)


@dataclass(frozen=True)
class EaseArmour:
    """Multiplies both of the armour's intervals."""

    times: int

    def line(self, skill: Skill) -> str:
        return _("You last %(times)s times as long before armour tires you.", times=self.times)


@dataclass(frozen=True)
class Leave:
    """Permission to do something without a roll."""

    to: str

    def line(self, skill: Skill) -> str:
        # Translators: %(to)s is a move's own phrase, such as "see in the dark".
        return _("You can %(to)s.", to=self.to)


Effect = ExtraDie | Reroll | Restore | EaseArmour | Leave
