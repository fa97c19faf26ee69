"""A roll is called, thrown, revealed and settled. Its effects apply only when it is settled."""

from collections.abc import Callable, Sequence
from typing import Any

from django.utils.translation import gettext as _

from characters.models import plain
from characters.rules import dice
from characters.rules.refusal import require
from characters.site import chance
from contests.engine import topics
from contests.engine.play import Play, require_current
from contests.engine.tabletop import Title, open_roll
from contests.models import Roll, RollState, Seat, Undo
from contests.rolls.records import BONUS_STRUCK, Picks, Why, picks_of


def call_roll(
    play: Play, seat: Seat, terms: object, title: Title, picks: Picks, **more: Any
) -> None:
    """The seat must have no open roll. `terms` is the game's own record."""
    stored = {"terms": plain(terms), "picks": plain(picks), **title.columns, **more}
    play.set_roll(seat, play.create(Roll(table=play.table, seat=seat, **stored)))
    play.touch(topics.CALLS)
    end_interlude(play)


def record_call(play: Play, seats: Sequence[Seat]) -> None:
    """The event says whom the GM called, so that Undo can."""
    if len(seats) == 1:
        play.record("call-one", seat=seats[0])
    elif len(seats) < len(play.tabletop.here):
        play.record("call-some", seat=seats[0])
    else:
        play.record("call-all")


def close_roll(play: Play, roll: Roll) -> None:
    play.change(roll, state=RollState.SETTLED.value)


def cancel_roll(play: Play, roll: Roll) -> None:
    play.change(roll, state=RollState.CANCELLED.value)


def put_on_stage(play: Play, roll: Roll) -> None:
    play.change(play.table, stage=roll.pk)
    play.touch(topics.STAGE)
    end_interlude(play)


def clear_dice(play: Play) -> None:
    play.change(play.table, stage=None)


def end_interlude(play: Play) -> None:
    """Play is moving on, so “Last time…” or the celebration makes way."""
    if play.table.interlude:
        play.change(play.table, interlude="")
        play.touch(topics.EVERYTHING)


def log_roll(play: Play, roll: Roll, kind: str, undo: Undo, why: Why = Why.THROWN) -> None:
    """Puts the result on the stage and in the log, as it stands now."""
    put_on_stage(play, roll)
    seat = play.tabletop.seats[roll.seat_id]
    play.record(kind, play.game.roll_entry(roll, why), seat=seat, undo=undo)


def roll_awaiting(seat: Seat, roll_id: int, *states: RollState) -> Roll:
    """The roll that a request names, if it is still in one of these states."""
    roll = require_current(seat.roll)
    require_current(roll.pk == roll_id and roll.state in states)
    return roll


def pick(play: Play, seat: Seat, roll: Roll, picks: Picks) -> None:
    before = roll.picks
    play.game.pick(play, seat, roll, picks)
    if roll.picks != before:
        play.record("pick", seat=seat, undo=Undo.NEVER)


def throw(play: Play, seat: Seat, roll: Roll, real: Sequence[int] | None = None) -> None:
    """`real` is the faces of real dice. Without it, the server throws."""
    count = play.game.count_dice(play.tabletop, seat, roll)
    if real is not None:
        allowed = play.by_gm or play.tabletop.options.real_dice
        require(allowed, _("Your GM wants you to tap Roll instead."))
        require(len(real) == count, _("This roll has changed. It needs %d dice now.") % count)
    faces = list(dice.throw(count, chance.source) if real is None else real)
    adds_up = seat.hero.adds_up and bool(faces) and not play.by_gm
    play.change(
        roll,
        state=(RollState.THROWN if adds_up else RollState.REVEALED).value,
        faces=faces,
        real_dice=real is not None,
        result=plain(play.game.judge(play.tabletop, seat, roll, faces)),
    )
    if adds_up:
        put_on_stage(play, roll)
        play.record("throw", seat=seat)
    else:
        log_roll(play, roll, "throw", Undo.STEP)
        settle_unless_choice(play, seat)


def reveal(play: Play, seat: Seat, roll: Roll) -> None:
    """The log never says whether the child found the answer or asked to be shown."""
    # It is part of the throw, unless some other step has come between them.
    step = play.tabletop.latest_step
    is_own = step and step.seat_id == seat.pk and step.kind in ("throw", "reroll")
    play.change(roll, state=RollState.REVEALED.value)
    log_roll(play, roll, "reveal", Undo.ALONG if is_own else Undo.STEP)
    settle_unless_choice(play, seat)


def keep(play: Play, seat: Seat, roll: Roll) -> None:
    if roll.state == RollState.THROWN:
        play.change(roll, state=RollState.REVEALED.value)
        log_roll(play, roll, "reveal", Undo.STEP)
    play.game.keep(play, seat, roll)


def settle_unless_choice(play: Play, seat: Seat) -> None:
    """A result that leaves its player nothing to decide is kept at once, as part of its step."""
    roll = seat.roll
    if not roll or roll.state != RollState.REVEALED:
        return
    if not play.game.leaves_choice(play.tabletop, seat, roll):
        with play.following_on():
            play.game.keep(play, seat, roll)


def keep_landed(play: Play, which: Callable[[Roll], object] = bool) -> None:
    """Call this before moving play on past open rolls, so that landed dice count first."""
    for seat in play.tabletop.seated:
        if (roll := open_roll(seat)) and roll.state != RollState.CALLED and which(roll):
            keep(play, seat, roll)


def cancel_call(play: Play, seat: Seat, roll: Roll) -> None:
    require(not roll.contest_id, _("This roll is part of a contest. Skip the turn, or end it."))
    cancel_roll(play, roll)
    play.game.carry_on(play)
    play.record("cancel", seat=seat)


def strike(play: Play, seat: Seat, roll: Roll, key: str) -> None:
    """The GM rules a bonus out. After the throw the last die goes, whatever it shows."""
    require_current(key in picks_of(roll).helps and key not in roll.struck)
    require(roll.is_open, _("Play has moved on since that roll. Undo back to it first."))
    play.change(roll, struck=[*roll.struck, key])
    if roll.state != RollState.CALLED:
        faces = roll.faces[: play.game.count_dice(play.tabletop, seat, roll)]
        result = play.game.judge(play.tabletop, seat, roll, faces)
        play.change(roll, faces=faces, result=plain(result))
    if roll.state == RollState.REVEALED:
        log_roll(play, roll, "strike", Undo.STEP, Why.STRUCK)
    else:
        play.record("strike", BONUS_STRUCK, seat=seat)


def free_seat(play: Play, seat: Seat) -> None:
    """Dice that have landed are kept, and a call that has not been answered is dropped."""
    while roll := open_roll(seat):
        if roll.state == RollState.CALLED:
            cancel_roll(play, roll)
        else:
            keep(play, seat, roll)
