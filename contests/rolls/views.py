"""Answering a call. Every request names its roll, so a late or repeated one changes nothing."""

from django.http import HttpResponse
from django.utils.translation import gettext as _

from characters.rules.refusal import require
from characters.site.http import Request
from contests.engine.play import Play
from contests.engine.replies import seat_dialog, show_dialog
from contests.engine.write import gm_action, seat_action
from contests.models import RollState, Seat
from contests.rolls import actions, display
from contests.rolls.forms import RealDiceForm
from contests.rolls.records import Picks
from contests.rolls.reopening import second_look

CALLED, THROWN, REVEALED = RollState.CALLED, RollState.THROWN, RollState.REVEALED
SETTLED = RollState.SETTLED


def _picks(request: Request) -> Picks:
    return Picks(tuple(request.POST.getlist("help")), request.POST.get("trait", ""))


@seat_action()
def pick(request: Request, play: Play, seat: Seat, roll: int) -> None:
    actions.pick(play, seat, actions.roll_awaiting(seat, roll, CALLED), _picks(request))


@seat_action()
def throw(request: Request, play: Play, seat: Seat, roll: int) -> None:
    called = actions.roll_awaiting(seat, roll, CALLED)
    # The ticks come again with the tap, in case one of them is still on its way.
    if "picked" in request.POST:
        actions.pick(play, seat, called, _picks(request))
    actions.throw(play, seat, called)


@seat_dialog("contests/rolls/real_dice.html", RealDiceForm)
def real_dice(play: Play, seat: Seat, form: RealDiceForm) -> None:
    extra = f"die_{len(form.fields) + 1}" in form.data
    require(not extra, _("This roll has changed, and needs fewer dice. Please start again."))
    actions.throw(play, seat, form.roll, form.faces())


@seat_action()
def answer(request: Request, play: Play, seat: Seat, roll: int) -> HttpResponse | None:
    """A wrong answer makes no event, so nobody else can know of it."""
    thrown = actions.roll_awaiting(seat, roll, THROWN)
    result, given = play.game.result_of(thrown), request.POST.get("answer", "").strip()
    if given.lstrip("0") == str(result.answer).lstrip("0"):
        require(given, _("Tap a number first."))
        actions.reveal(play, seat, thrown)
        return None
    context = {"counted": display.counted(result), "seat": seat}
    return show_dialog(request, "contests/rolls/hint.html", context)


@seat_action()
def reveal(request: Request, play: Play, seat: Seat, roll: int) -> None:
    actions.reveal(play, seat, actions.roll_awaiting(seat, roll, THROWN))


@seat_action()
def keep(request: Request, play: Play, seat: Seat, roll: int) -> HttpResponse | None:
    """Older programs post this after every roll, so one that has settled by itself is no error."""
    is_waiting = seat.roll and seat.roll.pk == roll and seat.roll.is_open
    if request.htmx and not is_waiting and seat.rolls.filter(pk=roll, state=SETTLED).exists():
        return HttpResponse(status=204, headers={"X-Number": play.table.number})
    actions.keep(play, seat, actions.roll_awaiting(seat, roll, REVEALED))
    return None


@gm_action()
def cancel(request: Request, play: Play, seat: str, roll: int) -> None:
    called = play.tabletop.seat(seat)
    actions.cancel_call(play, called, actions.roll_awaiting(called, roll, CALLED))


@gm_action()
def strike(request: Request, play: Play, seat: str, roll: int) -> None:
    called = play.tabletop.seat(seat)
    answered = actions.roll_awaiting(called, roll, CALLED, THROWN, REVEALED, SETTLED)
    with second_look(play, called, answered) as (called, answered):
        actions.strike(play, called, answered, request.POST.get("help", ""))
