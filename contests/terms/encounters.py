"""An obstacle, a fight and the clock as they are stored, read back as values of the rules."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import msgspec

from contests.models import Roll, RollState, Seat, Table
from contests.rules.gold_glory import planning
from contests.rules.gold_glory.clock import Clock
from contests.rules.gold_glory.deeds import Deed
from contests.rules.gold_glory.facts import Fact
from contests.rules.gold_glory.fight import Fight
from contests.rules.gold_glory.foes import Foe
from contests.rules.gold_glory.obstacle import Obstacle, Stage
from contests.rules.gold_glory.party import Party
from contests.scene import Scene, open_roll
from contests.terms import gold_glory


@dataclass(frozen=True)
class State:
    """An obstacle or a fight, and its latest news. `told` is whether the log has its ending."""

    obstacle: Obstacle | None = None
    fight: Fight | None = None
    news: tuple[Fact, ...] = ()
    told: bool = False

    @property
    def foes(self) -> tuple[Foe, ...]:
        met = self.fight or self.obstacle
        return met.foes if met else ()

    @property
    def is_open(self) -> bool:
        met = self.fight or self.obstacle
        return bool(met and met.is_open)


@dataclass(frozen=True)
class Part:
    """What a roll is for: a deed, or with none, leading the party at an obstacle.

    `need` is what the rules last asked for, which tells a GM's correction from a change of plan.
    """

    need: int
    deed: Deed | None = None
    in_fight: bool = False


def party_of(scene: Scene) -> Party:
    return {seat.pk: seat.hero.gold for seat in scene.seated}


def stored_condition(seat: Seat) -> dict[str, Any]:
    """A quick look at a hero's day, for screens that must not parse every sheet on each roll."""
    assert seat.hero.data
    return dict(seat.hero.data["condition"])


def clock_of(table: Table) -> Clock:
    return msgspec.convert(table.clock, Clock)


def part_of(roll: Roll | None) -> Part | None:
    part = roll.terms.get("part") if roll else None
    return msgspec.convert(part, Part) if part else None


def open_parts(scene: Scene) -> Iterator[tuple[Seat, Roll, Part]]:
    for seat in scene.seated:
        if (roll := open_roll(seat)) and (part := part_of(roll)):
            yield seat, roll, part


def leading_roll(scene: Scene) -> Roll | None:
    return next((roll for _seat, roll, part in open_parts(scene) if not part.deed), None)


def state_of(scene: Scene) -> State:
    """Until it is kept, the leader's `Roll` alone holds an obstacle's dice."""
    if scene.encounter is None:
        return State()
    state, roll = msgspec.convert(scene.encounter.state, State), leading_roll(scene)
    obstacle = state.obstacle
    if not (obstacle and roll) or roll.state == RollState.CALLED:
        return state
    if obstacle.stage is not Stage.PLANNING or obstacle.leader != roll.seat_id:
        return state
    thrown = replace(obstacle, stage=Stage.ROLLED)
    return replace(state, obstacle=planning.rolled(thrown, {}, gold_glory.landed(roll)))


def without_dice(state: State) -> State:
    """The state to store, which `state_of` reads back."""
    if state.obstacle and state.obstacle.stage is Stage.ROLLED:
        return replace(state, obstacle=replace(state.obstacle, stage=Stage.PLANNING, roll=None))
    return state


def title_of(foes: Sequence[Foe]) -> str:
    counts = Counter(foe.name for foe in foes)
    return ", ".join(f"{name} ×{count}" if count > 1 else name for name, count in counts.items())
