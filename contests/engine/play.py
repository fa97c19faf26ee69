"""One change at a table while it is being made: the rows that it alters, and its events."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NotRequired, TypedDict, TypeVar

from django.db import models
from django.utils.translation import gettext as _

from characters.models import Sheet, plain
from characters.rules.refusal import Refused, require
from characters.sheets.values import Circumstances
from characters.site.errors import TooMany
from contests import limits
from contests.engine import sql, topics
from contests.engine.events import LogEntry
from contests.engine.tabletop import Tabletop
from contests.models import Event, Roll, Seat, Table, Undo
from contests.rules import patches

M = TypeVar("M", bound=models.Model)
T = TypeVar("T")


class Stale(Refused):
    """The tap is late or repeated. Its screen needs no message, only the present state."""


def require_current(found: T | None) -> T:
    """Gives `found` back, unless it is false or None: then the table has moved on since the tap."""
    if not found:
        raise Stale(_("That has been done already."))
    return found


class Change(TypedDict):
    """One item of `Event.changes`. It says either that a row was made, or how it was altered."""

    model: str
    id: int
    created: NotRequired[bool]
    patches: NotRequired[list[patches.Patch]]


class Play:
    """Actions write through this, so that every change can be pushed and taken back."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.tabletop = Tabletop(table)
        self.game = self.tabletop.game
        self.by_gm = False
        self.events: list[Event] = []
        self._changes: list[Change] = []
        self._topics: set[str] = set()
        self._table_fields: set[str] = set()
        self._once = ""
        self._follows_on = False

    def once(self, token: str) -> None:
        """Refuses a form that has been sent before."""
        if token:
            require_current(not sql.was_sent(self.table, token))
        self._once = token

    @property
    def has_changes(self) -> bool:
        return bool(self._changes)

    def created(self, model: type[models.Model]) -> list[int]:
        """The ids of the rows of this model that the events so far have made."""
        made = (each for event in self.events for each in event.changes if each.get("created"))
        return [each["id"] for each in made if each["model"] == model._meta.label]

    @property
    def circumstances(self) -> Circumstances:
        return self.tabletop.circumstances(self.by_gm)

    def require_running(self) -> None:
        require(not self.table.paused, _("The game is paused. The GM will start it again."))

    def count_tap(self) -> None:
        """Holds the players to their limit for a minute. The count is saved with the events."""
        table, minute = self.table, int(time.time() // 60)
        count = table.busy_count if table.busy_minute == minute else 0
        if count >= limits.PLAYER_CHANGES_PER_MINUTE:
            raise TooMany(_("That was a lot of taps! Wait a minute, then try again."))
        table.busy_minute, table.busy_count = minute, count + 1
        self._table_fields |= {"busy_minute", "busy_count"}

    def create(self, row: M) -> M:
        """Saves a new row, which Undo will delete."""
        sql.insert(row)
        self._changes.append({"model": row._meta.label, "id": row.pk, "created": True})
        self.touch(*topics.of(row, self.table))
        return row

    def change(self, row: models.Model, **fields: Any) -> None:
        """Saves a change that Undo can take back. Pass new values: never alter the row's own."""
        before = {name: getattr(row, name) for name in fields}
        if made := list(patches.between(before, fields, [])):
            self._changes.append({"model": row._meta.label, "id": row.pk, "patches": made})
            self.store(row, **fields)

    def store(self, row: models.Model, **fields: Any) -> None:
        """Saves a change that Undo leaves alone."""
        for name, value in fields.items():
            setattr(row, name, value)
        if row is self.table:
            self._table_fields |= fields.keys()
        else:
            sql.update(row, fields)
        self.touch(*topics.of(row, self.table, fields))

    def set_sheet(self, seat: Seat, sheet: Sheet) -> None:
        hero = seat.hero
        # Compare parsed sheets, not `hero.data`. Older JSON lacks newer keys, so its patch would
        # copy the whole sheet into the event, with the child's words.
        if made := plain(list(patches.between(hero.sheet, sheet, ["data"]))):
            self._changes.append({"model": hero._meta.label, "id": hero.pk, "patches": made})
            hero.advance(sheet)
            self.store(hero, data=hero.raw_data, version=hero.version)
            self.touch(topics.SHEETS, topics.seat(seat.pk), topics.sheet(seat.pk))

    def set_roll(self, seat: Seat, roll: Roll) -> None:
        self.change(seat, roll_id=roll.pk)
        seat.roll = roll

    def touch(self, *touched: str) -> None:
        """Has the regions that show these topics redrawn."""
        self._topics.update(touched)

    def record(
        self,
        kind: str,
        entry: LogEntry | None = None,
        *,
        seat: Seat | None = None,
        undo: Undo = Undo.STEP,
    ) -> None:
        """Gathers the changes so far into an event. With an `entry`, it has a line in the log."""
        if undo == Undo.STEP and self._follows_on:
            undo = Undo.ALONG
        if undo == Undo.STEP:
            self._begin_step()
        self.table.number += 1
        event = Event(
            table_id=self.table.pk,
            number=self.table.number,
            kind=kind,
            seat_id=seat.pk if seat else None,
            line=plain(entry),
            changes=self._changes if undo else [],
            undo=undo,
            topics=sorted(self._topics),
            once=self._once,
        )
        sql.insert(event)
        self.events.append(event)
        self._changes, self._topics, self._once = [], set(), ""
        if undo == Undo.STEP:
            self.tabletop.latest_step = event

    def _begin_step(self) -> None:
        """Marks this request's earlier events, so that one Undo takes them back with this step."""
        for event in self.events:
            if event.undo in (Undo.STEP, Undo.ALONG):
                event.undo = Undo.AHEAD
                sql.update(event, ["undo"])
        self.touch(topics.STEP)

    @property
    def has_step(self) -> bool:
        return any(event.undo == Undo.STEP for event in self.events)

    @contextmanager
    def following_on(self) -> Iterator[None]:
        """What is recorded inside is no step of its own, but part of the step before."""
        before, self._follows_on = self._follows_on, True
        try:
            yield
        finally:
            self._follows_on = before

    def announce(
        self, kind: str, entry: LogEntry | None = None, *, seat: Seat | None = None
    ) -> None:
        """Records an event that Undo leaves alone, and redraws every screen."""
        self.touch(topics.EVERYTHING)
        self.record(kind, entry, seat=seat, undo=Undo.NEVER)

    def finish(self) -> None:
        assert not self._changes, "every change needs its event"
        if self.events:
            sql.update(self.table, {"number", *self._table_fields})
