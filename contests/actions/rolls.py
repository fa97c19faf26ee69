"""A roll is called, thrown, revealed and settled. Its effects apply only on settling."""

from collections.abc import Sequence

from django.http import QueryDict
from django.utils.translation import gettext as _

from characters import chance
from characters.rules import dice
from characters.rules.refusal import require
from contests.actions import calling
from contests.actions.referees import referee
from contests.models import Roll, RollState, Seat, Undo
from contests.play import Play, still
from contests.scene import open_roll


def answering(seat: Seat, roll_id: int, *states: RollState) -> Roll:
    """The roll that a request names, if it still waits for such an answer."""
    still(seat.roll and seat.roll.pk == roll_id and seat.roll.state in states)
    assert seat.roll
    return seat.roll


def pick(play: Play, seat: Seat, roll: Roll, ticked: QueryDict) -> None:
    before = roll.picks
    referee(play).pick(play, seat, roll, ticked)
    if roll.picks != before:
        play.record("pick", seat=seat, undo=Undo.ALONG)


def throw(play: Play, seat: Seat, roll: Roll, real: Sequence[int] | None = None) -> None:
    count = referee(play).dice(play.scene, seat, roll)
    if real is not None:
        require(
            play.by_gm or play.scene.options.real_dice, _("Your GM wants you to tap Roll instead.")
        )
        require(len(real) == count, _("This roll has changed. It needs %d dice now.") % count)
    faces = list(dice.throw(count, chance.source) if real is None else real)
    adds_up = seat.hero.adds_up and bool(faces) and not play.by_gm
    play.change(
        roll,
        state=(RollState.THROWN if adds_up else RollState.REVEALED).value,
        faces=faces,
        real_dice=real is not None,
        result=referee(play).judge(play.scene, seat, roll, faces),
    )
    calling.show(play, roll)
    if adds_up:
        play.record("throw", seat=seat)
    else:
        calling.tell(play, seat, roll, "throw", Undo.STEP)


def reveal(play: Play, seat: Seat, roll: Roll) -> None:
    """The log never says whether the child found the answer or asked to be shown."""
    play.change(roll, state=RollState.REVEALED.value)
    calling.show(play, roll)
    calling.tell(play, seat, roll, "reveal", Undo.ALONG)


def keep(play: Play, seat: Seat, roll: Roll) -> None:
    if roll.state == RollState.THROWN:
        reveal(play, seat, roll)
    referee(play).settle(play, seat, roll)


def cancel(play: Play, seat: Seat, roll: Roll) -> None:
    require(not roll.contest_id, _("This roll is part of a contest. Skip the turn, or end it."))
    calling.cancel(play, roll)
    referee(play).carry_on(play)
    play.record("cancel", seat=seat)


def strike(play: Play, seat: Seat, roll: Roll, key: str) -> None:
    """After the throw, the last die goes: which one that is was settled before it landed."""
    still(key in roll.picks.get("helps", ()) and key not in roll.struck)
    play.change(roll, struck=[*roll.struck, key])
    if roll.state != RollState.CALLED:
        faces = roll.faces[: referee(play).dice(play.scene, seat, roll)]
        play.change(roll, faces=faces, result=referee(play).judge(play.scene, seat, roll, faces))
    if roll.state == RollState.REVEALED:
        calling.show(play, roll)
        calling.tell(play, seat, roll, "strike", Undo.STEP, _("lost a bonus, and so "))
    else:
        play.record("strike", _("cannot use that bonus this time"), seat=seat)


def clear(play: Play, seat: Seat) -> None:
    """Frees a seat: dice that have landed are kept, and an unanswered call is dropped."""
    while roll := open_roll(seat):
        if roll.state == RollState.CALLED:
            calling.cancel(play, roll)
        else:
            keep(play, seat, roll)
