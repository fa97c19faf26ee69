"""Which screens are listening to which table, in this process."""

import asyncio
import sys
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Protocol

from contests.access import Ticket
from contests.viewer import Viewer


@dataclass(frozen=True)
class Delivery:
    """What the events from `after` to `number` come to, for each viewer."""

    after: int
    number: int
    messages: Mapping[Viewer, str]
    # Who may still watch, when that has changed.
    tickets: frozenset[Ticket] | None = None


class Listener(Protocol):
    device: str
    viewer: Viewer
    marks: frozenset[str]

    def offer(self, delivery: Delivery) -> None: ...

    def tell_presence(self, message: str) -> None: ...


# Request threads read the rooms while the event loop changes them.
_lock = threading.Lock()
_rooms: dict[int, set[Listener]] = {}
# The event number that each room has been brought up to.
_told: dict[int, int] = {}
_loop: asyncio.AbstractEventLoop | None = None


def enter(table_id: int, listener: Listener, number: int = 0) -> None:
    global _loop
    _loop = asyncio.get_running_loop()
    with _lock:
        _rooms.setdefault(table_id, set()).add(listener)
        _told.setdefault(table_id, number)


def leave(table_id: int, listener: Listener) -> None:
    with _lock:
        room = _rooms.get(table_id, set())
        room.discard(listener)
        if not room:
            _rooms.pop(table_id, None)
            _told.pop(table_id, None)


def listeners(table_id: int) -> tuple[Listener, ...]:
    with _lock:
        return tuple(_rooms.get(table_id, ()))


def watched() -> list[int]:
    with _lock:
        return list(_rooms)


def told(table_id: int) -> int | None:
    """None when nobody here is listening."""
    return _told.get(table_id)


def on_loop(work: Callable[[], object]) -> None:
    """From any thread. Before the first socket there is no loop, and nobody to tell."""
    if _loop and not _loop.is_closed():
        _loop.call_soon_threadsafe(work)


def deliver(table_id: int, delivery: Delivery) -> None:
    with _lock:
        if table_id in _told:
            _told[table_id] = max(_told[table_id], delivery.number)
    on_loop(lambda: _hand_out(table_id, delivery))


def start_over(table_id: int, number: int) -> None:
    """Has every screen load its page again, and counts on from `number`."""
    with _lock:
        if table_id in _told:
            _told[table_id] = number
    nobody = Delivery(number, sys.maxsize, {}, tickets=frozenset())
    on_loop(lambda: _hand_out(table_id, nobody))


def _hand_out(table_id: int, delivery: Delivery) -> None:
    for listener in listeners(table_id):
        listener.offer(delivery)
