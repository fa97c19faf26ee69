"""Between fights: the clock, spells, and looking after friends."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from characters.forms.gold_glory.day import Cast
from characters.views.replies import leave_for
from contests.actions.encounters import deeds, marching
from contests.display.encounters import deeds as display
from contests.forms.encounters.taps import MarchForm
from contests.models import Seat
from contests.play import Play
from contests.scene import Scene
from contests.views import dialogs
from contests.views.acting import gm_action, seat_action, to_the_table
from contests.views.gold_glory import require_gold
from contests.views.seats import seated


@gm_action()
def march(request: HttpRequest, play: Play, turn: int) -> None:
    require_gold(play.table)
    marching.march(play, turn, MarchForm(request.POST).answers()["turns"])


def _halt(request: HttpRequest, play: Play, seat: Seat | None = None, *, turn: int) -> None:
    require_gold(play.table)
    if seat:
        marching.require_tired(play, seat, turn)
    (marching.faint if "faint" in request.POST else marching.rest)(play, turn)


halt, gm_halt = seat_action()(_halt), gm_action()(_halt)


@require_safe
def aid_cards(request: HttpRequest, key: str) -> HttpResponse:
    seat, _role = seated(request, key)
    require_gold(seat.table)
    context = {"seat": seat, "kinds": display.aid_for(Scene(seat.table), seat.pk)}
    return dialogs.show(request, "contests/encounters/aid.html", context)


@seat_action()
def aid(request: HttpRequest, play: Play, seat: Seat, version: int) -> HttpResponse | None:
    require_gold(play.table)
    deeds.aid_friend(play, seat, request.POST.get("deed", ""), version)
    return to_the_table(request, seat)


@seat_action()
def cast(request: HttpRequest, play: Play, seat: Seat, version: int) -> HttpResponse:
    require_gold(play.table)
    spell = Cast(seat.hero, play.scene.setting(play.by_gm), request.POST).answers()["spell"]
    deeds.cast(play, seat, spell, version)
    return leave_for(request, reverse("seat", args=[seat.key]))
