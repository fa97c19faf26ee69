"""Who is connected. It is never stored: a mark lasts as long as its socket, or its polling."""

import asyncio
import threading
import time

from contests import access
from contests.live import hub
from contests.models import Table
from contests.viewer import Role, Viewer

POLL_LASTS_SECONDS = 8.0
# Going from one page to the next, or many screens arriving at once, makes one announcement.
SETTLE_SECONDS = 0.4

_lock = threading.Lock()
_polled: dict[int, dict[str, float]] = {}
# What other processes have told of: by process, then by table.
_elsewhere: dict[str, dict[int, frozenset[str]]] = {}
_due: set[int] = set()


def marks_of(device: str, table: Table, viewer: Viewer) -> frozenset[str]:
    """Children who share a device are all here, whichever of them it is showing."""
    if viewer.role == Role.PLAYER:
        return frozenset(map(str, access.own_seats(device, table).values_list("pk", flat=True)))
    return frozenset(["gm"] if viewer.is_gm else [])


def message(table_id: int) -> str:
    marks = _here(table_id)
    with _lock:
        marks = marks.union(*(tables.get(table_id, ()) for tables in _elsewhere.values()))
    return f'<div data-here="{" ".join(sorted(marks))}"></div>'


def _here(table_id: int) -> frozenset[str]:
    marks = {mark for listener in hub.listeners(table_id) for mark in listener.marks}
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
    _changed_elsewhere(table_id)


def forget_elsewhere(process: str) -> None:
    with _lock:
        tables = _elsewhere.pop(process, {})
    for table_id in tables:
        _changed_elsewhere(table_id)


def _changed_elsewhere(table_id: int) -> None:
    if hub.listeners(table_id):
        hub.on_loop(lambda: changed(table_id))


def polled(table_id: int, marks: frozenset[str]) -> None:
    now = time.monotonic()
    with _lock:
        for quiet in [pk for pk, ends in _polled.items() if max(ends.values(), default=0) < now]:
            del _polled[quiet]
        _polled.setdefault(table_id, {}).update(dict.fromkeys(marks, now + POLL_LASTS_SECONDS))

    def announce_now_and_when_it_lapses() -> None:
        changed(table_id)
        asyncio.get_running_loop().call_later(POLL_LASTS_SECONDS, changed, table_id)

    hub.on_loop(announce_now_and_when_it_lapses)


def changed(table_id: int) -> None:
    """Called on the event loop."""
    if table_id not in _due:
        _due.add(table_id)
        asyncio.get_running_loop().call_later(SETTLE_SECONDS, _announce, table_id)


def _announce(table_id: int) -> None:
    _due.discard(table_id)
    here = message(table_id)
    for listener in hub.listeners(table_id):
        listener.tell_presence(here)
