"""A GM and their players at one table, each with a screen."""

import asyncio
import secrets
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from time import perf_counter

from benchmarks.cast import Cast, Person
from benchmarks.client.http import PATIENCE_SECONDS, Device, Form
from benchmarks.client.screen import Screen

TABLES_ARRIVING_AT_ONCE = 5


class Refusal(ConnectionError):
    """The server answered, but not as it does in ordinary play."""


class Party:
    """Each step ends when every screen has it, and raises OSError if one does not."""

    def __init__(self, port: int, cast: Cast) -> None:
        def screen(kind: str, person: Person) -> Screen:
            path = f"/live/{kind}/{person.key}/table/"
            return Screen(Device(port, person.cookie), path, cast.number)

        self.cast, self.gm = cast, screen("gm", cast.gm)
        self.children = [screen("seat", child) for child in cast.children]
        self.screens = [self.gm, *self.children]
        self._turns = 0

    def next_child(self) -> int:
        self._turns += 1
        return self._turns % len(self.children)

    async def call(self, child: int, patience: float = PATIENCE_SECONDS) -> None:
        form = {"seats": self.cast.children[child].key, "once": secrets.token_hex(6)}
        screen, before = self.children[child], self.children[child].called
        await self.tap(self.gm, f"/tables/{self.cast.gm.key}/ask/call/", self.cast.call | form)
        await screen.until(lambda: screen.called != before, patience)

    async def throw(self, child: int) -> float:
        """Seconds from the POST to the dice on the last screen."""
        screen = self.children[child]
        await screen.device.warm()
        began = perf_counter()
        await self.tap(screen, self.roll_path(child, "throw"), {"picked": "yes"})
        self._check_shown(screen.called)
        return max(each.updated_at for each in self.screens) - began

    def _check_shown(self, roll: int) -> None:
        if not all(roll in screen.shown for screen in self.screens):
            raise Refusal("A screen was updated, but not with the dice")

    async def keep(self, child: int) -> None:
        await self.tap(self.children[child], self.roll_path(child, "keep"), {})

    async def roll(self) -> float:
        """The next child's whole turn. Only the throw is timed."""
        child = self.next_child()
        await self.call(child)
        seconds = await self.throw(child)
        await self.keep(child)
        return seconds

    async def tap(self, screen: Screen, path: str, form: Form) -> None:
        reply = await screen.device.tap(path, form)
        if reply.status != 204 or not (number := reply.number):
            raise Refusal(f"A tap was answered with status {reply.status} and no event")
        for each in self.screens:
            await each.reach(number)

    def roll_path(self, child: int, step: str) -> str:
        return f"/seats/{self.cast.children[child].key}/rolls/{self.children[child].called}/{step}/"

    def close(self) -> None:
        self.cast.number = max(screen.seen for screen in self.screens)
        for screen in self.screens:
            screen.close()


def screens_of(parties: Sequence[Party]) -> list[Screen]:
    return [screen for party in parties for screen in party.screens]


def trouble_at(parties: Sequence[Party]) -> Counter[str]:
    return sum((screen.trouble for screen in screens_of(parties)), Counter())


@asynccontextmanager
async def seated(port: int, casts: Sequence[Cast]) -> AsyncIterator[list[Party]]:
    parties = [Party(port, cast) for cast in casts]
    try:
        for first in range(0, len(parties), TABLES_ARRIVING_AT_ONCE):
            arriving = screens_of(parties[first : first + TABLES_ARRIVING_AT_ONCE])
            if not all(await asyncio.gather(*(s.connect(PATIENCE_SECONDS) for s in arriving))):
                raise Refusal("A screen could not open its socket")
            for screen in arriving:
                screen.stay_live()
        yield parties
    finally:
        for party in parties:
            party.close()
