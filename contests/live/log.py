"""The table's history, put into words for one viewer."""

from collections.abc import Iterable, Sequence
from datetime import date
from itertools import groupby
from typing import NamedTuple
from zoneinfo import ZoneInfo

from django.db.models import QuerySet

from contests.engine import visibility
from contests.engine.events import LogEntry, Wording
from contests.engine.tabletop import Tabletop
from contests.engine.visibility import Reader, Viewer
from contests.models import Event, Seat, Table, Undo

PAGE = 30


class Line(NamedTuple):
    number: int
    kind: str
    day: date
    seat: Seat | None
    undone: bool
    wording: Wording
    entry: LogEntry

    @property
    def name(self) -> str:
        return visibility.name(self.seat) if self.seat else ""


def logged(table: Table) -> QuerySet[Event]:
    """Newest first."""
    lines = table.events.filter(line__isnull=False, number__lte=table.number)
    return lines.defer("changes", "topics").order_by("-number")


def latest(table: Table) -> Sequence[Event]:
    return list(logged(table)[:PAGE])


def days(
    tabletop: Tabletop, events: Iterable[Event], viewer: Viewer
) -> list[tuple[date, list[Line]]]:
    lines = (line_of(tabletop, event, viewer) for event in events if event.line)
    return [(day, list(group)) for day, group in groupby(lines, lambda line: line.day)]


def line_of(tabletop: Tabletop, event: Event, viewer: Viewer) -> Line:
    seat = tabletop.seats[event.seat_id] if event.seat_id else None
    undone = event.undo == Undo.UNDONE
    entry = visibility.shown(LogEntry.read(event.line or {}), viewer)
    wording = entry.wording(Reader(tabletop, viewer, seat, undone))
    day = event.at.astimezone(ZoneInfo(tabletop.table.time_zone)).date()
    return Line(event.number, event.kind, day, seat, undone, wording, entry)


def differs(tabletop: Tabletop, event: Event) -> bool:
    seat = tabletop.seats[event.seat_id] if event.seat_id else None
    return bool(event.line and visibility.differs(LogEntry.read(event.line), seat))
