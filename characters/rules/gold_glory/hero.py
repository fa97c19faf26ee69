from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from characters.rules.gold_glory import numbers
from characters.rules.gold_glory.attributes import Attribute
from characters.rules.gold_glory.awards import Goal
from characters.rules.gold_glory.balance import Balance
from characters.rules.gold_glory.choices import Choices
from characters.rules.gold_glory.effects import EaseArmour
from characters.rules.gold_glory.entries import allow
from characters.rules.gold_glory.gear import GEAR, NO_ARMOUR, NO_WEAPON, Armour, Item, Weapon
from characters.rules.gold_glory.holdings import Holdings
from characters.rules.gold_glory.ledger import OPENING, Line
from characters.rules.gold_glory.moves import MOVES, Move
from characters.rules.gold_glory.skills import Skill, Specialization


@dataclass(frozen=True)
class Condition:
    """How the hero is today. The defaults are a rested hero with nothing in hand.

    `endurance_lost` counts from the untired maximum and is never below `tokens`. So a token cuts
    Endurance to the lowered maximum, and a rest raises only the maximum.
    """

    endurance_lost: int = 0
    mana_spent: int = 0
    taken_out: bool = False
    weapon: str | None = None
    armour: str | None = None
    tokens: int = 0
    turns_toward_token: int = 0
    moves_used: tuple[str, ...] = ()
    tended: bool = False


@dataclass(frozen=True)
class Hero:
    choices: Choices
    ledger: tuple[Line, ...] = ()
    goals: tuple[Goal, ...] = ()
    condition: Condition = Condition()

    def __post_init__(self) -> None:
        if not self.ledger:
            object.__setattr__(self, "ledger", (OPENING,))

    @cached_property
    def holdings(self) -> Holdings:
        return Holdings.of(self.choices, self.ledger)

    def rank(self, of: Attribute | Skill) -> int:
        return self.holdings.ranks[of]

    @property
    def attributes(self) -> Mapping[Attribute, int]:
        return {attribute: self.rank(attribute) for attribute in Attribute}

    @property
    def skills(self) -> Mapping[Skill, int]:
        return {skill: self.rank(skill) for skill in Skill}

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(MOVES[key] for key in self.holdings.moves)

    @property
    def moves_ready(self) -> tuple[Move, ...]:
        """The once-a-day moves that are still unused."""
        used = self.condition.moves_used
        return tuple(move for move in self.moves if move.daily and move.key not in used)

    @property
    def specializations(self) -> tuple[Specialization, ...]:
        return tuple(self.holdings.specializations.values())

    @property
    def gold(self) -> int:
        return self.holdings.gold

    @property
    def glory(self) -> int:
        return self.holdings.glory

    @property
    def things(self) -> tuple[str, ...]:
        return tuple(thing for line in self.holdings.standing.values() for thing in line.things)

    @property
    def self_given(self) -> tuple[Line, ...]:
        """The awards and Feasts that no GM gave."""
        return tuple(line for line in self.holdings.standing.values() if line.self_given)

    @property
    def won_alone(self) -> tuple[Line, ...]:
        """The awards, presents and Feasts of stories that were played with no GM."""
        return tuple(line for line in self.holdings.standing.values() if line.story)

    @property
    def has_feast(self) -> bool:
        return self.holdings.feast_earned_by is not None

    @property
    def gear(self) -> Mapping[Item, int]:
        """What the hero owns and how many, in the shop's order."""
        return {item: self.count(key) for key, item in GEAR.items() if self.count(key)}

    def count(self, key: str) -> int:
        return self.holdings.gear[key]

    @property
    def weapon(self) -> Weapon:
        held = GEAR.get(self.condition.weapon or "")
        return held if isinstance(held, Weapon) else NO_WEAPON

    @property
    def armour(self) -> Armour:
        worn = GEAR.get(self.condition.armour or "")
        return worn if isinstance(worn, Armour) else NO_ARMOUR

    @property
    def protection(self) -> int:
        return self.armour.protection

    @property
    def untired_endurance(self) -> int:
        return numbers.BASE_ENDURANCE + numbers.ENDURANCE_PER_GRIT * self.rank(Attribute.GRIT)

    @property
    def max_endurance(self) -> int:
        return self.untired_endurance - self.condition.tokens

    @property
    def endurance(self) -> int:
        return 0 if self.taken_out else self.untired_endurance - self.condition.endurance_lost

    @property
    def taken_out(self) -> bool:
        return self.condition.taken_out

    @property
    def max_mana(self) -> int:
        magic = self.rank(Skill.MAGIC)
        return self.rank(Attribute.WITS) + numbers.MANA_PER_MAGIC * magic if magic else 0

    @property
    def mana(self) -> int:
        return self.max_mana - self.condition.mana_spent

    @property
    def constitution(self) -> int:
        return numbers.BASE_CONSTITUTION + self.rank(Attribute.GRIT)

    @property
    def must_rest(self) -> bool:
        return self.condition.tokens > self.constitution

    @property
    def token_turns(self) -> int | None:
        """Turns of exploring for each fatigue token, or None in armour that never tires."""
        return self._eased(self.armour.token_turns)

    @property
    def drain_rounds(self) -> int | None:
        return self._eased(self.armour.drain_rounds)

    def as_worn(self, armour: Armour, balance: Balance) -> Armour:
        """The armour with the intervals that it has for this hero, under these numbers."""
        usual = armour.under(balance)
        turns, rounds = self._eased(usual.token_turns), self._eased(usual.drain_rounds)
        return replace(armour, token_turns=turns, drain_rounds=rounds)

    def _eased(self, interval: int | None) -> int | None:
        eased = (move.effect.times for move in self.moves if isinstance(move.effect, EaseArmour))
        return interval and interval * max(eased, default=1)


def with_condition(hero: Hero, **changes: Any) -> Hero:
    changed = replace(hero, condition=replace(hero.condition, **changes))
    return _with_holdings(changed, hero.holdings)


def with_line(hero: Hero, line: Line) -> Hero:
    allow(hero.holdings, line)
    return supposing(hero, line)


def supposing(hero: Hero, line: Line) -> Hero:
    """The hero as they would be with this line, whether or not the rules allow it."""
    return _with_holdings(replace(hero, ledger=(*hero.ledger, line)), hero.holdings.after(line))


def _with_holdings(hero: Hero, held: Holdings) -> Hero:
    """Presets the cached `holdings`, so that a long ledger is not added up after each change."""
    vars(hero)["holdings"] = held
    return hero
