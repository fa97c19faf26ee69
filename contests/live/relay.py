"""Brings the changes that other processes make to this process's screens, through PostgreSQL."""

import logging
import secrets
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache

from django.db import close_old_connections, connection, transaction

from contests.live import hub, publishing
from contests.models import Event, Table
from contests.scene import Scene

CHANNEL = "hearthroll_changes"
PROCESS = secrets.token_hex(6)

logger = logging.getLogger(__name__)
_painters = ThreadPoolExecutor(2, "relay")
_due: set[int] = set()
# A table's pushes are made in turn, so each starts where the last ended and fits every screen.
_turns = [threading.Lock() for _ in range(64)]


@cache
def is_needed() -> bool:
    return connection.vendor == "postgresql"


def notify(table: Table) -> None:
    """Called inside the change's transaction: PostgreSQL sends it with the commit, or never."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT pg_notify(%s, %s)", [CHANNEL, f"{table.pk} {table.number} {PROCESS}"]
        )


def publish(scene: Scene, events: Sequence[Event]) -> None:
    """This process's own change is rendered from memory, unless another's must go first."""
    table = scene.table
    with _turn(table.pk):
        if hub.told(table.pk) == events[0].number - 1:
            publishing.publish(scene, events)
    _wake(table.pk, table.number)


def hear(payload: str) -> None:
    table_id, number, sender = payload.split()
    if sender != PROCESS:
        _wake(int(table_id), int(number))


def check_every_table() -> None:
    """PostgreSQL keeps no notification for a listener that was away."""
    watched = hub.watched()
    numbers = dict(Table.objects.filter(pk__in=watched).values_list("pk", "number"))
    for table_id in watched:
        if numbers.get(table_id) != hub.told(table_id):
            _refresh_soon(table_id)


def _turn(table_id: int) -> threading.Lock:
    return _turns[table_id % len(_turns)]


def _wake(table_id: int, number: int) -> None:
    told = hub.told(table_id)
    if told is not None and told < number:
        _refresh_soon(table_id)


def _refresh_soon(table_id: int) -> None:
    """Changes that arrive while one waits are all covered by its push."""
    if table_id not in _due:
        _due.add(table_id)
        _painters.submit(_refresh, table_id)


def _refresh(table_id: int) -> None:
    _due.discard(table_id)
    try:
        close_old_connections()
        with _turn(table_id), transaction.atomic(), connection.cursor() as cursor:
            # One snapshot: a child is never shown what came after their removal.
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            _publish_stored(table_id)
    except Exception:
        logger.exception("Another process's change could not be pushed")


def _publish_stored(table_id: int) -> None:
    told = hub.told(table_id)
    if told is None:
        return
    table = Table.objects.filter(pk=table_id).first()
    if table is None or table.number < told:
        # It was erased, or the database went back in time. No open page can be trusted.
        hub.start_over(table_id, table.number if table else 0)
    elif table.number > told:
        try:
            publishing.publish_since(table, told)
        except Exception:
            # With no message, each screen catches up alone, and one fault stops no other.
            hub.deliver(table_id, hub.Delivery(told, table.number, {}))
            raise
