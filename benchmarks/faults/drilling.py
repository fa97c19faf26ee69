"""Kills the server again and again while the tables play."""

import asyncio
import random
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from benchmarks.cast import Person, Wanted
from benchmarks.client.party import screens_of
from benchmarks.faults.adventurers import AdventuringParty, LoneReader
from benchmarks.faults.judging import faults
from benchmarks.faults.players import PATIENCE_SECONDS, StubbornParty
from benchmarks.faults.records import Stored, Witnessed
from benchmarks.figures import Figures
from benchmarks.rig import Rig

GAMES = ("distant", "gold")
LONGEST_LIFE_SECONDS = 1.5
HEROES_IN_AN_ADVENTURE = 2


@dataclass(frozen=True)
class Drilled:
    kills: int
    tables: list[Witnessed]
    taps: Counter[str]


def drill(rig: Rig, kills: int, tables: int) -> Drilled:
    """Besides the `tables` of free play, each game has a GM's adventures, and some with no GM."""
    free = [Wanted(GAMES[place % len(GAMES)]) for place in range(tables)]
    casts = rig.seed([*free, *(Wanted(game, HEROES_IN_AN_ADVENTURE) for game in GAMES)])
    heroes = {game: rig.inside("lone_heroes", [game] * kills, list[Person]) for game in GAMES}
    with rig.product:
        port = rig.product.port
        parties = [StubbornParty(port, cast) for cast in casts[:tables]]
        parties += [AdventuringParty(port, cast) for cast in casts[tables:]]
        readers = [LoneReader(port, game, heroes[game]) for game in GAMES]
        return asyncio.run(_play_through(rig, parties, readers, kills))


def report(rig: Rig, drilled: Drilled) -> Figures:
    tables = drilled.tables
    stored = rig.inside("audit", [table.key for table in tables], list[Stored])
    return {
        "kills": drilled.kills,
        "tables": sum(bool(table.screens_at) for table in tables),
        "stories_with_no_gm": sum(not table.screens_at for table in tables),
        "screens": sum(len(table.screens_at) for table in tables),
        "rolls_shown": sum(len(table.shown) for table in tables),
        "trades": sum(len(made) for table in tables for made in table.trades.values()),
        "scenes": sum(table.event_kinds.get("page", 0) for table in stored),
        "outcomes": sum(table.event_kinds.get("outcome", 0) for table in stored),
        "prizes": sum(len(won) for table in stored for won in table.prizes.values()),
        "events": sum(table.number for table in stored),
        "taps": dict(drilled.taps),
        "server_errors": rig.server_errors,
        "faults": [fault for pair in zip(tables, stored, strict=True) for fault in faults(*pair)],
    }


async def _play_through(
    rig: Rig, parties: Sequence[StubbornParty], readers: Sequence[LoneReader], kills: int
) -> Drilled:
    players: list[StubbornParty | LoneReader] = [*parties, *readers]
    screens, over, done = screens_of(parties), asyncio.Event(), 0
    for screen in screens:
        screen.stay_live()
    games = [asyncio.create_task(each.play(over)) for each in players]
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
    taps: Counter[str] = sum((each.taps for each in players), Counter())
    stories = [story for reader in readers for story in reader.stories]
    return Drilled(done, [*(party.witnessed() for party in parties), *stories], taps)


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
