"""Which screens are listening to which table, in this process."""

import asyncio
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, Protocol

from contests.engine.access import Ticket
from contests.engine.visibility import Viewer


class Delivery(NamedTuple):
    """Each viewer's message for the events from `after` to `number`."""

    after: int
    number: int
    messages: Mapping[Viewer, str]
    # Who may still watch, when that has changed.
    tickets: frozenset[Ticket] | None = None


class Listener(Protocol):
    device: str
    viewer: Viewer
    # Who counts as connected while this screen is: seat ids, or "gm".
    present: frozenset[str]

    def offer(self, delivery: Delivery) -> None: ...

    def tell_presence(self, message: str) -> None: ...


@dataclass
class Room:
    # The newest event that these screens have been sent. Only the relay reads it, and it makes
    # one delivery to a table at a time.
    told: int
    # The event loop replaces this set and never alters it, so request threads need no lock.
    listeners: frozenset[Listener] = frozenset()


_rooms: dict[int, Room] = {}
_loop: asyncio.AbstractEventLoop | None = None


def enter(table_id: int, listener: Listener, number: int) -> None:
    global _loop
    _loop = asyncio.get_running_loop()
    _rooms.setdefault(table_id, Room(number)).listeners |= {listener}


def leave(table_id: int, listener: Listener) -> None:
    if room := _rooms.get(table_id):
        room.listeners -= {listener}
        if not room.listeners:
            del _rooms[table_id]


def listeners(table_id: int) -> frozenset[Listener]:
    return room.listeners if (room := _rooms.get(table_id)) else frozenset()


def watched() -> list[int]:
    return list(_rooms.copy())


def told(table_id: int) -> int | None:
    """The newest event that this process's screens have been sent, or None if it has no screens."""
    return room.told if (room := _rooms.get(table_id)) else None


def on_loop(work: Callable[[], object], delay: float = 0) -> None:
    """Runs `work` on the event loop, from any thread. Before the first socket there is no loop."""
    if _loop and not _loop.is_closed():
        _loop.call_soon_threadsafe(partial(_loop.call_later, delay, work) if delay else work)


def deliver(table_id: int, delivery: Delivery) -> None:
    if room := _rooms.get(table_id):
        room.told = max(room.told, delivery.number)
    on_loop(lambda: _hand_out(table_id, delivery))


def start_over(table_id: int, number: int) -> None:
    """Has every screen load its page again, and counts on from `number`."""
    if room := _rooms.get(table_id):
        room.told = number
    nobody = Delivery(number, sys.maxsize, {}, tickets=frozenset())
    on_loop(lambda: _hand_out(table_id, nobody))


def _hand_out(table_id: int, delivery: Delivery) -> None:
    for listener in listeners(table_id):
        listener.offer(delivery)
