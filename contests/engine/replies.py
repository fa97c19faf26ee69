"""Dialogs and notices, which suit both htmx and a browser with no script."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from characters.rules.refusal import Refused
from characters.site.errors import notice_response
from characters.site.forms import Form
from characters.site.http import Request
from contests.engine.access import seated_hero
from contests.engine.play import Play, Stale
from contests.engine.tabletop import Tabletop
from contests.engine.write import Action, View, seat_action
from contests.models import Seat

# With this in its address, a tap is answered with a question first, if its view has one to ask.
ASK = "ask"


def to_the_table(request: Request, seat: Seat) -> HttpResponse | None:
    """With no script a dialog is a page of its own, so sending it must lead back to the table."""
    return None if request.htmx else redirect("seat", seat.key)


def notice(request: Request, news: str, **more: Any) -> HttpResponse | None:
    """Shows good news to the person who tapped, and to nobody else."""
    if not request.htmx:
        messages.success(request, news)
        return None
    return notice_response(request, {"news": news, **more})


def show_dialog(request: Request, template: str, context: dict[str, Any]) -> HttpResponse:
    """Inside the page's dialog for htmx, and as a page for anyone else."""
    status = 422 if context.get("form") and context["form"].errors else 200
    context = context | {"body": template, "in_dialog": request.htmx}
    outermost = template if request.htmx else "contests/dialogs/page.html"
    return render(request, outermost, context, status=status)


def ask_first(request: Request, play: Play, question: str, about: str, yes: str) -> HttpResponse:
    """Its button posts to the same address again, this time without `ASK`."""
    context = {"question": question, "about": about, "yes": yes, "table": play.table}
    return show_dialog(request, "contests/dialogs/ask_first.html", context)


@contextmanager
def said_if_stale() -> Iterator[None]:
    """A late tap needs no message. A form that took time to fill in does."""
    try:
        yield
    except Stale as stale:
        moved_on = _("The table moved on while this was open, so it was not sent. Take a look!")
        raise Refused(moved_on) from stale


class SeatForm(Form):
    """A form that a player opens over the table. `seat_dialog` serves it."""

    def __init__(self, tabletop: Tabletop, seat: Seat, data: Any, **route: Any) -> None:
        super().__init__(data)
        self.route = route
        self.prepare(tabletop, seat)

    def prepare(self, tabletop: Tabletop, seat: Seat) -> None:
        """Fits the fields to the table."""


def seat_dialog(template: str, form_class: type[SeatForm]) -> Callable[[Action], View]:
    """Makes a view of a function that takes the play, the seat and the valid form."""

    def decorate(perform: Action) -> View:
        @seat_action()
        def send(request: Request, play: Play, seat: Seat, **route: Any) -> HttpResponse | None:
            with said_if_stale():
                form = form_class(play.tabletop, seat, request.POST, **route)
            if not form.is_valid():
                return show_dialog(request, template, {"form": form, "seat": seat})
            perform(play, seat, form)
            return to_the_table(request, seat)

        def view(request: Request, key: str, **route: Any) -> HttpResponse:
            if request.method == "POST":
                return send(request, key, **route)
            tabletop = Tabletop(seated_hero(request, key)[0].table)
            form = form_class(tabletop, seat := tabletop.seat(key), None, **route)
            return show_dialog(request, template, {"form": form, "seat": seat})

        return view

    return decorate
