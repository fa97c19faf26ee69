"""An invite gives a place in the waiting room, and shows nothing of the table but its game."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from characters import access as heroes
from characters import limits, throttle
from characters.devices import device_of
from characters.views.builder import begin
from contests import access
from contests.actions import knocking, seating
from contests.display.world import on_offer
from contests.write import playing


@require_safe
def show(request: HttpRequest, code: str) -> HttpResponse:
    table = access.by_code(request, "invite", code)
    here = set(access.own_seats(device_of(request), table).values_list("key", flat=True))
    held = list(heroes.held(request).filter(data__isnull=False))
    context = {
        "code": table.invite,
        "game": table.get_game_display(),
        "expired": table.invite_expired,
        "locked": table.locked,
        "here": [hero for hero in held if hero.seat_key in here],
        "fitting": [hero for hero in held if hero.game == table.game and hero.seat_key not in here],
        "others": [hero for hero in held if hero.game != table.game],
    }
    return render(request, "contests/invite.html", context)


@require_POST
def make(request: HttpRequest, code: str) -> HttpResponse:
    table = access.by_code(request, "invite", code)
    seating.require_welcoming(table)
    extras = on_offer(table) | {"invited": True, "then": reverse("invite", args=[table.invite])}
    return begin(request, table.game, extras)


@require_POST
def ask(request: HttpRequest, code: str) -> HttpResponse:
    table = access.by_code(request, "invite", code)
    hero = heroes.finished_hero(request, request.POST.get("hero", "")[:20].replace("\0", ""))
    throttle.spend(request, limits.CREATIONS)
    with playing(pk=table.pk, deleted_at=None) as play:
        seat = seating.ask_to_join(play, hero)
    return redirect("seat", seat.key)


@require_POST
def knock(request: HttpRequest, code: str) -> HttpResponse:
    table = access.by_code(request, "invite", code)
    throttle.spend(request, limits.CREATIONS)
    with playing(pk=table.pk, deleted_at=None) as play:
        asked = knocking.knock(play, device_of(request))
    return redirect("knock", asked.key)
