"""A picture's URL names all of its parts, so anyone may open it and browsers may keep it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from characters import portraits
from characters.portraits import things
from characters.rules.refusal import Refused

FOR_EVER = {"Cache-Control": "public, max-age=31536000, immutable"}


@require_safe
def portrait(request: HttpRequest, code: str, outline: bool = False) -> HttpResponse:
    with _known():
        return _picture(portraits.svg(portraits.from_code(code), outline))


@require_safe
def figure(request: HttpRequest, code: str, pose: str) -> HttpResponse:
    """The pose "outline" is the standing figure, to colour in."""
    outline = pose == "outline"
    with _known():
        drawn = portraits.figure_from_code(code)
        posed = portraits.Pose.STAND if outline else portraits.Pose(pose)
        return _picture(portraits.figure_svg(drawn, posed, outline))


@require_safe
def thing(request: HttpRequest, key: str) -> HttpResponse:
    with _known():
        return _picture(things.svg(key))


@require_safe
def colour_in(request: HttpRequest, code: str) -> HttpResponse:
    with _known():
        context = {"figure": portraits.figure_from_code(code)}
    return render(request, "characters/portraits/colour_in.html", context)


def _picture(drawing: str) -> HttpResponse:
    return HttpResponse(drawing, content_type="image/svg+xml", headers=FOR_EVER)


@contextmanager
def _known() -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        raise Http404 from refusal
