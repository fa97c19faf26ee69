"""Take in a request's whole body before it gets a thread, so that slow senders hold none."""

import asyncio
from contextlib import suppress

from django.conf import settings

from config.server.asgi_types import App, Message, Receive, Scope, Send, header

TIMEOUT_SECONDS = 120
LINGER_SECONDS = 1


def with_buffered_bodies(app: App) -> App:
    """A body over the limit is dropped. Its length goes on, so that middleware can refuse it."""

    async def application(scope: Scope, receive: Receive, send: Send) -> None:
        length, body = int(header(scope, b"content-length") or 0), b""
        limit = settings.BODY_BYTES_BY_PATH.get(scope["path"], settings.MAX_BODY_BYTES)
        if length <= limit:
            try:
                async with asyncio.timeout(TIMEOUT_SECONDS):
                    body = await _read(receive, limit)
            except ConnectionAbortedError:
                return None
            except TimeoutError:
                return await _send_timeout(send)
            length = len(body)
        else:
            await _discard(receive)

        async def replay() -> Message:
            return {"type": "http.request", "body": body if length <= limit else b""}

        headers = [pair for pair in scope["headers"] if pair[0] != b"content-length"]
        headers.append((b"content-length", b"%d" % length))
        return await app({**scope, "headers": headers}, replay, send)

    return application


async def _read(receive: Receive, limit: int) -> bytes:
    body = bytearray()
    while True:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ConnectionAbortedError
        body += message.get("body", b"")
        if len(body) > limit or not message.get("more_body"):
            return bytes(body)


async def _discard(receive: Receive) -> None:
    """Read on briefly: closing during an upload resets the connection, and loses our reply."""
    with suppress(TimeoutError):
        async with asyncio.timeout(LINGER_SECONDS):
            while (await receive()).get("more_body"):
                pass


async def _send_timeout(send: Send) -> None:
    headers = [(b"connection", b"close")]
    await send({"type": "http.response.start", "status": 408, "headers": headers})
    await send({"type": "http.response.body"})
