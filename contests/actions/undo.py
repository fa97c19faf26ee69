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
from contests.actions import calling, seating, words
from contests.models import Event, Table, Undo
from contests.play import Play, still
from contests.rules import patches
from contests.scene import Scene, open_roll


def undo(play: Play, seen: int) -> str:
    """`seen` is the newest event on the GM's screen: they must have seen what they take back."""
    events = play.table.events
    still(not events.filter(number__gt=seen, kind="undo").exists())
    step = events.filter(undo=Undo.STEP).order_by("-number").first()
    if step is None:
        raise Refused(_("There is nothing to undo."))
    require(step.number <= seen, _("Something new has just happened. Look, then undo if you want."))
    undone = events.filter(number__gte=step.number, undo__in=(Undo.STEP, Undo.ALONG))
    changes = [change for each in undone.order_by("-number") for change in reversed(each.changes)]
    passed_over = [change for change in changes if not _take_back(play, change)]
    undone.update(undo=Undo.UNDONE)
    play.scene = Scene(play.table)
    for seat in play.scene.seated:
        words.drop_gone(play, seat)
    play.touch(topics.LOG)
    story = _("Undo: %s was taken back.") % _what(step)
    if passed_over:
        story += " " + _("A hero who has left, or has changed since, stays as they are.")
    play.announce("undo", story)
    _excuse_the_absent(play)
    return story


def _take_back(play: Play, change: dict[str, Any]) -> bool:
    """Whether it could be. What cannot is passed over, so that it never blocks earlier steps."""
    model = apps.get_model(change["model"])
    if change.get("created"):
        model._default_manager.filter(pk=change["id"]).delete()
        return True
    row = play.table if model is Table else _row(play, model, change["id"])
    if row is None:
        return False
    now = {patch["path"][0]: getattr(row, patch["path"][0]) for patch in change["patches"]}
    try:
        before = patches.taken_back(now, change["patches"])
        if isinstance(row, Hero):
            _check(Hero(game=row.game, **before))
            before["version"] = row.version + 1
    except (patches.Moved, Refused):
        return False
    play.store(row, **before)
    return True


def _row(play: Play, model: type[models.Model], pk: int) -> models.Model | None:
    """A hero who has left belongs to this table no more, so it may not change them."""
    rows = model._default_manager.filter(pk=pk)
    if model is Hero:
        rows = rows.filter(seat_key__in=[seat.key for seat in play.scene.seated])
    return rows.first()


def _check(hero: Hero) -> None:
    if hero.game == Game.DISTANT:
        distant.check(hero.distant)
    else:
        gold.check(hero.gold)


def _excuse_the_absent(play: Play) -> None:
    """The turn may have gone back to a hero who is no longer here to take it."""
    for seat in play.scene.seats.values():
        if not seat.is_seated and (roll := open_roll(seat)):
            (calling.close if roll.faces else calling.cancel)(play, roll)
    seating.carry_on(play)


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
