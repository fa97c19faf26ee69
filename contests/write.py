"""The one path that every change at a table takes: lock, check, change, commit, publish."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import transaction
from django.http import Http404

from contests.live import publishing, relay
from contests.models import Table
from contests.play import Play


@contextmanager
def playing(**which: Any) -> Iterator[Play]:
    """The table's lock also guards its seated heroes, because only their table changes them."""
    with transaction.atomic():
        try:
            play = Play(Table.objects.select_for_update(of=["self"]).get(**which))
        except Table.DoesNotExist as missing:
            raise Http404 from missing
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
