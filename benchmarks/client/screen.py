"""One live page. It keeps to the rules, and the waiting times, of static/js/live.js."""

import asyncio
import random
import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from time import perf_counter

from benchmarks.client.http import PATIENCE_SECONDS, Device
from benchmarks.client.wire import Wire

POLL_SECONDS = 2
PING_SECONDS = 25
ANSWER_SECONDS = 90
_NUMBERS = re.compile(rb'<div data-after="(\d+)" data-number="(\d+)"')
_THROW = re.compile(rb'data-throw="(\d+)-(\d*)"')
_CALL = re.compile(rb'data-call="(\d+)"')


class Screen:
    def __init__(self, device: Device, path: str, seen: int) -> None:
        self.device, self.path, self.seen = device, path, seen
        # The newest roll that it has been asked to make.
        self.called = 0
        # Each roll that it has shown, with every set of faces that it was shown with.
        self.shown: dict[int, set[str]] = {}
        self.updated_at = 0.0
        self.trouble: Counter[str] = Counter()
        self._wire: Wire | None = None
        self._news = asyncio.Event()
        self._tasks: list[asyncio.Task[None]] = []

    @property
    def is_connected(self) -> bool:
        return bool(self._wire and self._wire.answered.is_set() and not self._wire.closed.is_set())

    async def connect(self, patience: float = ANSWER_SECONDS) -> bool:
        self._wire = wire = Wire(lambda: self.seen, self.receive)
        with suppress(OSError):
            async with asyncio.timeout(patience):
                await wire.open(self.device, self.path)
                await wire.answered.wait()
        if not self.is_connected:
            wire.close()
            self.trouble["failed_connections"] += 1
        return self.is_connected

    def stay_live(self) -> None:
        """From now on it pings, comes back when its socket is lost, and polls in between."""
        chores = (self._keep_connected, self._keep_pinging, self._keep_polling)
        self._tasks = [asyncio.create_task(chore()) for chore in chores]

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        if self._wire:
            self._wire.close()
        self.device.close()

    async def until(self, holds: Callable[[], object], patience: float = PATIENCE_SECONDS) -> None:
        if holds():
            return
        async with asyncio.timeout(patience):
            while not holds():
                self._news.clear()
                await self._news.wait()

    async def reach(self, number: int, patience: float = PATIENCE_SECONDS) -> None:
        await self.until(lambda: self.seen >= number, patience)

    def receive(self, message: bytes) -> None:
        arrived = perf_counter()
        if not (numbers := _NUMBERS.match(message)):
            return
        after, number = int(numbers[1]), int(numbers[2])
        if after > self.seen:
            self.trouble["gaps"] += 1
        elif number <= self.seen:
            self.trouble["repeats"] += 1
        else:
            self.seen, self.updated_at = number, arrived
            self._read(message)
            self._news.set()

    def _read(self, message: bytes) -> None:
        if thrown := _THROW.search(message):
            self.shown.setdefault(int(thrown[1]), set()).add(thrown[2].decode())
        if called := _CALL.search(message):
            self.called = int(called[1])

    async def poll(self) -> None:
        try:
            reply = await self.device.get(f"{self.path}{self.seen}/")
        except OSError:
            self.trouble["failed_polls"] += 1
            return
        if reply.status == 200:
            self.receive(reply.content)
        # 202 is a busy server's "not yet", after which a browser simply asks again.
        elif reply.status != 202:
            self.trouble["refused_polls"] += 1

    async def _keep_connected(self) -> None:
        failures = 0
        while True:
            if self._wire and self.is_connected:
                failures = 0
                await self._wire.closed.wait()
                self.trouble["dropped_sockets"] += 1
            await asyncio.sleep(min(0.5 * 2**failures, 30) * (0.5 + random.random()))
            failures += 1
            await self.connect()

    async def _keep_pinging(self) -> None:
        await asyncio.sleep(PING_SECONDS * random.random())
        while True:
            if self._wire and self.is_connected:
                self._wire.send(b"ping")
            await asyncio.sleep(PING_SECONDS)

    async def _keep_polling(self) -> None:
        while True:
            if self._wire and self.is_connected:
                await self._wire.closed.wait()
            await asyncio.sleep(POLL_SECONDS)
            if not self.is_connected:
                await self.poll()
