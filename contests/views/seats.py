"""What a player does at a table besides rolling, and the routes of a seated hero's sheet."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from characters import access as heroes
from characters.devices import device_of
from characters.forms.looks import RenameForm
from characters.links import hero_url
from characters.views.builder import begin_editing
from characters.views.replies import leave_for
from contests import access
from contests.actions import hosting, seating, sheets, words
from contests.display.world import on_offer
from contests.forms.games import FORMS
from contests.forms.seat import IdeaForm
from contests.models import Seat
from contests.play import Play
from contests.viewer import Role
from contests.views import dialogs
from contests.views.acting import notice, seat_action, to_the_table


def seated(request: HttpRequest, key: str) -> tuple[Seat, Role]:
    seat, role = access.seat_and_role(device_of(request), key)
    if not seat.is_seated:
        raise Http404
    return seat, role


def _own_only(play: Play) -> None:
    if play.by_gm:
        raise Http404


@seat_action(is_play=False, counted=False)
def pause(request: HttpRequest, play: Play, seat: Seat) -> None:
    hosting.pause(play)


@seat_action(is_play=False, at_door=True, counted=False)
def leave(request: HttpRequest, play: Play, seat: Seat) -> HttpResponse:
    _own_only(play)
    seating.leave(play, seat)
    return redirect("hero-sheet", seat.hero.key)


@seat_action()
def deed(request: HttpRequest, play: Play, seat: Seat, slug: str) -> HttpResponse | None:
    done = sheets.do(play, seat, slug, request.GET.get("version", ""), request.POST)
    return notice(request, done.news, thrown=done.thrown)


@require_POST
def edit(request: HttpRequest, key: str) -> HttpResponse:
    seat, _role = access.seat_and_role(device_of(request), key)
    hero = heroes.hero(request, seat.hero.key)
    return begin_editing(request, hero, on_offer(seat.table) if hero.seat_key == key else {})


@seat_action(is_play=False)
def finish(request: HttpRequest, play: Play, seat: Seat) -> HttpResponse:
    _own_only(play)
    if sheets.finish_editing(play, seat):
        messages.success(request, _("We have asked your GM about your changes."))
    return leave_for(request, hero_url(seat.hero, "sheet"))


@seat_action(is_play=False)
def adds_up(request: HttpRequest, play: Play, seat: Seat) -> None:
    sheets.set_adds_up(play, seat, request.POST.get("adds_up") == "yes")


def rename(request: HttpRequest, key: str) -> HttpResponse:
    seat, _role = access.seat_and_role(device_of(request), key)
    data = request.POST if request.method == "POST" else None
    form = RenameForm(data, initial={"name": seat.hero.name})
    if form.is_valid():
        return _rename(request, key, name=form.cleaned_data["name"])
    return render(request, "characters/rename.html", {"hero": seat.hero, "form": form})


@seat_action(is_play=False)
def _rename(request: HttpRequest, play: Play, seat: Seat, name: str) -> HttpResponse:
    words.rename(play, seat, name)
    if seat.name != name:
        messages.success(request, _("Your friends will see the new name when your GM says yes."))
    return redirect("table", play.table.key) if play.by_gm else redirect("seat-sheet", seat.key)


@require_safe
def card(request: HttpRequest, key: str) -> HttpResponse:
    """A GM may print the card of a hero whom they have let in, but not of one at the door."""
    seat, role = access.seat_and_role(device_of(request), key)
    if role == Role.GM and not seat.is_seated:
        raise Http404
    return render(request, "characters/card.html", {"hero": seat.hero, "by_gm": role == Role.GM})


@seat_action(is_play=False, at_door=True)
def replace_card(request: HttpRequest, play: Play, seat: Seat) -> HttpResponse:
    if not seat.is_seated:
        _own_only(play)
    sheets.replace_card(play, seat, device_of(request))
    messages.success(request, _("Here is the new card. The old one does not work now."))
    return redirect("seat-card", seat.key)


def idea(request: HttpRequest, key: str) -> HttpResponse:
    seat, _role = seated(request, key)
    data = request.POST if request.method == "POST" else None
    form = IdeaForm(FORMS[seat.table.game].things_to_try, data)
    if form.is_valid():
        return _suggest(request, key, asked=form.idea())
    return dialogs.show(request, "contests/idea.html", {"form": form, "seat": seat})


@seat_action()
def _suggest(
    request: HttpRequest, play: Play, seat: Seat, asked: dict[str, str]
) -> HttpResponse | None:
    sheets.suggest(play, seat, asked)
    return to_the_table(request, seat)


@seat_action(is_play=False)
def drop_idea(request: HttpRequest, play: Play, seat: Seat) -> None:
    sheets.suggest(play, seat, None)


@require_safe
def menu(request: HttpRequest, key: str) -> HttpResponse:
    seat, role = seated(request, key)
    template = "contests/gm/seat_menu.html" if role == Role.GM else "contests/menu.html"
    return dialogs.show(request, template, {"seat": seat, "table": seat.table})
