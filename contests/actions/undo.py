"""Takes back the latest step of play, from what its events say they changed."""

from typing import Any

from django.apps import apps
from django.db import models
from django.utils.translation import gettext as _

from characters.models import Game, Hero
from characters.rules.distant import checks as distant
from characters.rules.gold_glory import check as gold
from characters.rules.refusal import Refused, require
from contests import topics
from contests.models import Event, Table, Undo
from contests.play import Play, still
from contests.rules import patches
from contests.scene import Scene


def undo(play: Play, seen: int) -> str:
    """`seen` is the newest event on the GM's screen: they must have seen what they take back."""
    events = play.table.events
    still(not events.filter(number__gt=seen, kind="undo").exists())
    step = events.filter(undo=Undo.STEP).order_by("-number").first()
    if step is None:
        raise Refused(_("There is nothing to undo."))
    require(step.number <= seen, _("Something new has just happened. Look, then undo if you want."))
    undone = events.filter(number__gte=step.number, undo__in=(Undo.STEP, Undo.ALONG))
    for event in undone.order_by("-number"):
        for change in reversed(event.changes):
            _take_back(play, change)
    undone.update(undo=Undo.UNDONE)
    play.scene = Scene(play.table)
    play.touch(topics.LOG)
    story = _("Undo: %s was taken back.") % _what(step)
    play.announce("undo", story)
    return story


def _take_back(play: Play, change: dict[str, Any]) -> None:
    model = apps.get_model(change["model"])
    if change.get("created"):
        model._default_manager.filter(pk=change["id"]).delete()
        return
    row = play.table if model is Table else _row(play, model, change["id"])
    now = {patch["path"][0]: getattr(row, patch["path"][0]) for patch in change["patches"]}
    try:
        before = patches.taken_back(now, change["patches"])
    except patches.Moved as moved:
        raise Refused(_("That cannot be undone, because the hero has changed since.")) from moved
    if isinstance(row, Hero):
        play.store(row, **before, version=row.version + 1)
        _require_legal(row)
    else:
        play.store(row, **before)


def _row(play: Play, model: type[models.Model], pk: int) -> models.Model:
    """A hero who has left belongs to this table no more, so it may not change them."""
    rows = model._default_manager.filter(pk=pk)
    if model is Hero:
        rows = rows.filter(seat_key__in=[seat.key for seat in play.scene.seated])
    row = rows.first()
    if row is None:
        raise Refused(_("That cannot be undone, because its hero has left the table."))
    return row


def _require_legal(hero: Hero) -> None:
    try:
        distant.check(hero.distant) if hero.game == Game.DISTANT else gold.check(hero.gold)
    except Refused as refusal:
        raise Refused(_("That cannot be undone now. %s") % refusal) from refusal


def _what(step: Event) -> str:
    named = {
        "call": _("the call"),
        "cancel": _("cancelling the call"),
        "throw": _("the roll"),
        "keep": _("keeping the result"),
        "complication": _("the Complication"),
        "correct": _("the new difficulty"),
        "deed": _("the change to a sheet"),
        "grant": _("the gift"),
        "contest": _("the start of the contest"),
        "ending": _("the ending"),
        "strike": _("striking the bonus"),
        "skip": _("the skipped turn"),
        "reorder": _("the new order"),
        "reroll": _("the reroll"),
        "offer": _("the change to the goals"),
        "drop-goal": _("dropping the goal"),
        "goal": _("the goal"),
        "award": _("the award"),
        "feast": _("the Feast"),
        "harm": _("the harm"),
        "heal": _("the healing"),
        "new-day": _("the new day"),
    }
    return named.get(step.kind, _("the last step"))
