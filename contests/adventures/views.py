"""The GM starts what they have prepared, and walks through an adventure."""

from collections.abc import Callable

from django.http import HttpResponse
from django.utils.translation import gettext as _

from characters.site.http import Request
from contests.adventures import actions, telling
from contests.adventures.forms import OnceForm, OutcomeForm
from contests.adventures.records import playing_in, row_in_view
from contests.engine.play import Play, require_current
from contests.engine.replies import ASK, ask_first
from contests.engine.tabletop import Tabletop, open_roll
from contests.engine.write import gm_action
from contests.models import Prepared, Table


def _named(play: Play, pk: int) -> Prepared:
    return require_current(actions.find_prepared(play.table, pk))


@gm_action()
def start(request: Request, play: Play, pk: int) -> None:
    play.once(OnceForm(request.POST).answers()["once"])
    actions.start(play, _named(play, pk))


@gm_action()
def pick_outcome(request: Request, play: Play, pk: int) -> None:
    telling.overrule(play, _named(play, pk), OutcomeForm(request.POST).answers()["outcome"])


@gm_action(while_paused=True)
def load_adventure(request: Request, play: Play) -> None:
    actions.load_next(play)


@gm_action(while_paused=True)
def put_adventure_away(request: Request, play: Play) -> HttpResponse | None:
    if ASK in request.GET:
        about = _("Your place in it, and any scenes that you adjusted, will be forgotten.")
        return ask_first(request, play, _("Put the adventure away?"), about, _("Yes, put it away"))
    actions.put_away(play)
    return None


@gm_action(while_paused=True)
def turn_to(
    request: Request, play: Play, pk: int, act: Callable[[Play, Prepared], None]
) -> HttpResponse | None:
    """`act` is the action that the route names: finishing the scene, or returning to it."""
    scene = _named(play, pk)
    if ASK in request.GET and _is_undecided(play.table):
        about = _("To follow their choice, tap “Not yet”, then the card that it will be.")
        return ask_first(request, play, _("They have not chosen yet"), about, _("Go on anyway"))
    if ASK in request.GET and _is_under_way(play.tabletop):
        question = _("Change the scene anyway?")
        about = _("The heroes are in the middle of something. It will still be there to finish.")
        return ask_first(request, play, question, about, _("Yes, change the scene"))
    act(play, scene)
    return None


def _is_under_way(tabletop: Tabletop) -> bool:
    rolls = filter(None, map(open_roll, tabletop.seated))
    return any(not roll.is_shown for roll in rolls) or tabletop.game.is_under_way(tabletop)


def _is_undecided(table: Table) -> bool:
    playing = (row := row_in_view(table)) and playing_in(table, row)
    return bool(playing and playing.vote and not playing.outcome)


@gm_action(while_paused=True)
def remove(request: Request, play: Play, pk: int) -> HttpResponse | None:
    prepared = _named(play, pk)
    if ASK in request.GET:
        question, about = _("Remove this for good?"), _("Undo cannot bring it back.")
        return ask_first(request, play, question, about, _("Yes, remove it"))
    actions.remove(play, prepared)
    return None
