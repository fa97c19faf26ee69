"""A roll that settled by itself gave the GM no time to correct it, so it can be opened again."""

from collections.abc import Iterator
from contextlib import contextmanager

from contests.engine import topics
from contests.engine.play import Play, require_current
from contests.engine.tabletop import Tabletop
from contests.engine.undo import Undone, take_back_from
from contests.models import Event, Roll, RollState, Seat, Undo
from contests.rolls.actions import pick, settle_unless_choice
from contests.rolls.records import picks_of

_REOPENED = "roll-reopened"


@contextmanager
def second_look(play: Play, seat: Seat, roll: Roll) -> Iterator[tuple[Seat, Roll]]:
    """Wraps a GM's change to a roll. If it has just settled by itself, that is undone first.

    Afterwards it settles again, unless its player now has a choice.
    Use the seat and the roll that it gives, because reopening fetches them afresh.
    """
    waiting = {}
    if settling := _settling_of(play.tabletop, roll):
        waiting = {each.seat_id: each for each in _unthrown(play)}
        take_back_from(play, settling.number)
        play.touch(topics.EVERYTHING, topics.LOG)
        play.record(_REOPENED, seat=seat, undo=Undo.AHEAD)
        seat = play.tabletop.seats[seat.pk]
        roll = require_current(seat.roll)
    yield seat, roll
    settle_unless_choice(play, seat)
    # The calls that followed from the roll have been made afresh, and get their ticks back.
    for again in _unthrown(play):
        if (before := waiting.get(again.seat_id)) and before.pk != again.pk:
            pick(play, play.tabletop.seats[again.seat_id], again, picks_of(before))


def _unthrown(play: Play) -> list[Roll]:
    rolls = (seat.roll for seat in play.tabletop.seated)
    return [roll for roll in rolls if roll and roll.state == RollState.CALLED]


def roll_before(tabletop: Tabletop, seat: Seat) -> Roll | None:
    """The hero's last roll, if it can be opened again although they have been called anew."""
    earlier = seat.rolls.filter(pk__lt=seat.roll_id or 0).order_by("pk").last()
    return earlier if earlier and _settling_of(tabletop, earlier) else None


def _settling_of(tabletop: Tabletop, roll: Roll) -> Event | None:
    """The event in which the roll settled by itself, if there has been no step since."""
    if roll.state != RollState.SETTLED or not (step := tabletop.latest_step):
        return None
    since = tabletop.table.events.filter(number__gt=step.number, undo=Undo.ALONG).order_by("number")
    return next((event for event in since if _settles(event, roll)), None)


def _settles(event: Event, roll: Roll) -> bool:
    own = (c for c in event.changes if (c["model"], c["id"]) == (Roll._meta.label, roll.pk))
    made = (patch for change in own for patch in change.get("patches", ()))
    return any(patch.get("after") == RollState.SETTLED for patch in made)


def settle_again(play: Play, undone: Undone) -> None:
    """Undoing a change to a reopened roll leaves it open. Before the change it was settled."""
    reopened = play.table.events.filter(number=undone.number - 1, kind=_REOPENED).first()
    if reopened and reopened.seat_id and (seat := play.tabletop.seats[reopened.seat_id]).is_here:
        settle_unless_choice(play, seat)
