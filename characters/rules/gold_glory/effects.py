"""What a move can do. Each effect describes itself, so its description matches its rule."""

from dataclasses import dataclass
from enum import StrEnum

from characters.rules.gold_glory.skills import Skill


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
        return f"+1 die {self.when}."


@dataclass(frozen=True)
class Reroll:
    def line(self, skill: Skill) -> str:
        return f"Once a day, roll your missed {skill.label} dice again."


@dataclass(frozen=True)
class Restore:
    endurance: int
    friends_too: bool = False

    def line(self, skill: Skill) -> str:
        who = "you or a friend get" if self.friends_too else "get"
        return f"Once a day, {who} {self.endurance} Endurance back."


@dataclass(frozen=True)
class EaseArmour:
    """Multiplies both of the armour's intervals."""

    times: int

    def line(self, skill: Skill) -> str:
        return f"You last {self.times} times as long before armour tires you."


@dataclass(frozen=True)
class Leave:
    """Permission to do something without a roll."""

    to: str

    def line(self, skill: Skill) -> str:
        return f"You can {self.to}."


Effect = ExtraDie | Reroll | Restore | EaseArmour | Leave
