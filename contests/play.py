"""One change at a table, in the making: what it alters, and the events that tell of it."""

from typing import Any, TypeVar

from django.db import models
from django.utils.translation import gettext as _

from characters.models import Sheet, plain
from characters.rules.refusal import Refused, require
from contests import statements, topics
from contests.models import Event, Roll, Seat, Table, Undo
from contests.rules import patches
from contests.scene import Scene

M = TypeVar("M", bound=models.Model)


class Stale(Refused):
    """It has been done already. The screen needs no message, only the present state."""


def still(condition: object) -> None:
    if not condition:
        raise Stale(_("That has been done already."))


class Play:
    """Actions write through this, so that every change can be pushed and taken back."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.scene = Scene(table)
        self.by_gm = False
        self.events: list[Event] = []
        self._changes: list[dict[str, Any]] = []
        self._topics: set[str] = set()
        self._table_fields: set[str] = set()
        self._once = ""

    def once(self, token: str) -> None:
        """Refuses a form that has been sent before."""
        if token:
            still(not statements.was_sent(self.table, token))
        self._once = token

    @property
    def has_changes(self) -> bool:
        return bool(self._changes)

    def require_running(self) -> None:
        require(not self.table.paused, _("The game is paused. The GM will start it again."))

    def note_busy(self, minute: int, count: int) -> None:
        self.table.busy_minute, self.table.busy_count = minute, count
        self._table_fields |= {"busy_minute", "busy_count"}

    def create(self, row: M) -> M:
        statements.insert(row)
        self._changes.append({"model": row._meta.label, "id": row.pk, "created": True})
        self.touch(*topics.of(row, self.table))
        return row

    def change(self, row: models.Model, **fields: Any) -> None:
        """A change of play, which Undo can take back. Pass new values, never mutated ones."""
        before = {name: getattr(row, name) for name in fields}
        if made := list(patches.between(before, fields, [])):
            self._changes.append({"model": row._meta.label, "id": row.pk, "patches": made})
            self.store(row, **fields)

    def store(self, row: models.Model, **fields: Any) -> None:
        """A change that Undo leaves alone."""
        for name, value in fields.items():
            setattr(row, name, value)
        if row is self.table:
            self._table_fields |= fields.keys()
        else:
            statements.update(row, fields)
        self.touch(*topics.of(row, self.table, fields))

    def set_sheet(self, seat: Seat, sheet: Sheet) -> None:
        hero, data = seat.hero, plain(sheet)
        if made := list(patches.between({"data": hero.data}, {"data": data}, [])):
            self._changes.append({"model": hero._meta.label, "id": hero.pk, "patches": made})
            self.store(hero, data=data, version=hero.version + 1)
            self.touch(topics.SHEETS, topics.seat(seat.pk), topics.sheet(seat.pk))

    def set_roll(self, seat: Seat, roll: Roll) -> None:
        self.change(seat, roll_id=roll.pk)
        seat.roll = roll

    def touch(self, *touched: str) -> None:
        self._topics.update(touched)

    def record(
        self,
        kind: str,
        story: str = "",
        *,
        seat: Seat | None = None,
        undo: Undo = Undo.STEP,
        **line: Any,
    ) -> None:
        """Ends a change with its event. With a seat, the story follows that hero's name."""
        self.table.number += 1
        event = Event(
            table_id=self.table.pk,
            number=self.table.number,
            kind=kind,
            seat_id=seat.pk if seat else None,
            line={"story": str(story), **line} if story else None,
            changes=self._changes if undo else [],
            undo=undo,
            topics=sorted(self._topics),
            once=self._once,
        )
        statements.insert(event)
        self.events.append(event)
        self._changes, self._topics, self._once = [], set(), ""

    def announce(self, kind: str, story: str = "", *, seat: Seat | None = None) -> None:
        """Records something that is no action of play, and redraws every screen."""
        self.touch(topics.EVERYTHING)
        self.record(kind, story, seat=seat, undo=Undo.NEVER)

    def finish(self) -> None:
        assert not self._changes, "every change needs its event"
        if self.events:
            statements.update(self.table, {"number", *self._table_fields})
