"""A party that plays on through anything, tapping again whenever a tap gets no answer."""

import asyncio
import random
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from benchmarks.cast import Cast
from benchmarks.client.http import Device, Form, Reply
from benchmarks.client.party import Party, Refusal, trouble_at
from benchmarks.client.screen import Screen
from benchmarks.faults.records import Witnessed

PATIENCE_SECONDS = 120
RETRY_SECONDS = 0.2
# So that repeats are tried in every run, however the kills fall.
DOUBLE_TAP_CHANCE = 0.1
# A hero may own several, so one who starts with it can still buy it.
WARE = "healing-potion"
STALE_SHEET, BUSY = 422, 503


async def insist(send: Callable[[], Awaitable[Reply]]) -> tuple[Reply, bool]:
    """The answer, and whether the request had to be sent again to get it."""
    async with asyncio.timeout(PATIENCE_SECONDS):
        was_cut_off = False
        while True:
            with suppress(OSError):
                if (reply := await send()).status != BUSY:
                    return reply, was_cut_off
            was_cut_off = True
            await asyncio.sleep(RETRY_SECONDS)


async def tap_stubbornly(device: Device, path: str, form: Form, taps: Counter[str]) -> None:
    for is_repeat in (False, True) if random.random() < DOUBLE_TAP_CHANCE else (False,):
        reply, was_cut_off = await insist(partial(device.tap, path, form))
        may_be_stale = is_repeat or was_cut_off
        if not reply.number and not (may_be_stale and reply.status in (204, STALE_SHEET)):
            raise Refusal(f"A tap on {path} was answered with status {reply.status} and no event")
        taps["doubled_on_purpose" if is_repeat else "made"] += 1
        taps["retried"] += was_cut_off
        taps["stored_but_never_answered"] += not (is_repeat or reply.number)


class StubbornParty(Party):
    def __init__(self, port: int, cast: Cast) -> None:
        super().__init__(port, cast)
        self.record = Witnessed(cast.gm.key)
        self.taps: Counter[str] = Counter()

    async def play(self, over: asyncio.Event) -> None:
        try:
            while not over.is_set():
                await self._go_on()
        except OSError as error:
            self.record.stuck = repr(error)

    async def _go_on(self) -> None:
        child = self.next_child()
        await self.call(child, PATIENCE_SECONDS)
        self.record.rolls_played += 1
        screen, roll = self.children[child], self.children[child].called
        await self.tap(screen, self.roll_path(child, "throw"), {"picked": "yes"})
        await screen.until(lambda: roll in screen.shown, PATIENCE_SECONDS)
        await self.keep(child)
        if self.cast.game == "gold":
            await self._trade(child)

    async def _trade(self, child: int) -> None:
        person = self.cast.children[child]
        trades = self.record.trades.setdefault(person.key, [])
        deed, line = ("sell", "sold") if len(trades) % 2 else ("buy", "bought")
        path = f"/seats/{person.key}/do/{deed}/?version={person.hero_version + len(trades)}"
        await self.tap(self.children[child], path, {"item": WARE})
        trades.append(line)

    async def tap(self, screen: Screen, path: str, form: Form) -> None:
        """Unlike a benchmark's party, it does not wait for the other screens."""
        await tap_stubbornly(screen.device, path, form, self.taps)
        if not screen.is_connected:
            await screen.poll()

    def witnessed(self) -> Witnessed:
        for screen in self.screens:
            for roll, faces in screen.shown.items():
                self.record.shown.setdefault(roll, set()).update(faces)
        self.record.screens_at = [screen.seen for screen in self.screens]
        self.record.gaps = trouble_at([self])["gaps"]
        return self.record
