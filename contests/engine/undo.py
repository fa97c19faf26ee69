"""Takes back the latest step of play, from what its events say they changed."""

from typing import Any

from django.apps import apps
from django.db.models import Model
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from characters.models import Hero
from characters.rules.refusal import Refused, require
from characters.site.games import game_of
from contests.engine.events import EventKind, LogEntry, Wording, kinds_at
from contests.engine.play import Change, Play, require_current
from contests.engine.tabletop import Tabletop
from contests.engine.visibility import Reader, shown
from contests.models import Table, Undo
from contests.rules import patches


class Undone(LogEntry, tag="undone"):
    """It repeats the kind, hero and log entry of the step, which are what its name is made from."""

    number: int
    kind: str
    seat: int | None
    line: dict[str, Any] | None
    # Whether some of the step could not be taken back.
    in_part: bool

    def wording(self, reader: Reader) -> Wording:
        seat = reader.tabletop.seats.get(self.seat or 0)
        step = step_name(reader._replace(seat=seat, undone=True), self.kind, self.line)
        said = reader.say(_("Undo: %(step)s was taken back."), step=step)
        stays = _("A hero who has left, or has changed since, stays as they are.")
        return Wording(format_html("{} {}", said, stays) if self.in_part else said)


def step_name(reader: Reader, kind: str, line: dict[str, Any] | None) -> SafeString:
    entry = shown(LogEntry.read(line), reader.viewer) if line else None
    usual = kinds_at(reader.tabletop.table).get(kind, EventKind()).step
    return (entry and entry.step(reader)) or reader.say(usual)


def take_back_step(play: Play, seen: int) -> Undone:
    """`seen` is the newest event on the GM's screen: they must have seen what they take back."""
    events = play.table.events
    require_current(not events.filter(number__gt=seen, kind="undo").exists())
    if (step := play.tabletop.latest_step) is None:
        raise Refused(_("There is nothing to undo."))
    require(step.number <= seen, _("Something new has just happened. Look, then undo if you want."))
    earlier = events.filter(number__lt=step.number).exclude(undo__in=(Undo.AHEAD, Undo.NEVER))
    before = earlier.order_by("-number").first()
    is_whole = take_back_from(play, before.number + 1 if before else 0)
    return Undone(step.number, step.kind, step.seat_id, step.line, in_part=not is_whole)


def take_back_from(play: Play, number: int) -> bool:
    """Takes back this event and all later ones. Returns False if some changes had to stay.

    It replaces `play.tabletop`, so any seat or roll that was fetched before is out of date.
    """
    standing = play.table.events.exclude(undo__in=(Undo.NEVER, Undo.UNDONE))
    undone = standing.filter(number__gte=number)
    changes = [change for each in undone.order_by("-number") for change in reversed(each.changes)]
    passed_over = [change for change in changes if not _take_back(play, change)]
    undone.update(undo=Undo.UNDONE)
    play.tabletop = Tabletop(play.table)
    return not passed_over


def _take_back(play: Play, change: Change) -> bool:
    """Returns False for a change that cannot be taken back, which must not block earlier ones."""
    model = apps.get_model(change["model"])
    if change.get("created"):
        model._default_manager.filter(pk=change["id"]).delete()
        return True
    if (row := _changed_row(play, model, change["id"])) is None:
        return False
    fields = (str(patch["path"][0]) for patch in change["patches"])
    now = {name: getattr(row, name) for name in fields}
    try:
        before = patches.taken_back(now, change["patches"])
        if isinstance(row, Hero):
            game_of(row.game).check(Hero(game=row.game, **before).sheet)
            before["version"] = row.version + 1
    except (patches.Moved, Refused):
        return False
    play.store(row, **before)
    return True


def _changed_row(play: Play, model: type[Model], pk: int) -> Model | None:
    if model is Hero:
        # A hero who has left belongs to this table no more, so it may not change them.
        seats = (seat for seat in play.tabletop.seats.values() if seat.owner_id == pk)
        return next((seat.hero for seat in seats if seat.is_seated), None)
    return play.table if model is Table else model._default_manager.filter(pk=pk).first()
