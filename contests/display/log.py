"""The table's history. Names and a child's words are looked up now, never read from the event."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from typing import Any
from zoneinfo import ZoneInfo

from django.db.models import QuerySet

from contests.display import secrets
from contests.models import Event, Seat, Table, Undo
from contests.scene import Scene
from contests.viewer import Viewer

PAGE = 30


@dataclass(frozen=True)
class Line:
    number: int
    kind: str
    day: date
    name: str
    undone: bool
    words: str
    # story, and any of: dice, verdict, good, real.
    facts: dict[str, Any]


@dataclass(frozen=True)
class Day:
    day: date
    lines: list[Line]


def logged(table: Table) -> QuerySet[Event]:
    """Newest first."""
    lines = table.events.filter(line__isnull=False, number__lte=table.number)
    return lines.defer("changes", "topics").order_by("-number")


def latest(table: Table) -> Sequence[Event]:
    return list(logged(table)[:PAGE])


def has_secrets(event: Event) -> bool:
    return not {"secret", "words_at"}.isdisjoint(event.line or ())


def days(scene: Scene, events: Iterable[Event], viewer: Viewer) -> list[Day]:
    lines = (_line(scene, event, viewer) for event in events if event.line)
    return [Day(day, list(group)) for day, group in groupby(lines, lambda line: line.day)]


def _line(scene: Scene, event: Event, viewer: Viewer) -> Line:
    seat, undone = scene.seats.get(event.seat_id or 0), event.undo == Undo.UNDONE
    facts = secrets.visible(event.line or {}, viewer)
    return Line(
        number=event.number,
        kind=event.kind,
        day=event.at.astimezone(ZoneInfo(scene.table.time_zone)).date(),
        name=secrets.name(seat) if seat else "",
        undone=undone,
        words=_words(seat, facts, viewer) if seat and not undone else "",
        facts=facts,
    )


def _words(seat: Seat, facts: dict[str, Any], viewer: Viewer) -> str:
    """`words_at` is a path into the hero's sheet, to something that is only ever added to."""
    if "words_at" not in facts or not seat.is_seated:
        return ""
    found: Any = seat.hero.data
    try:
        for step in facts["words_at"]:
            found = found[step]
    except LookupError:
        return ""
    return secrets.words(seat, found, viewer)
