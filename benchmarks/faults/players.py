"""A party that plays on through anything, tapping again whenever a tap gets no answer."""

import asyncio
import random
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress

from benchmarks.cast import Cast
from benchmarks.client.http import Reply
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


class StubbornParty(Party):
    def __init__(self, port: int, cast: Cast) -> None:
        super().__init__(port, cast)
        self.record = Witnessed(cast.gm.key)
        self.taps: Counter[str] = Counter()

    async def play(self, over: asyncio.Event) -> None:
        try:
            while not over.is_set():
                await self._turn(self.next_child())
        except OSError as error:
            self.record.stuck = repr(error)

    async def _turn(self, child: int) -> None:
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

    async def tap(self, screen: Screen, path: str, form: Mapping[str, str]) -> None:
        """Unlike a benchmark's party, it does not wait for the other screens."""
        await self._insist(screen, path, form, is_repeat=False)
        if random.random() < DOUBLE_TAP_CHANCE:
            await self._insist(screen, path, form, is_repeat=True)
        if not screen.is_connected:
            await screen.poll()

    async def _insist(
        self, screen: Screen, path: str, form: Mapping[str, str], is_repeat: bool
    ) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            was_cut_off = False
            while not (reply := await self._try(screen, path, form)):
                was_cut_off = True
                await asyncio.sleep(RETRY_SECONDS)
        may_be_stale = is_repeat or was_cut_off
        if not reply.number and not (may_be_stale and reply.status in (204, STALE_SHEET)):
            raise Refusal(f"A tap was answered with status {reply.status} and no event")
        self.taps["doubled_on_purpose" if is_repeat else "made"] += 1
        self.taps["retried"] += was_cut_off
        self.taps["stored_but_never_answered"] += not (is_repeat or reply.number)

    async def _try(self, screen: Screen, path: str, form: Mapping[str, str]) -> Reply | None:
        with suppress(OSError):
            reply = await screen.device.tap(path, form)
            return None if reply.status == BUSY else reply
        return None

    def witnessed(self) -> Witnessed:
        for screen in self.screens:
            for roll, faces in screen.shown.items():
                self.record.shown.setdefault(roll, set()).update(faces)
        self.record.screens_at = [screen.seen for screen in self.screens]
        self.record.gaps = trouble_at([self])["gaps"]
        return self.record
