"""The pages that stay live, and the polling that stands in for a socket."""

from django.http import HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from characters.heroes import actions as hero_actions
from characters.sheets import display as sheet_display
from characters.site.devices import device_of
from characters.site.http import Request
from contests.engine import access, sql
from contests.engine.closed import or_closed
from contests.engine.tabletop import Tabletop
from contests.engine.visibility import GM, ONLOOKER, TABLE_PAGE, Role, Viewer
from contests.live import cheers, log, presence, publishing
from contests.live.regions import Context, RegionRenderer, with_token
from contests.models import Seat, Table, Teller
from contests.tables import actions
from contests.tables.forms import NotesForm


def live_page(
    request: Request, template: str, table: Table, viewer: Viewer, more: Context
) -> HttpResponse:
    """The table's row was read first, so the page is never older than the number that it claims."""
    tabletop = Tabletop(table)
    context = RegionRenderer(tabletop).context(viewer) | {"tabletop": tabletop} | more
    if viewer.page == TABLE_PAGE or viewer.in_storybook:
        context["days"] = log.days(tabletop, log.latest(table), viewer.side)
        context["cheers"] = cheers.KINDS
    if viewer.subject:
        context["seat"] = tabletop.seats[viewer.subject]
    actions.note_opened(table)
    page = render_to_string(template, context, request)
    return HttpResponse(with_token(page, get_token(request)))


@require_safe
@or_closed("key")
def desk(request: Request, key: str) -> HttpResponse:
    table = access.gm_table(device_of(request), key)
    is_shared = table.teller == Teller.TOGETHER and access.own_seats(device_of(request), table)
    if is_shared and "desk" not in request.GET:
        return redirect("storybook", key)
    context = {"live": access.live_path("gm", key), "notes": NotesForm.at(table)}
    return live_page(request, "contests/tables/desk.html", table, GM, context)


@require_safe
@or_closed("key")
def big_screen(request: Request, key: str) -> HttpResponse:
    table = access.screen_table(device_of(request), key)
    if table.is_narrated:
        return redirect("storybook", key)
    context = {"live": access.live_path("screen", key)}
    return live_page(request, "contests/tables/big_screen.html", table, ONLOOKER, context)


@require_safe
@or_closed("seats__key")
@access.stays_the_gms
def seat(request: Request, key: str) -> HttpResponse:
    own, role = access.seat_of(request, key)
    is_shared = own.table.teller == Teller.TOGETHER and sql.hosts(device_of(request), own.table_id)
    if own.table.is_narrated or (is_shared and role == Role.PLAYER):
        return redirect("storybook", own.table.key)
    hero_actions.note_opened(own.hero)
    if not own.is_seated:
        return redirect("table", own.table.key) if role == Role.GM else _outside(request, own)
    viewer = access.seat_viewer(device_of(request), own, role)
    context = {"live": _live_path(own, viewer)}
    return live_page(request, "contests/tables/player.html", own.table, viewer, context)


def _live_path(own: Seat, viewer: Viewer) -> str:
    return access.live_path("gm-seat" if viewer.is_gm else "seat", own.key, viewer.page)


def _outside(request: Request, own: Seat) -> HttpResponse:
    device = device_of(request)
    context = {
        "seat": own,
        "hero": own.hero,
        "is_outside": True,
        "live": access.live_path("waiting", own.key, access.standing(device, own)),
        "barred": access.is_barred(device, own.table),
        "siblings": [each for each in access.own_seats(device, own.table) if each.is_seated],
    }
    return render(request, "contests/lobby/outside.html", context)


@require_safe
@or_closed("seats__key")
@access.stays_the_gms
def sheet(request: Request, key: str, slug: str = "sheet") -> HttpResponse:
    own, role = access.seat_of(request, key)
    access.refuse_if_narrated(own.table)
    if own.status not in access.HAS_A_PLACE:
        return redirect("hero-page", own.hero.key, slug)
    circumstances = Tabletop(own.table).circumstances(role == Role.GM)
    context = sheet_display.page_context(own.hero, circumstances, slug)
    if own.is_waiting:
        return render(request, "characters/sheets/page.html", context | {"read_only": True})
    viewer = access.seat_viewer(device_of(request), own, role, slug)
    context["live"] = _live_path(own, viewer)
    return live_page(request, "contests/seats/sheet.html", own.table, viewer, context)


@require_safe
def poll(request: Request, kind: str, key: str, page: str, seen: int) -> HttpResponse:
    device = device_of(request)
    table, viewer = access.watcher(device, kind, key, page)
    if not viewer.is_inside:
        return HttpResponse()
    presence.polled(table.pk, presence.present_for(device, table, viewer))
    update = publishing.catch_up(table, viewer, seen, request.GET.get("stamp", ""))
    return HttpResponse(update + presence.message(table.pk))
