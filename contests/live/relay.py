"""Shares tables between processes through PostgreSQL: their changes, and who is connected."""

import logging
import math
import secrets
import threading
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from django.db import Error, close_old_connections, connection, transaction

from contests.engine.tabletop import Tabletop
from contests.live import cheers, hub, presence, publishing
from contests.models import Event, Table

CHANNEL = "hearthroll_changes"
PROCESS = secrets.token_hex(6)
LISTENER_NAME = "hearthroll listener"
PRESENCE_CHANNEL = "hearthroll_presence"
CHEERS_CHANNEL = "hearthroll_cheers"
# This is shorter than `presence.SETTLE_SECONDS`, so that turning a page shows nobody as away.
TICK_SECONDS = 0.25
CHECK_EVERY_SECONDS = 10.0
RETRY_SECONDS = 0.5
ALIVE_EVERY_SECONDS = 2.0
LAPSES_AFTER_SECONDS = 8.0

logger = logging.getLogger(__name__)
_renderers = ThreadPoolExecutor(2, "relay")
# The tables that are waiting for a renderer.
_due: set[int] = set()
# A table's pushes are made one at a time, so that each starts where the last one ended.
_turns = [threading.Lock() for _ in range(64)]


def is_needed() -> bool:
    return connection.vendor == "postgresql"


def notify(table: Table) -> None:
    """Called inside the change's transaction: PostgreSQL sends it with the commit, or never."""
    with connection.cursor() as cursor:
        payload = f"{table.pk} {table.number} {PROCESS}"
        cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, payload])


def publish(tabletop: Tabletop, after: int, events: Sequence[Event]) -> None:
    """Pushes this process's own change, or refreshes the table if an earlier one is missing."""
    table = tabletop.table
    with _turn(table.pk):
        if hub.told(table.pk) == after:
            publishing.publish(tabletop, after, events)
    _refresh_if_behind(table.pk, table.number)


def hear(payload: str) -> None:
    table_id, number, sender = payload.split()
    if sender != PROCESS:
        _refresh_if_behind(int(table_id), int(number))


def share_cheer(table_id: int, cheer: cheers.Cheer) -> None:
    with connection.cursor() as cursor:
        payload = f"{table_id} {cheer.seat} {cheer.kind} {cheer.token}"
        cursor.execute("SELECT pg_notify(%s, %s)", [CHEERS_CHANNEL, payload])


def hear_cheer(payload: str) -> None:
    """The sender hears its own cheer too, and drops it as one that came too soon."""
    table_id, seat, kind, token = payload.split()
    if kind not in cheers.KINDS or not token.isalnum():
        raise ValueError(payload)
    presence.cheer(int(table_id), cheers.Cheer(int(seat), kind, token))


def check_every_table() -> None:
    """PostgreSQL keeps no notification for a listener that was away."""
    watched = hub.watched()
    numbers = dict(Table.objects.filter(pk__in=watched).values_list("pk", "number"))
    for table_id in watched:
        if numbers.get(table_id) != hub.told(table_id):
            _refresh_soon(table_id)


def _turn(table_id: int) -> threading.Lock:
    return _turns[table_id % len(_turns)]


def _refresh_if_behind(table_id: int, number: int) -> None:
    told = hub.told(table_id)
    if told is not None and told < number:
        _refresh_soon(table_id)


def _refresh_soon(table_id: int) -> None:
    """A refresh reads the newest state, so a table that is already waiting needs no second one."""
    if table_id not in _due:
        _due.add(table_id)
        _renderers.submit(_refresh, table_id)


def _refresh(table_id: int) -> None:
    _due.discard(table_id)
    try:
        close_old_connections()
        with _turn(table_id), transaction.atomic(), connection.cursor() as cursor:
            # All is read from one snapshot, so a child is never shown what followed their removal.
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
            publishing.publish(Tabletop(table), told, publishing.missed(table, told))
        except Exception:
            # An empty delivery makes each screen catch up alone, so one fault stops no other.
            hub.deliver(table_id, hub.Delivery(told, table.number, {}))
            raise


