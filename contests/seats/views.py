"""What a player does at a table besides rolling, and the routes of a seated hero's sheet."""

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from characters import codes
from characters.builder.views import back_to_edit, begin_editing
from characters.heroes import access as heroes
from characters.heroes.forms import RenameForm
from characters.sheets.values import HOLD
from characters.sheets.views import outcome_of
from characters.site.devices import device_of
from characters.site.http import Request, redirect_whole_page
from characters.site.links import hero_url
from contests.engine import access
from contests.engine.closed import or_closed
from contests.engine.play import Play
from contests.engine.replies import notice, seat_dialog, show_dialog
from contests.engine.tabletop import Tabletop
from contests.engine.visibility import Role
from contests.engine.write import seat_action
from contests.models import Seat
from contests.seats import actions, kind_words, presents, words
from contests.seats.forms import IdeaForm
from contests.seats.records import Idea, proposal_of


@seat_action(while_absent=True)
def use_sheet(request: Request, play: Play, seat: Seat, slug: str) -> HttpResponse | None:
    outcome = outcome_of(request, seat.hero, play.circumstances, slug)
    actions.use_sheet(play, seat, outcome)
    return notice(request, outcome.news, thrown=outcome.thrown)


@require_POST
def edit(request: Request, key: str) -> HttpResponse:
    seat, _role = access.seat_and_role(device_of(request), key)
    hero = heroes.hero(request, seat.hero.key)
    extras = actions.builder_extras(Tabletop(seat.table)) if hero.seat_key == key else {}
    proposal = proposal_of(seat)
    return begin_editing(request, hero, extras, proposal.draft if proposal else None)


@seat_action(while_paused=True)
def finish(request: Request, play: Play, seat: Seat) -> HttpResponse:
    access.require_own_hero(play.by_gm)
    if unready := back_to_edit(request, seat.hero):
        return unready
    if actions.finish_editing(play, seat):
        messages.success(request, _("We have asked your GM about your changes."))
    return redirect_whole_page(request, hero_url(seat.hero, "sheet"))


@seat_action(while_paused=True)
def adds_up(request: Request, play: Play, seat: Seat) -> None:
    actions.set_adds_up(play, seat, request.POST.get("adds_up") == "yes")


@or_closed("seats__key")
@access.stays_the_gms
def rename(request: Request, key: str) -> HttpResponse:
    seat, _role = access.seat_of(request, key)
    access.refuse_if_narrated(seat.table)
    data = request.POST if request.method == "POST" else None
    form = RenameForm(data, initial={"name": seat.hero.name})
    if form.is_valid():
        return _rename(request, key, name=form.cleaned_data["name"])
    return render(request, "characters/heroes/rename.html", {"hero": seat.hero, "form": form})


@seat_action(while_paused=True)
def _rename(request: Request, play: Play, seat: Seat, name: str) -> HttpResponse:
    words.rename(play, seat, name)
    if seat.accepted_name != name:
        messages.success(request, _("Your friends will see the new name when your GM says yes."))
    return redirect("table", play.table.key) if play.by_gm else redirect("seat-sheet", seat.key)


@require_safe
@or_closed("seats__key")
@access.stays_the_gms
def card(request: Request, key: str) -> HttpResponse:
    """A GM may print the card of a hero whom they have let in, but not of one at the door."""
    seat, role = access.seat_of(request, key)
    access.refuse_if_narrated(seat.table)
    if role == Role.GM and not seat.is_seated:
        raise Http404
    context = {"hero": seat.hero, "by_gm": role == Role.GM}
    return render(request, "characters/cards/page.html", context)


@seat_action(while_paused=True, while_waiting=True)
def replace_card(request: Request, play: Play, seat: Seat) -> HttpResponse:
    if not seat.is_seated:
        access.require_own_hero(play.by_gm)
    actions.replace_card(play, seat, device_of(request))
    messages.success(request, _("Here is the new card. The old one does not work now."))
    return redirect("seat-card", seat.key)


@seat_dialog("contests/seats/idea.html", IdeaForm)
def idea(play: Play, seat: Seat, form: IdeaForm) -> None:
    actions.suggest(play, seat, Idea(**form.cleaned_data))


@seat_action(while_paused=True)
def drop_idea(request: Request, play: Play, seat: Seat) -> None:
    if play.by_gm:
        actions.turn_down_idea(play, seat)
    else:
        actions.suggest(play, seat, None)


@seat_action(while_paused=True)
def dismiss_kind_words(request: Request, play: Play, seat: Seat) -> None:
    kind_words.dismiss(play, seat, codes.small_number(request.POST.get("read", "")) or 0)


@seat_action(while_paused=True)
def put_present_away(request: Request, play: Play, seat: Seat, number: int) -> None:
    if request.POST.get("picture"):
        actions.use_sheet(play, seat, outcome_of(request, seat.hero, play.circumstances, HOLD))
    presents.put_away(play, seat, number)


@require_safe
def menu(request: Request, key: str) -> HttpResponse:
    seat, role = access.seated_hero(request, key)
    access.refuse_if_narrated(seat.table)
    template = "contests/seats/gm_menu.html" if role == Role.GM else "contests/seats/menu.html"
    return show_dialog(request, template, {"seat": seat, "table": seat.table})
