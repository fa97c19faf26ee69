"""Slow 3G between a browser and the server, as a relay on loopback.

Chromium's own throttle delays only the answer. A tap would reach the server too soon.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from time import perf_counter

from benchmarks.client.http import LOOPBACK

# WebPageTest's "3G slow".
ROUND_TRIP_SECONDS = 0.4
BYTES_A_SECOND = 400_000 / 8
PACKET = 1460


class Lane:
    """One direction, which all connections share."""

    def __init__(self) -> None:
        self._free_at = 0.0

    def arrival(self, size: int) -> float:
        self._free_at = max(self._free_at, perf_counter()) + size / BYTES_A_SECOND
        return self._free_at + ROUND_TRIP_SECONDS / 2

    async def carry(self, source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
        on_the_way: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def take() -> None:
            with suppress(OSError):
                while packet := await source.read(PACKET):
                    on_the_way.put_nowait((self.arrival(len(packet)), packet))
            on_the_way.put_nowait((0, b""))

        async def give() -> None:
            while (due := await on_the_way.get())[1] and not sink.is_closing():
                await asyncio.sleep(due[0] - perf_counter())
                sink.write(due[1])
            sink.close()

        await asyncio.gather(take(), give())


@asynccontextmanager
async def slow_link(port: int) -> AsyncIterator[int]:
    """Gives the port to visit instead."""
    up, down = Lane(), Lane()

    async def relay(asking: asyncio.StreamReader, browser: asyncio.StreamWriter) -> None:
        with suppress(asyncio.CancelledError):
            await asyncio.sleep(ROUND_TRIP_SECONDS)
            answering, server = await asyncio.open_connection(LOOPBACK, port)
            await asyncio.gather(up.carry(asking, server), down.carry(answering, browser))

    async with await asyncio.start_server(relay, LOOPBACK, 0) as link:
        yield link.sockets[0].getsockname()[1]
