"""Picking a story, and playing it on one device."""

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import get_language_from_request
from django.views.decorators.http import require_POST, require_safe

from characters.builder.forms import GameForm
from characters.builder.views import begin
from characters.heroes import access as heroes
from characters.models import Game, Hero
from characters.rules.refusal import Refused
from characters.site import limits, throttle
from characters.site.devices import device_of
from characters.site.http import Request
from contests.adventures.actions import is_under_way
from contests.bookshelf.records import find, stories_on
from contests.campaign.views import picture_book
from contests.engine import access
from contests.engine.closed import or_closed
from contests.engine.play import Play
from contests.engine.replies import show_dialog
from contests.engine.tabletop import Tabletop
from contests.engine.write import storybook_action
from contests.limits import HEROES_IN_A_STORY
from contests.models import Table
from contests.storybook import actions, shelves
from contests.storybook.forms import PartyForm
from contests.tables.forms import NotesForm
from contests.tables.housekeeping import erase_story
from contests.tables.screens import live_page
from contests.tables.views import for_hosts, may_open, needs_passphrase


def _able(request: Request) -> list[Hero]:
    """This device's heroes: the one that the address names, and then the newest first."""
    finished = heroes.held(request).filter(data__isnull=False)
    able = [hero for hero in finished if not hero.damage]
    return sorted(able, key=lambda hero: hero.key != request.GET.get("hero"))


def pick(request: Request) -> HttpResponse:
    device, able = device_of(request), _able(request)
    party = [hero for hero in able if hero.game == able[0].game]
    form = PartyForm(party, request.POST if request.method == "POST" else None, HEROES_IN_A_STORY)
    if form.is_bound and not able:
        game = find(device, request.POST.get("adventure", "")).adventure.game
        return begin(request, game, {"then": reverse("play-a-story")})
    if form.is_valid():
        throttle.spend(request, limits.CREATIONS)
        going, key, zone = (form.cleaned_data[n] for n in ("heroes", "adventure", "time_zone"))
        table = actions.begin_story(device, going, find(device, key).adventure, zone)
        return redirect("storybook", table.key)
    first, games = (able[0], [able[0].game]) if able else (None, Game.values)
    stories = stories_on(device)
    context = {
        "form": form,
        "party": party,
        "shelves": [(Game(game).label, shelves.covers(device, game, first)) for game in games],
        "other": next((hero for hero in able if hero not in party), None),
        "is_anyone_seated": any(hero.seat_key for hero in party),
        "begun": [each for each in stories if each.is_under_way],
        "books": [each for each in stories if not each.is_under_way],
    }
    return render(
        request, "contests/storybook/pick.html", context, status=422 if form.errors else 200
    )


@for_hosts
def together(request: Request) -> HttpResponse:
    """The home page's button names no heroes. It needs no second tap if it is plain who plays."""
    device, able = device_of(request), _able(request)
    data = request.POST.copy() if request.method == "POST" else None
    if (first := GameForm(data)).is_valid():
        return begin(request, first.cleaned_data["game"], {"then": reverse("play-together")})
    if data is not None and "picked" not in data:
        data.setlist("heroes", [hero.key for hero in able])
        if needs_passphrase(request) or not PartyForm(able, data, HEROES_IN_A_STORY).is_valid():
            return redirect("play-together")
    form = PartyForm(able, data)
    if may_open(request, form):
        throttle.spend(request, limits.CREATIONS)
        going, zone = form.cleaned_data["heroes"], form.cleaned_data["time_zone"]
        try:
            table = actions.sit_together(device, going, shelves.next_for(going), zone)
            return redirect("storybook", table.key)
        except Refused as refusal:
            form.add_error(None, str(refusal))
    context = {"form": form, "able": able, "games": GameForm()}
    return render(
        request, "contests/storybook/who.html", context, status=422 if form.errors else 200
    )


@or_closed("key")
@require_safe
def storybook(request: Request, key: str) -> HttpResponse:
    table = access.screen_table(device_of(request), key)
    viewer = access.storybook_viewer(device_of(request), table)
    context: dict[str, object] = {"live": access.live_path("storybook", key)}
    if viewer.is_gm:
        context["notes"] = NotesForm.at(table)
        return live_page(request, "contests/storybook/together.html", table, viewer, context)
    table, going = _story(request, key), Hero.objects.filter(stand_ins__seat__table=table)
    context["just_for_fun"] = going.exclude(seat_key="") if is_under_way(table) else ()
    return live_page(request, "contests/storybook/narrated.html", table, viewer, context)


def _story(request: Request, key: str) -> Table:
    stories = access.narrated(device_of(request))
    table = get_object_or_404(stories, key=key)
    actions.refresh_stand_ins(table)
    actions.follow_language(table, get_language_from_request(request))
    return access.speak_at(get_object_or_404(stories, key=key))


def go_on(request: Request, key: str) -> HttpResponse:
    try:
        return _go_on(request, key)
    except Refused:
        if access.narrated(device_of(request)).filter(key=key).exists():
            return _pass_over(request, key)
        raise


@storybook_action
def _go_on(request: Request, play: Play) -> None:
    actions.go_on(play, device_of(request), request.POST.get("cue", ""))


@storybook_action
def _pass_over(request: Request, play: Play) -> None:
    actions.pass_over(play, request.POST.get("cue", ""))


@require_safe
def menu(request: Request, key: str) -> HttpResponse:
    tabletop = Tabletop(get_object_or_404(access.narrated(device_of(request)), key=key))
    context = {"table": tabletop.table, "seats": tabletop.seated}
    return show_dialog(request, "contests/storybook/menu.html", context)


@storybook_action
def adds_up(request: Request, play: Play, seat: str) -> None:
    actions.set_adds_up(play, play.tabletop.seat(seat), request.POST.get("adds_up") == "yes")


@require_safe
def book(request: Request, key: str) -> HttpResponse:
    return picture_book(request, Tabletop(_story(request, key)), None)


@require_POST
def throw_away(request: Request, key: str) -> HttpResponse:
    erase_story(get_object_or_404(access.narrated(device_of(request)), key=key))
    return redirect("play-a-story")
