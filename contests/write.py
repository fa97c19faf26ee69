"""The one path that every change at a table takes: lock, check, change, commit, publish."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from django.db import transaction
from django.http import Http404

from contests import statements
from contests.live import publishing, relay
from contests.models import Table
from contests.play import Play


def playing(**which: Any) -> AbstractContextManager[Play]:
    return _playing(Table.objects.select_for_update(of=["self"]).filter(**which).first)


def playing_at(key: str, *, of_seat: bool = False) -> AbstractContextManager[Play]:
    """At the open table with this key, or with this seat."""
    return _playing(lambda: statements.lock_table(key, of_seat=of_seat))


@contextmanager
def _playing(lock_table: Callable[[], Table | None]) -> Iterator[Play]:
    """The table's lock also guards its seated heroes, because only their table changes them."""
    with transaction.atomic():
        if (table := lock_table()) is None:
            raise Http404
        play = Play(table)
        yield play
        play.finish()
        if play.events:
            _publish_on_commit(play)


def _publish_on_commit(play: Play) -> None:
    publish = publishing.publish
    if relay.is_needed():
        relay.notify(play.table)
        publish = relay.publish
    transaction.on_commit(lambda: publish(play.scene, play.events), robust=True)
