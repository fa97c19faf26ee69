"""Keeps a crowd of returning screens from swamping the server, as after a restart.

A screen polls while it waits for its socket. If the server is behind, those polls only put it
further behind, so it answers "not yet" before they cost it anything.
"""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from django.db import close_old_connections

T = TypeVar("T")
App = Callable[[Any, Any, Any], Awaitable[None]]

MOST_WAITING = 32
NOT_YET = 202

_readers = ThreadPoolExecutor(2, "live")
# How many polls and sockets' reads have yet to finish. Only the event loop touches it.
_waiting = 0


async def read(work: Callable[[], T]) -> T:
    """Runs database work for a socket, which has no thread of its own."""

    def after_closing_stale_connections() -> T:
        close_old_connections()
        return work()

    loop = asyncio.get_running_loop()
    return await _counted(loop.run_in_executor(_readers, after_closing_stale_connections))


async def _counted(work: Awaitable[T]) -> T:
    global _waiting
    _waiting += 1
    try:
        return await work
    finally:
        _waiting -= 1


def putting_off_polls(pages: App) -> App:
    async def application(scope: Any, receive: Any, send: Any) -> None:
        if not scope["path"].startswith("/live/"):
            await pages(scope, receive, send)
        elif _waiting < MOST_WAITING:
            await _counted(pages(scope, receive, send))
        else:
            headers = [(b"cache-control", b"no-store"), (b"content-length", b"0")]
            await send({"type": "http.response.start", "status": NOT_YET, "headers": headers})
            await send({"type": "http.response.body"})

    return application
