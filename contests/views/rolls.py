"""Answering a call. Every request names its roll, so a late or repeated one changes nothing."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from characters.rules.refusal import require
from characters.trouble import is_htmx
from contests.actions import rolls
from contests.display import table as display
from contests.display.counting import counted
from contests.display.region import View
from contests.forms.seat import RealDiceForm
from contests.models import RollState, Seat
from contests.play import Play
from contests.scene import Scene
from contests.viewer import ONLOOKER
from contests.views import dialogs
from contests.views.acting import gm_action, seat_action, to_the_table
from contests.views.seats import seated

CALLED, THROWN, REVEALED = RollState.CALLED, RollState.THROWN, RollState.REVEALED


@seat_action()
def pick(request: HttpRequest, play: Play, seat: Seat, roll: int) -> None:
    rolls.pick(play, seat, rolls.answering(seat, roll, CALLED), request.POST)


@seat_action()
def throw(request: HttpRequest, play: Play, seat: Seat, roll: int) -> None:
    called = rolls.answering(seat, roll, CALLED)
    # The ticks come again with the tap, in case one of them is still on its way.
    if "picked" in request.POST:
        rolls.pick(play, seat, called, request.POST)
    rolls.throw(play, seat, called)


def real_dice(request: HttpRequest, key: str, roll: int) -> HttpResponse:
    if request.method == "POST":
        return _enter_real_dice(request, key, roll=roll)
    seat, _role = seated(request, key)
    scene = Scene(seat.table)
    return _ask_faces(request, seat, _faces_form(request, scene, scene.seats[seat.pk], roll))


def _faces_form(request: HttpRequest, scene: Scene, seat: Seat, roll: int) -> RealDiceForm:
    shown = display.of_roll(View(scene, ONLOOKER, seat), rolls.answering(seat, roll, CALLED))
    data = request.POST if request.method == "POST" else None
    return RealDiceForm(shown["count"], shown.get("bonus", 0), data)


def _ask_faces(request: HttpRequest, seat: Seat, form: RealDiceForm) -> HttpResponse:
    return dialogs.show(request, "contests/real_dice.html", {"form": form, "seat": seat})


@seat_action()
def _enter_real_dice(
    request: HttpRequest, play: Play, seat: Seat, roll: int
) -> HttpResponse | None:
    form = _faces_form(request, play.scene, seat, roll)
    if not form.is_valid():
        return _ask_faces(request, seat, form)
    extra = f"die_{len(form.fields) + 1}" in request.POST
    require(not extra, _("This roll has changed, and needs fewer dice. Please start again."))
    rolls.throw(play, seat, rolls.answering(seat, roll, CALLED), form.faces())
    return to_the_table(request, seat)


@seat_action()
def answer(request: HttpRequest, play: Play, seat: Seat, roll: int) -> HttpResponse | None:
    """A wrong answer makes no event, so nobody else can know of it."""
    thrown = rolls.answering(seat, roll, THROWN)
    given = request.POST.get("answer", "").strip()
    if given.lstrip("0") == str(thrown.result["answer"]).lstrip("0"):
        require(given, _("Tap a number first."))
        rolls.reveal(play, seat, thrown)
        return None
    context = {"counted": counted(play.table.game, thrown), "seat": seat}
    if not is_htmx(request):
        return dialogs.show(request, "contests/hint.html", context)
    return render(request, "contests/hint.html", context)


@seat_action()
def reveal(request: HttpRequest, play: Play, seat: Seat, roll: int) -> None:
    rolls.reveal(play, seat, rolls.answering(seat, roll, THROWN))


@seat_action()
def keep(request: HttpRequest, play: Play, seat: Seat, roll: int) -> None:
    rolls.keep(play, seat, rolls.answering(seat, roll, REVEALED))


@gm_action()
def cancel(request: HttpRequest, play: Play, seat: str, roll: int) -> None:
    called = play.scene.seat(seat)
    rolls.cancel(play, called, rolls.answering(called, roll, CALLED))


@gm_action()
def strike(request: HttpRequest, play: Play, seat: str, roll: int) -> None:
    called = play.scene.seat(seat)
    answered = rolls.answering(called, roll, CALLED, THROWN, REVEALED)
    rolls.strike(play, called, answered, request.POST.get("help", ""))