class Peers:
    """Tells other processes who is connected here, and learns who is connected there.

    A notification is its sender's name and one of: "alive", "here TABLE MARK...", or "retell NAME".
    Only changes are sent, so a process that hears a new name asks it to retell everything. Each
    connection takes a new name, so that nothing stays lost after a break.
    """

    def __init__(self) -> None:
        self.name = secrets.token_hex(6)
        self._heard_at: dict[str, float] = {}
        self._told: dict[int, frozenset[str]] = {}
        self._outbox: list[str] = []
        self._spoke_at = -math.inf
        self._must_retell = False

    def hear(self, payload: str) -> None:
        sender, *said = payload.split()
        if sender == self.name:
            return
        if sender not in self._heard_at:
            self._outbox.append(f"retell {sender}")
        self._heard_at[sender] = time.monotonic()
        match said:
            case ["here", table_id, *marks]:
                presence.note_elsewhere(sender, int(table_id), frozenset(marks))
            case ["retell", self.name]:
                self._must_retell = True

    def speak(self) -> None:
        now, news = time.monotonic(), self._outbox + self._changes()
        if news or now - self._spoke_at >= ALIVE_EVERY_SECONDS:
            payloads = [f"{self.name} {each}" for each in news or ["alive"]]
            with connection.cursor() as cursor:
                query = "SELECT pg_notify(%s, payload) FROM unnest(%s::text[]) payload"
                cursor.execute(query, [PRESENCE_CHANNEL, payloads])
            self._outbox, self._spoke_at = [], now

    def forget(self, silent_since: float) -> None:
        for sender in [name for name, at in self._heard_at.items() if at < silent_since]:
            del self._heard_at[sender]
            presence.forget_elsewhere(sender)

    def _changes(self) -> list[str]:
        before, self._told = self._told, presence.everyone_here()
        retelling, self._must_retell = self._must_retell, False
        return [
            " ".join(["here", str(table_id), *self._told.get(table_id, ())])
            for table_id in before.keys() | self._told.keys()
            if retelling or before.get(table_id) != self._told.get(table_id)
        ]


def listen(stopping: threading.Event) -> None:
    """Keeps one connection on which to hear the other processes, and remakes it if it is lost."""
    while not stopping.is_set():
        others, was_listening = Peers(), False
        try:
            with connection.cursor() as cursor:
                cursor.execute(
                    f"LISTEN {CHANNEL}; LISTEN {PRESENCE_CHANNEL}; LISTEN {CHEERS_CHANNEL}"
                )
                cursor.execute(f"SET application_name = '{LISTENER_NAME}'")
            was_listening = True
            _follow(others, stopping)
        except Error as error:
            if was_listening:
                logger.warning("The database was lost, and will be tried again: %s", error)
        except Exception:
            logger.exception("Listening to the other processes failed, and will start again")
        finally:
            others.forget(silent_since=math.inf)
            connection.close()
        stopping.wait(RETRY_SECONDS)


def _follow(others: Peers, stopping: threading.Event) -> None:
    """The first check comes after LISTEN, so that no change falls between the two."""
    checked_at = -math.inf
    while not stopping.is_set():
        if time.monotonic() - checked_at >= CHECK_EVERY_SECONDS:
            check_every_table()
            checked_at = time.monotonic()
        others.speak()
        _hear_for_a_tick(others)
        others.forget(silent_since=time.monotonic() - LAPSES_AFTER_SECONDS)


def _hear_for_a_tick(others: Peers) -> None:
    hearers = {CHANNEL: hear, PRESENCE_CHANNEL: others.hear, CHEERS_CHANNEL: hear_cheer}
    with connection.wrap_database_errors:
        for notification in connection.connection.notifies(timeout=TICK_SECONDS):
            try:
                hearers[notification.channel](notification.payload)
            except ValueError:
                logger.warning("A notification on %s made no sense", notification.channel)
