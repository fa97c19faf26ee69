"""The floor's sockets: plain ASGI, in a set for each table."""

import asyncio
from collections import defaultdict

from config.server.asgi_types import Receive, Scope, Send

_rooms: defaultdict[str, set[Send]] = defaultdict(set)
_loop: asyncio.AbstractEventLoop


def table_of(key: str) -> str:
    """A seat's key is its table's, a dash and its place."""
    return key.partition("-")[0]


async def listen(scope: Scope, receive: Receive, send: Send) -> None:
    global _loop
    _loop = asyncio.get_running_loop()
    room = _rooms[table_of(scope["path"].split("/")[3])]
    await receive()
    await send({"type": "websocket.accept"})
    room.add(send)
    try:
        while (await receive())["type"] == "websocket.receive":
            await send({"type": "websocket.send", "text": "<div></div>"})
    finally:
        room.discard(send)


def push(table: str, fragment: str) -> None:
    """From a request's thread."""

    async def hand_out() -> None:
        for send in tuple(_rooms[table]):
            await send({"type": "websocket.send", "text": fragment})

    asyncio.run_coroutine_threadsafe(hand_out(), _loop)
