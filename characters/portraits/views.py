"""A portrait's URL names all of its parts, so anyone may open it and browsers may keep it."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from characters import portraits
from characters.rules.refusal import Refused

FOR_EVER = {"Cache-Control": "public, max-age=31536000, immutable"}


@require_safe
def portrait(request: HttpRequest, code: str, outline: bool = False) -> HttpResponse:
    drawing = portraits.svg(_portrait_or_404(code), outline)
    return HttpResponse(drawing, content_type="image/svg+xml", headers=FOR_EVER)


@require_safe
def colour_in(request: HttpRequest, code: str) -> HttpResponse:
    return render(request, "characters/portraits/colour_in.html", {"looks": _portrait_or_404(code)})


def _portrait_or_404(code: str) -> portraits.Portrait:
    try:
        return portraits.from_code(code)
    except Refused as refusal:
        raise Http404 from refusal
