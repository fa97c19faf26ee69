"""The GM starts what they have prepared, and walks through an adventure."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from characters.devices import device_of
from characters.rules.refusal import require
from contests import access
from contests.actions import preparing
from contests.adventures import ADVENTURES
from contests.forms.games import FORMS
from contests.models import Prepared
from contests.models.goals import GoalState
from contests.play import Play, still
from contests.views.acting import gm_action
from contests.views.dialogs import carry_out


def _named(play: Play, pk: int) -> Prepared:
    prepared = preparing.find(play.table, str(pk))
    still(prepared)
    assert prepared
    return prepared


def _query(play: Play, prepared: Prepared) -> dict[str, str]:
    """Who and what the dialog is about."""
    query, script = {"prepared": str(prepared.pk)}, prepared.script
    if script.get("for_one"):
        query["seat"] = min(play.scene.seated, key=lambda seat: seat.roll_id or 0).key
    if title := script.get("pays_for"):
        on_board = (GoalState.OFFERED, GoalState.TAKEN_UP)
        if goal := play.table.goals.filter(title=title, state__in=on_board).last():
            query["goal"] = str(goal.pk)
    return query


@gm_action()
def start(request: HttpRequest, play: Play, pk: int) -> None:
    """Sends its dialog as the GM would, with no answer changed."""
    prepared = _named(play, pk)
    still(not (prepared.script and prepared.used))
    require(play.scene.seated, _("Nobody is seated yet. Let a hero in first."))
    query = _query(play, prepared)
    if prepared.script.get("pays_for") and "goal" not in query:
        # The GM has dealt with the goal already, and the scene's words are all that is left.
        preparing.note_started(play, prepared)
        return
    dialog = FORMS[play.table.game].dialogs[prepared.dialog](play.scene, query)
    dialog.initial = {**dialog.initial, "once": request.POST.get("once", "")}
    sent = dialog.filled()
    play.once(sent.answers()["once"])
    carry_out(play, sent)


@gm_action(is_play=False)
def finish(request: HttpRequest, play: Play, pk: int) -> None:
    preparing.finish(play, _named(play, pk))


@gm_action(is_play=False)
def return_to(request: HttpRequest, play: Play, pk: int) -> None:
    preparing.return_to(play, _named(play, pk))


@gm_action(is_play=False)
def remove(request: HttpRequest, play: Play, pk: int) -> None:
    preparing.remove(play, _named(play, pk))


@gm_action(is_play=False)
def load_adventure(request: HttpRequest, play: Play) -> None:
    preparing.load_adventure(play)


@gm_action(is_play=False)
def put_adventure_away(request: HttpRequest, play: Play) -> None:
    preparing.put_adventure_away(play)


@require_safe
def read_adventure(request: HttpRequest, key: str) -> HttpResponse:
    table = access.gm_table(device_of(request), key)
    context = {"table": table, "adventure": ADVENTURES[table.game]}
    return render(request, "contests/gm/campaign/adventure.html", context)
