"""The one path that every change at a table takes: lock, check, change, commit, publish."""

import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from django.db import OperationalError, connection, transaction
from django.http import Http404

from contests import statements
from contests.live import publishing, relay
from contests.models import Table
from contests.play import Play

PATIENCE_SECONDS = 5
_writer = threading.RLock()


def playing(**which: Any) -> AbstractContextManager[Play]:
    return _playing(Table.objects.select_for_update(of=["self"]).filter(**which).first)


def playing_at(key: str, *, of_seat: bool = False) -> AbstractContextManager[Play]:
    """At the open table with this key, or with this seat."""
    return _playing(lambda: statements.lock_table(key, of_seat=of_seat))


@contextmanager
def _playing(lock_table: Callable[[], Table | None]) -> Iterator[Play]:
    """The table's lock also guards its seated heroes, because only their table changes them."""
    with _turn_to_write(), transaction.atomic():
        if (table := lock_table()) is None:
            raise Http404
        play = Play(table)
        yield play
        play.finish()
        if play.events and relay.is_needed():
            relay.notify(table)
    if play.events:
        publish = relay.publish if relay.is_needed() else publishing.publish
        transaction.on_commit(lambda: publish(play.scene, play.events), robust=True)


@contextmanager
def _turn_to_write() -> Iterator[None]:
    """SQLite has one writer, and makes the others sleep and retry. Queueing here wastes no time."""
    if relay.is_needed() or connection.in_atomic_block:
        yield
        return
    if not _writer.acquire(timeout=PATIENCE_SECONDS):
        raise OperationalError("database is locked")
    try:
        yield
    finally:
        _writer.release()
