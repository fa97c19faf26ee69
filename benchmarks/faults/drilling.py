"""Kills the server again and again while the tables play."""

import asyncio
import random
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from benchmarks.cast import Cast, Wanted
from benchmarks.client.party import screens_of
from benchmarks.faults.judging import faults
from benchmarks.faults.players import PATIENCE_SECONDS, StubbornParty
from benchmarks.faults.records import Stored, Witnessed
from benchmarks.figures import Figures
from benchmarks.rig import Rig

GAMES = ("distant", "gold")
LONGEST_LIFE_SECONDS = 1.5


@dataclass(frozen=True)
class Drilled:
    kills: int
    tables: list[Witnessed]
    taps: Counter[str]


def drill(rig: Rig, kills: int, tables: int) -> Drilled:
    casts = rig.seed([Wanted(GAMES[place % len(GAMES)]) for place in range(tables)])
    with rig.product:
        return asyncio.run(_play_through(rig, casts, kills))


def report(rig: Rig, drilled: Drilled) -> Figures:
    tables = drilled.tables
    stored = rig.inside("audit", [table.key for table in tables], list[Stored])
    return {
        "kills": drilled.kills,
        "tables": len(tables),
        "screens": sum(len(table.screens_at) for table in tables),
        "rolls_shown": sum(len(table.shown) for table in tables),
        "trades": sum(len(made) for table in tables for made in table.trades.values()),
        "events": sum(table.number for table in stored),
        "taps": dict(drilled.taps),
        "server_errors": rig.server_errors,
        "faults": [fault for pair in zip(tables, stored, strict=True) for fault in faults(*pair)],
    }


async def _play_through(rig: Rig, casts: Sequence[Cast], kills: int) -> Drilled:
    parties, over = [StubbornParty(rig.product.port, cast) for cast in casts], asyncio.Event()
    screens, done = screens_of(parties), 0
    for screen in screens:
        screen.stay_live()
    games = [asyncio.create_task(party.play(over)) for party in parties]
    try:
        while done < kills and not any(game.done() for game in games):
            await _until_play_resumes(parties)
            await asyncio.sleep(LONGEST_LIFE_SECONDS * random.random())
            rig.product.kill()
            done += 1
            await asyncio.to_thread(rig.product.start)
        over.set()
        await asyncio.gather(*games)
        await _until_caught_up(rig, parties)
    finally:
        for party in parties:
            party.close()
    taps: Counter[str] = sum((party.taps for party in parties), Counter())
    return Drilled(done, [party.witnessed() for party in parties], taps)


async def _until_play_resumes(parties: Sequence[StubbornParty]) -> None:
    """A kill proves most when sockets are being pushed to and taps are on their way."""
    screens = screens_of(parties)
    await _until(lambda: 2 * sum(screen.is_connected for screen in screens) >= len(screens))
    before = sum(party.record.rolls_played for party in parties)
    await _until(lambda: sum(party.record.rolls_played for party in parties) > before)


async def _until_caught_up(rig: Rig, parties: Sequence[StubbornParty]) -> None:
    keys = [party.record.key for party in parties]
    stored = await asyncio.to_thread(rig.inside, "audit", keys, list[Stored])
    due = [(s, now.number) for p, now in zip(parties, stored, strict=True) for s in p.screens]
    await _until(lambda: all(screen.seen == number for screen, number in due))


async def _until(holds: Callable[[], bool]) -> None:
    """It gives up quietly, because the report says what did not happen."""
    with suppress(TimeoutError):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not holds():
                await asyncio.sleep(0.02)
