"""What someone who belongs at a table is shown in place of "not found"."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render

from characters.site.devices import device_of
from characters.site.http import Request
from contests.engine import access
from contests.engine.write import View
from contests.models import Knock


def closed_page(request: Request, **which: str) -> HttpResponse | None:
    device = device_of(request)
    if not (table := access.closed_table(device, **which)):
        return None
    context = {
        "key": table.key,
        "live": access.live_path("closed", table.key),
        "is_gm": table.keepers.filter(device=device, is_gm=True).exists(),
    }
    return render(request, "contests/engine/closed.html", context, status=404)


def or_closed(field: str) -> Callable[[View], View]:
    """For the page of a table. `field` leads from the table to the key in the page's address."""

    def decorate(view: View) -> View:
        @wraps(view)
        def page(request: Request, key: str, **route: Any) -> HttpResponse:
            try:
                return view(request, key, **route)
            except Http404:
                if instead := closed_page(request, **{field: key}) or _at_the_door(request, key):
                    return instead
                raise

        return page

    return decorate


def _at_the_door(request: Request, seat_key: str) -> HttpResponse | None:
    """If the GM has taken this seat back from this device, leads to its waiting page."""
    waiting = Knock.objects.filter(device=device_of(request), answered=False)
    asked = waiting.filter(seat__key=seat_key).first()
    return redirect("knock", asked.key) if asked else None
