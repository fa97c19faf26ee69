"""The pages that stay live, and the polling that stands in for a socket."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from characters import links
from characters.actions import keeping
from characters.devices import device_of
from characters.display import sheets
from contests import access
from contests.actions import hosting
from contests.display import log
from contests.display.painter import Painter, with_token
from contests.display.signs import SIGNS
from contests.forms.table import NotesForm
from contests.live import presence, publishing
from contests.models import Seat, Table
from contests.scene import Scene
from contests.viewer import GM, ONLOOKER, TABLE_PAGE, Role, Viewer


def live_path(kind: str, key: str, page: str = TABLE_PAGE) -> str:
    return f"/live/{kind}/{key}/{page}/"


def _screen(
    request: HttpRequest, template: str, table: Table, viewer: Viewer, **more: Any
) -> HttpResponse:
    """The table's row was read first, so the page is never older than the number that it claims."""
    scene = Scene(table)
    context = Painter(scene).context(viewer) | {"scene": scene} | more
    if viewer.page == TABLE_PAGE:
        context["days"] = log.days(scene, log.latest(table), GM if viewer.is_gm else ONLOOKER)
    if viewer.subject:
        context["seat"] = scene.seats[viewer.subject]
    hosting.note_opened(table)
    page = render_to_string(template, context, request)
    return HttpResponse(with_token(page, get_token(request)))


@require_safe
def desk(request: HttpRequest, key: str) -> HttpResponse:
    table = access.gm_table(device_of(request), key)
    return _screen(
        request,
        "contests/gm/desk.html",
        table,
        GM,
        live=live_path("gm", key),
        notes=NotesForm(initial={"notes": table.notes}),
        reaches_others=links.reaches_others(request),
    )


@require_safe
def big_screen(request: HttpRequest, key: str) -> HttpResponse:
    table = access.screen_table(device_of(request), key)
    live = live_path("screen", key)
    return _screen(request, "contests/big_screen.html", table, ONLOOKER, live=live)


@require_safe
def seat(request: HttpRequest, key: str) -> HttpResponse:
    device = device_of(request)
    own, role = access.seat_and_role(device, key)
    keeping.note_opened(own.hero)
    if not own.is_seated:
        return _outside(request, own, role)
    together = [each for each in access.own_seats(device, own.table) if each.is_seated]
    return _screen(
        request,
        "contests/seat.html",
        own.table,
        Viewer(role, own.pk),
        live=live_path("seat", key),
        together=[each.pk for each in together] if len(together) > 1 else [],
    )


def _outside(request: HttpRequest, own: Seat, role: Role) -> HttpResponse:
    if role == Role.GM:
        return redirect("table", own.table.key)
    context = {"seat": own, "hero": own.hero, "live": live_path("waiting", own.key)}
    return render(request, "contests/outside.html", context)


@require_safe
def sheet(request: HttpRequest, key: str, slug: str = "sheet") -> HttpResponse:
    own, role = access.seat_and_role(device_of(request), key)
    if own.status not in access.PRESENT:
        return redirect("hero-page", own.hero.key, slug)
    context = sheets.page_context(own.hero, Scene(own.table).setting(role == Role.GM), slug)
    if own.is_waiting:
        return render(request, "characters/sheet.html", context | {"still": True})
    viewer, live = Viewer(role, own.pk, slug), live_path("seat", key, slug)
    return _screen(request, "contests/seat_sheet.html", own.table, viewer, live=live, **context)


@require_safe
def knock(request: HttpRequest, key: str) -> HttpResponse:
    asked = access.knock(device_of(request), key)
    if asked.seat:
        return redirect("seat", asked.seat.key)
    context = {"knock": asked, "sign": SIGNS[asked.sign], "live": live_path("knock", key)}
    return render(request, "contests/knock.html", context)


@require_safe
def poll(request: HttpRequest, kind: str, key: str, page: str, seen: int) -> HttpResponse:
    device = device_of(request)
    table, viewer = access.watcher(access.LiveAddress(device, kind, key, page))
    if not viewer.is_inside:
        return HttpResponse()
    presence.polled(table.pk, presence.marks_of(device, table, viewer))
    return HttpResponse(publishing.catch_up(table, viewer, seen) + presence.message(table.pk))
