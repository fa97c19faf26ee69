"""Reading what the GM saved for later, and the scene that is being played."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Any

import msgspec

from contests.engine.tabletop import Tabletop
from contests.models import Prepared, Seat, Table
from contests.rules.adventures import Script


class Outcome(StrEnum):
    SUCCESS = auto()
    MISS = auto()


@dataclass(frozen=True)
class Playing:
    """What `Table.scene` holds, from Start until the GM moves on."""

    # The id of the scene's `Prepared` row, and the number of the last event before it began.
    scene: int
    since: int
    # The ids of the rolls that Start called. With none, it waits for an ending.
    rolls: tuple[int, ...] = ()
    outcome: Outcome | None = None
    # The GM has picked the outcome, so the dice no longer do.
    overruled: bool = False


def playing_at(table: Table) -> Playing | None:
    return msgspec.convert(table.scene, Playing) if table.scene else None


def script_of(prepared: Prepared) -> Script | None:
    """An adventure's scene has one. What the GM saved for later has none."""
    return msgspec.convert(prepared.script, Script) if prepared.script else None


def illustrated(tabletop: Tabletop, scene: Prepared) -> Script:
    """A scene that was loaded before there were pictures takes those of its namesake."""
    script = msgspec.convert(scene.script, Script)
    namesakes = (
        each.script for each in tabletop.game.adventure.scenes if each.title == scene.title
    )
    if script.picture or not (ours := next(namesakes, None)):
        return script
    added = ("picture", "success_picture", "miss_picture", "needs_half", "succeeds_on")
    return replace(script, **{name: getattr(ours, name) for name in added})


def saved_for(tabletop: Tabletop, prepared: Prepared) -> list[Seat]:
    """Of the heroes whom it was saved for, those who are still here."""
    return [seat for seat in tabletop.here if seat.key in prepared.answers.get("seats", ())]


def answers_now(tabletop: Tabletop, prepared: Prepared) -> dict[str, Any]:
    """The saved answers, less any hero who has gone."""
    gone = [seat.key for seat in tabletop.seats.values() if not seat.is_here]
    return {
        name: [each for each in answer if each not in gone] if isinstance(answer, list) else answer
        for name, answer in prepared.answers.items()
        if answer not in gone
    }
