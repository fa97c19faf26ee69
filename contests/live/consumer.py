"""One screen's socket. It owns no thread and no database connection."""

import asyncio
import logging
from collections import deque
from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer
from django.db import OperationalError
from django.http import Http404
from django.http.cookie import parse_cookie
from django.urls import path

from characters import codes
from characters.site import devices
from contests import limits
from contests.engine import access
from contests.engine.visibility import Viewer
from contests.live import backlog, hub, presence, publishing

logger = logging.getLogger(__name__)

# Close codes. This one says that the viewer's role has changed, so the page must be loaded again.
LOOK_AGAIN = 4001
TRY_LATER = 1013
# No more pushes than this wait for a slow screen. Past that, it catches up from the database.
MOST_QUEUED = 8


class ScreenConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    """The browser sends the last event number that it has with its stamp, and then only "ping"."""

    # This stays 0 for a socket that is refused.
    table_id = 0
    viewer: Viewer
    present: frozenset[str]

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels first visits a thread to close old database connections. This consumer has none.
        await getattr(self, message["type"].replace(".", "_"))(message)

    async def connect(self) -> None:
        cookies = parse_cookie(dict(self.scope["headers"]).get(b"cookie", b"").decode("latin-1"))
        self.device = devices.fingerprint(cookies.get(devices.COOKIE, ""))
        self.address = self.scope["url_route"]["kwargs"]
        # The newest event that the screen has. Nothing is sent until the browser has said it.
        self.seen: int | None = None
        self.stamp = ""
        # Whether the screen must catch up from the database before it is sent another push.
        self.behind = False
        self.presence_now, self.presence_sent = "", ""
        self.queue: deque[hub.Delivery] = deque()
        self.sender: asyncio.Task[None] | None = None
        try:
            table_id, number = await backlog.read(self._identify)
        except (Http404, OperationalError):
            table_id = None
        if table_id is None or self._is_crowded(table_id):
            await self.close()
            return
        self.table_id = table_id
        hub.enter(table_id, self, number)
        presence.changed(table_id)
        await self.accept()

    def _identify(self) -> tuple[int, int]:
        table, self.viewer = access.watcher(self.device, **self.address)
        self.present = presence.present_for(self.device, table, self.viewer)
        return table.pk, table.number

    def _is_crowded(self, table_id: int) -> bool:
        """The cap for the whole table never shuts out its GM."""
        others = hub.listeners(table_id)
        own = sum(other.device == self.device for other in others)
        is_full = len(others) >= limits.SOCKETS_PER_TABLE and not self.viewer.is_gm
        return is_full or own >= limits.SOCKETS_PER_DEVICE_AT_A_TABLE

    async def disconnect(self, code: int) -> None:
        if self.table_id:
            hub.leave(self.table_id, self)
            presence.changed(self.table_id)
        if self.sender:
            self.sender.cancel()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        number, _, stamp = (text_data or "").partition(" ")
        if self.seen is None and (seen := codes.small_number(number)) is not None:
            self.seen, self.stamp, self.behind = seen, stamp, True
        # Every message is answered with who is here, so the browser knows that its socket is alive.
        self.presence_sent = ""
        self.tell_presence(presence.message(self.table_id))

    def offer(self, delivery: hub.Delivery) -> None:
        if self.seen is None or len(self.queue) >= MOST_QUEUED:
            self.queue.clear()
            self.behind = True
        else:
            self.queue.append(delivery)
        self._start_sending()

    def tell_presence(self, message: str) -> None:
        self.presence_now = message if self.viewer.is_inside else "<div></div>"
        self._start_sending()

    def _start_sending(self) -> None:
        if self.seen is not None and (self.sender is None or self.sender.done()):
            self.sender = asyncio.create_task(self._send_all())

    async def _send_all(self) -> None:
        try:
            while self.behind or self.queue or self.presence_now != self.presence_sent:
                await self._send_next()
        except Http404:
            await self._end(LOOK_AGAIN)
        except OSError:
            return
        except Exception:
            logger.exception("A screen could not be brought up to date")
            await self._end(TRY_LATER)

    async def _end(self, code: int) -> None:
        self.seen = None
        hub.leave(self.table_id, self)
        await self.close(code)

    async def _send_next(self) -> None:
        if self.behind:
            self.behind = False
            self.seen, message = await backlog.read(self._catch_up)
        elif self.queue:
            message = self._next_in_order(self.queue.popleft())
        else:
            message = self.presence_sent = self.presence_now
        if message:
            await self.send(message)

    def _catch_up(self) -> tuple[int, str]:
        table, viewer = access.watcher(self.device, **self.address)
        if viewer != self.viewer:
            raise Http404
        # Only the greeting needs its stamp checked: no socket outlasts a restore.
        stamp, self.stamp = self.stamp, ""
        return table.number, publishing.catch_up(table, viewer, self.seen or 0, stamp)

    def _next_in_order(self, delivery: hub.Delivery) -> str:
        if delivery.number <= (self.seen or 0):
            return ""
        if delivery.tickets is not None and not self.viewer.is_inside:
            # A page at the door depends on more than its ticket, and catching up checks all of it.
            self.behind = True
            return ""
        ticket = (self.device, self.viewer.role, self.viewer.subject)
        if delivery.tickets is not None and ticket not in delivery.tickets:
            raise Http404
        if delivery.after != self.seen or self.viewer not in delivery.messages:
            self.behind = True
            return ""
        self.seen = delivery.number
        return delivery.messages[self.viewer]


socket_routes = [path("live/<slug:kind>/<slug:key>/<slug:page>/", ScreenConsumer.as_asgi())]
