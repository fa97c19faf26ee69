"""Following an invite. It shows nothing of a table but its game, and an old one not even that."""

from datetime import timedelta
from functools import wraps

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from characters import codes
from characters.builder.views import begin
from characters.heroes import access as heroes
from characters.site import limits, throttle
from characters.site.devices import device_of
from characters.site.http import Request
from contests.engine import access
from contests.engine.closed import closed_page
from contests.engine.tabletop import Tabletop
from contests.engine.write import View, playing
from contests.lobby import actions, knocks
from contests.models import Table
from contests.seats.actions import builder_extras

# Names the table of a child who began a hero for it. If the invite is replaced meanwhile they may
# still knock, whereas to anyone else a replaced invite is like any wrong code.
BEGAN_COOKIE = "invited"
BEGAN_LASTS = timedelta(days=1)


def _table(request: Request, code: str) -> Table:
    try:
        return access.by_code(request, "invite", code)
    except Http404 as error:
        raise actions.OldInvite from error


def _began_at(request: Request, code: str) -> Table | None:
    key = request.get_signed_cookie(BEGAN_COOKIE, None, codes.read(code), BEGAN_LASTS)
    return access.open_tables().filter(key=key).first() if key else None


def _or_a_way_on(view: View) -> View:
    @wraps(view)
    def page(request: Request, code: str) -> HttpResponse:
        try:
            return view(request, code)
        except actions.OldInvite:
            return closed_page(request, invite=codes.read(code)) or _way_on(request, code)

    return page


def _way_on(request: Request, code: str) -> HttpResponse:
    expired = access.tables_with_a_gm().filter(invite=codes.read(code)).exists()
    context = {
        "code": code,
        "expired": expired,
        "may_knock": expired or _began_at(request, code),
        "heroes": [hero for hero in heroes.held(request) if hero.is_begun][:4],
    }
    status = 404 if not expired else 422 if request.method == "POST" else 200
    return render(request, "contests/lobby/old_invite.html", context, status=status)


@require_safe
@_or_a_way_on
def invite(request: Request, code: str) -> HttpResponse:
    table = _table(request, code)
    if table.invite_expired:
        raise actions.OldInvite
    here = set(access.own_seats(device_of(request), table).values_list("key", flat=True))
    held = list(heroes.held(request).filter(data__isnull=False))
    context = {
        "code": table.invite,
        "game": table.get_game_display(),
        "locked": table.locked,
        "here": [hero for hero in held if hero.seat_key in here],
        "fitting": [hero for hero in held if hero.game == table.game and hero.seat_key not in here],
        "others": [hero for hero in held if hero.game != table.game],
    }
    return render(request, "contests/lobby/invite.html", context)


@require_POST
@_or_a_way_on
def make_hero(request: Request, code: str) -> HttpResponse:
    table = _table(request, code)
    actions.require_welcoming(table, device_of(request))
    path = reverse("invite", args=[table.invite])
    extras = builder_extras(Tabletop(table)) | {"invited": True, "then": path}
    response = begin(request, table.game, extras)
    response.set_signed_cookie(
        BEGAN_COOKIE,
        table.key,
        salt=table.invite,
        max_age=BEGAN_LASTS,
        path=path,
        httponly=True,
        samesite="Lax",
    )
    return response


@require_POST
@_or_a_way_on
def ask(request: Request, code: str) -> HttpResponse:
    table = _table(request, code)
    hero = heroes.finished_hero(request, request.POST.get("hero", ""))
    throttle.spend(request, limits.CREATIONS)
    with playing(pk=table.pk, deleted_at=None) as play:
        seat = actions.ask_to_join(play, hero, device_of(request))
    return redirect("seat", seat.key)


@require_POST
@_or_a_way_on
def knock(request: Request, code: str) -> HttpResponse:
    table = _began_at(request, code) or _table(request, code)
    throttle.spend(request, limits.CREATIONS)
    with playing(pk=table.pk, deleted_at=None) as play:
        asked = knocks.knock(play, device_of(request), wants_invite="invite" in request.POST)
    return redirect("knock", asked.key)
