"""All of a table's heroes at once, on paper or as files."""

from collections.abc import Iterable
from io import BytesIO
from itertools import count
from pathlib import PurePath
from zipfile import ZIP_DEFLATED, ZipFile

from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from characters import files
from characters.devices import device_of
from characters.display import review
from characters.models import Hero
from characters.rules.refusal import require
from contests import access
from contests.scene import Scene


@require_safe
def sheets_and_cards(request: HttpRequest, key: str) -> HttpResponse:
    scene = Scene(access.gm_table(device_of(request), key))
    heroes = [seat.hero for seat in scene.seated]
    sheets = [review.still_sheet(hero, scene.setting(by_gm=False)) for hero in heroes]
    context = {"table": scene.table, "heroes": heroes, "sheets": sheets}
    return render(request, "contests/gm/campaign/paper.html", context)


@require_safe
def hero_files(request: HttpRequest, key: str) -> FileResponse:
    seated = Scene(access.gm_table(device_of(request), key)).seated
    require(seated, _("Nobody is seated yet, so there are no heroes to save."))
    packed = _zipped(seat.hero for seat in seated)
    return FileResponse(packed, as_attachment=True, filename="heroes.zip")


def _zipped(heroes: Iterable[Hero]) -> BytesIO:
    packed, taken = BytesIO(), set[str]()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for hero in heroes:
            name = _unused(PurePath(files.file_name(hero)), taken)
            taken.add(name.casefold())
            archive.writestr(name, files.to_bytes(hero))
    packed.seek(0)
    return packed


def _unused(wanted: PurePath, taken: set[str]) -> str:
    """Windows and macOS take names that differ only in case for the same file."""
    names = (wanted.name if n == 1 else f"{wanted.stem}-{n}{wanted.suffix}" for n in count(1))
    return next(name for name in names if name.casefold() not in taken)
