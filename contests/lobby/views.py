"""The GM's answers at the door, and the pages of the children who wait for them."""

from collections.abc import Callable

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from characters import codes
from characters.site import limits, throttle
from characters.site.devices import device_of
from characters.site.http import Request, redirect_whole_page
from contests.engine import access
from contests.engine.closed import or_closed
from contests.engine.play import Play, require_current
from contests.engine.replies import show_dialog
from contests.engine.visibility import Role
from contests.engine.write import gm_action, playing, seat_action
from contests.lobby import actions, knocks
from contests.lobby.signs import SIGNS
from contests.models import Seat, SeatStatus
from contests.seats import words
from contests.seats.actions import judge_proposal


def _agrees(request: Request) -> bool:
    return request.POST.get("answer") == "yes"


@gm_action(while_paused=True)
def let_in(request: Request, play: Play, seat: str) -> None:
    version, _space, name = request.POST.get("seen", "").partition(" ")
    seen = (codes.small_number(version), name) if "seen" in request.POST else None
    actions.let_in(play, play.tabletop.seat(seat), seen)


@gm_action(while_paused=True)
def move_hero(request: Request, play: Play, seat: str, move: Callable[[Play, Seat], None]) -> None:
    """`move` is the action that the route names: turning away, removing, barring and so on."""
    move(play, play.tabletop.seat(seat))


@gm_action(while_paused=True)
def judge_words(request: Request, play: Play, seat: str) -> None:
    words.judge(play, play.tabletop.seat(seat), request.POST.get("words", ""), _agrees(request))


@gm_action(while_paused=True)
def judge_name(request: Request, play: Play, seat: str) -> None:
    words.judge_name(play, play.tabletop.seat(seat), request.POST.get("name", ""), _agrees(request))


@gm_action(while_paused=True)
def judge_change(request: Request, play: Play, seat: str) -> None:
    stamp = request.POST.get("stamp", "")
    judge_proposal(play, play.tabletop.seat(seat), stamp, _agrees(request))


@require_safe
def confirm_hand_over(request: Request, key: str, knock: str) -> HttpResponse:
    table = access.gm_table(device_of(request), key)
    asked = table.knocks.filter(key=knock, answered=False).first()
    wanted = request.GET.get("seat")
    seated = table.seats.filter(status=SeatStatus.SEATED).select_related("owner")
    handed = next((seat for seat in seated if seat.key == wanted), None)
    if not asked or not (handed or wanted == "new"):
        return redirect_whole_page(request, reverse("table", args=[key]))
    context = {"table": table, "knock": asked, "sign": SIGNS[asked.sign], "handed": handed}
    return show_dialog(request, "contests/lobby/hand_over.html", context)


@gm_action(while_paused=True)
def answer_knock(request: Request, play: Play, knock: str) -> None:
    asked = require_current(play.table.knocks.filter(key=knock, answered=False).first())
    answer = request.POST.get("seat")
    if answer == "new":
        knocks.hand_over(play, asked, actions.seat_ready_made(play))
    elif answer:
        knocks.hand_over(play, asked, play.tabletop.seat(answer))
    elif "invite" in request.POST:
        knocks.give_invite(play, asked)
    else:
        knocks.turn_away(play, asked)


@gm_action(while_paused=True)
def take_back_hero(request: Request, play: Play, knock: str) -> None:
    asked = require_current(play.table.knocks.filter(key=knock).first())
    knocks.take_back(play, asked, new_card="new_card" in request.POST)


@require_POST
def ask_again(request: Request, key: str) -> HttpResponse:
    """A removed child needs no invite."""
    device = device_of(request)
    seat, role = access.seat_and_role(device, key)
    access.require_own_hero(role == Role.GM)
    throttle.spend(request, limits.CREATIONS)
    with playing(pk=seat.table_id, deleted_at=None) as play:
        if play.tabletop.seat(key).status == SeatStatus.REMOVED:
            actions.ask_to_join(play, seat.hero, device)
    return redirect("seat", key)


@seat_action(while_paused=True, while_waiting=True, rate_limited=False)
def leave(request: Request, play: Play, seat: Seat) -> HttpResponse:
    access.require_own_hero(play.by_gm)
    actions.leave_table(play, seat)
    return redirect_whole_page(request, reverse("hero-sheet", args=[seat.hero.key]))


@seat_action(while_paused=True, while_waiting=True)
def mend(request: Request, play: Play, seat: Seat) -> HttpResponse:
    access.require_own_hero(play.by_gm)
    actions.mend_hero(play, seat)
    return redirect("seat", seat.key)


@require_safe
@or_closed("knocks__key")
def knocking(request: Request, key: str) -> HttpResponse:
    asked = access.knock_of(device_of(request), key)
    if asked.answered and asked.seat:
        return redirect("seat", asked.seat.key)
    if asked.invite:
        return redirect("invite", asked.invite)
    context = {"knock": asked, "sign": SIGNS[asked.sign], "live": access.live_path("knock", key)}
    return render(request, "contests/lobby/knock.html", context)
