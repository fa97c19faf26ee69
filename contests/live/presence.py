"""Who is connected. A "mark" is a seat's id or "gm", and lasts while its screen stays in touch."""

import threading
import time

from contests.engine import access
from contests.engine.visibility import Viewer
from contests.live import cheers, hub
from contests.models import Table

POLL_LASTS_SECONDS = 8.0
# Changes this close together are announced as one, so turning a page shows nobody as away.
SETTLE_SECONDS = 0.4

_lock = threading.Lock()
# When each polling screen's mark lapses: by table, then by mark.
_polled: dict[int, dict[str, float]] = {}
# The marks of other processes' screens: by process, then by table.
_elsewhere: dict[str, dict[int, frozenset[str]]] = {}
# The tables that have an announcement on its way.
_due: set[int] = set()


def present_for(device: str, table: Table, viewer: Viewer) -> frozenset[str]:
    """Children who share a device are all here, whichever of them it is showing."""
    own = access.own_seats(device, table).values_list("pk", flat=True) if viewer.device else ()
    return frozenset([*map(str, own), *["gm"] * viewer.is_gm])


def connected(table_id: int) -> frozenset[str]:
    marks = _here(table_id)
    with _lock:
        return marks.union(*(tables.get(table_id, ()) for tables in _elsewhere.values()))


def message(table_id: int) -> str:
    marks = " ".join(sorted(connected(table_id)))
    return f'<div data-here="{marks}"></div>{cheers.message(table_id)}'


def cheer(table_id: int, sent: cheers.Cheer) -> bool:
    """Passes a cheer to this process's screens. Returns False for one that came too soon."""
    if is_due := cheers.add(table_id, sent):
        changed(table_id)
    return is_due


def _here(table_id: int) -> frozenset[str]:
    marks = {mark for listener in hub.listeners(table_id) for mark in listener.present}
    now = time.monotonic()
    with _lock:
        marks.update(mark for mark, until in _polled.get(table_id, {}).items() if until > now)
    return frozenset(marks)


def everyone_here() -> dict[int, frozenset[str]]:
    """This process's own marks, by table."""
    with _lock:
        polled_tables = list(_polled)
    return {pk: marks for pk in {*hub.watched(), *polled_tables} if (marks := _here(pk))}


def note_elsewhere(process: str, table_id: int, marks: frozenset[str]) -> None:
    with _lock:
        tables = _elsewhere.setdefault(process, {})
        tables[table_id] = marks
        if not marks:
            del tables[table_id]
    changed(table_id)


def forget_elsewhere(process: str) -> None:
    with _lock:
        tables = _elsewhere.pop(process, {})
    for table_id in tables:
        changed(table_id)


def polled(table_id: int, marks: frozenset[str]) -> None:
    now = time.monotonic()
    with _lock:
        for quiet in [pk for pk, ends in _polled.items() if max(ends.values(), default=0) < now]:
            del _polled[quiet]
        _polled.setdefault(table_id, {}).update(dict.fromkeys(marks, now + POLL_LASTS_SECONDS))
    changed(table_id)
    hub.on_loop(lambda: changed(table_id), delay=POLL_LASTS_SECONDS)


def changed(table_id: int) -> None:
    """Soon tells the table's screens who is here. Any thread may call it."""
    if hub.listeners(table_id) and table_id not in _due:
        _due.add(table_id)
        hub.on_loop(lambda: _announce(table_id), delay=SETTLE_SECONDS)


def _announce(table_id: int) -> None:
    _due.discard(table_id)
    here = message(table_id)
    for listener in hub.listeners(table_id):
        listener.tell_presence(here)
