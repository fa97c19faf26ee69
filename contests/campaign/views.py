"""What lasts from one evening to the next: the log, the story, the dice thrown and the heroes."""

from io import BytesIO
from itertools import count
from pathlib import PurePath
from zipfile import ZIP_DEFLATED, ZipFile

from django.http import FileResponse, Http404, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from characters import codes, files
from characters.rules.refusal import require
from characters.sheets import display as sheet_display
from characters.site.devices import device_of
from characters.site.http import Request
from contests.campaign import fairness, story
from contests.engine import access
from contests.engine.closed import or_closed
from contests.engine.tabletop import Tabletop
from contests.live import log
from contests.models import Seat
from contests.rules.fairness import FEWEST_DICE
from contests.rules.pictures import Picture
from contests.stage.drawing import drawing

LINES_PER_PAGE = 100


@require_safe
def older(request: Request, kind: str, key: str, before: int) -> HttpResponse:
    table, viewer = access.watcher(device_of(request), kind, key)
    if not viewer.is_inside:
        raise Http404
    earlier = log.logged(table).filter(number__lt=min(before, table.number + 1))
    events = list(earlier[: LINES_PER_PAGE + 1])
    context = {
        "days": log.days(Tabletop(table), events[:LINES_PER_PAGE], viewer.side),
        "before": events[LINES_PER_PAGE - 1].number if len(events) > LINES_PER_PAGE else None,
        "kind": kind,
        "key": key,
    }
    partial = "#older" if request.htmx else ""
    return render(request, f"contests/campaign/history.html{partial}", context)


@require_safe
def story_so_far(request: Request, key: str) -> HttpResponse:
    return picture_book(request, Tabletop(access.gm_table(device_of(request), key)), None)


@require_safe
@or_closed("seats__key")
def childs_story(request: Request, key: str) -> HttpResponse:
    seat, _role = access.seated_hero(request, key)
    return picture_book(request, Tabletop(seat.table), seat)


def picture_book(request: Request, tabletop: Tabletop, seat: Seat | None) -> HttpResponse:
    """Its latest part, unless the address asks for the part `before` an event, or the `whole`."""
    table, end = tabletop.table, tabletop.table.number + 1
    before = min(codes.small_number(request.GET.get("before", "")) or end, end)
    span = range(end) if "whole" in request.GET else story.span_before(table, before)
    context = {
        "table": table,
        "seat": seat,
        "cover": drawing(Picture(), tabletop.seated),
        "chapters": story.chapters(tabletop, span),
        "before": span.start,
        "is_whole": span == range(end),
        "is_latest": span.stop == end,
        "loose_ends": () if table.is_narrated else tabletop.game.loose_ends(tabletop),
    }
    partial = "#part" if request.htmx else ""
    return render(request, f"contests/campaign/story.html{partial}", context)


@require_safe
def fair_dice(request: Request, key: str) -> HttpResponse:
    table = access.gm_table(device_of(request), key)
    context = {"table": table, "fewest": FEWEST_DICE, **fairness.charts(table)}
    return render(request, "contests/campaign/fair.html", context)


@require_safe
def sheets_and_cards(request: Request, key: str) -> HttpResponse:
    tabletop = Tabletop(access.gm_table(device_of(request), key))
    circumstances = tabletop.circumstances(by_gm=False)
    sheets = [sheet_display.read_only_sheet(seat.hero, circumstances) for seat in tabletop.seated]
    context = {"table": tabletop.table, "seats": tabletop.seated, "sheets": sheets}
    return render(request, "contests/campaign/paper.html", context)


@require_safe
def standing_figures(request: Request, key: str) -> HttpResponse:
    tabletop = Tabletop(access.gm_table(device_of(request), key))
    context = {"table": tabletop.table, "seats": tabletop.seated}
    return render(request, "contests/campaign/figures.html", context)


@require_safe
def hero_files(request: Request, key: str) -> FileResponse:
    seated = Tabletop(access.gm_table(device_of(request), key)).seated
    require(seated, _("Nobody is seated yet, so there are no heroes to save."))
    packed, taken = BytesIO(), set[str]()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for seat in seated:
            name = _unused(PurePath(files.file_name(seat.hero)), taken)
            taken.add(name.casefold())
            archive.writestr(name, files.to_bytes(seat.hero))
    packed.seek(0)
    return FileResponse(packed, as_attachment=True, filename="heroes.zip")


def _unused(wanted: PurePath, taken: set[str]) -> str:
    """Windows and macOS take names that differ only in case for the same file."""
    names = (wanted.name if n == 1 else f"{wanted.stem}-{n}{wanted.suffix}" for n in count(1))
    return next(name for name in names if name.casefold() not in taken)
