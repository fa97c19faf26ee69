"""The two ends of a roll that both games' own actions need: calling it, and telling of it."""

from typing import Any

from contests import topics
from contests.models import Roll, RollState, Seat, Undo
from contests.play import Play

_LOGGED = ("story", "dice", "verdict", "good")


def call(play: Play, seat: Seat, terms: Any, title: str, **more: Any) -> Roll:
    """The seat has no open roll."""
    roll = play.create(Roll(table=play.table, seat=seat, terms=terms, title=title, **more))
    play.set_roll(seat, roll)
    play.touch(topics.CALLS)
    return roll


def close(play: Play, roll: Roll) -> None:
    play.change(roll, state=RollState.SETTLED.value)


def cancel(play: Play, roll: Roll) -> None:
    play.change(roll, state=RollState.CANCELLED.value)


def show(play: Play, roll: Roll) -> None:
    play.change(play.table, stage=roll.pk)
    play.touch(topics.STAGE)


def tell(play: Play, seat: Seat, roll: Roll, kind: str, undo: Undo, lead: str = "") -> None:
    """Puts the result in the log as it stands. `lead` goes before the story."""
    result = roll.result
    line = {name: result[name] for name in _LOGGED} | {"title": roll.title, "real": roll.real_dice}
    line["story"] = lead + line["story"]
    if "secret" in result:
        line["secret"] = {"story": lead + result["secret"]["story"]}
    play.record(kind, seat=seat, undo=undo, **line)
