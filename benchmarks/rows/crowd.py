"""Many tables, each with a roll every few seconds. All the sockets of both sides stay open."""

import asyncio
import random
from functools import partial
from time import perf_counter

from benchmarks.cast import SCREENS
from benchmarks.client.party import Party
from benchmarks.figures import Figures
from benchmarks.rows.bench import Bench, Side, compared, in_turn


async def measure(bench: Bench) -> Figures:
    sizes = bench.sizes
    async with bench.both_sides() as (product, floor):
        late = 0
        for side in in_turn((product, floor), sizes.blocks):
            # The same seed for both, so that their tables collide at the same moments.
            chance, now = random.Random(len(side.seconds)), perf_counter()
            starts = {party: now + sizes.every * chance.random() for party in side.parties}
            plays = (_play(bench, side, party, start) for party, start in starts.items())
            behind = sum(await asyncio.gather(*plays))
            late += behind if side is product else 0
        return {
            "sockets": len(product.parties) * SCREENS,
            "rolls_a_second_offered": round(len(product.parties) / sizes.every, 1),
            # If any are, the server fell behind, and so bore less than the load on offer.
            "rolls_that_overran": late,
            **compared(product, floor),
        }


async def _play(bench: Bench, side: Side, party: Party, start: float) -> int:
    every, late = bench.sizes.every, 0
    for turn in range(bench.sizes.crowd_rolls):
        await side.time(partial(_paced_roll, party, start + turn * every, every / 3))
        late += perf_counter() > start + (turn + 1) * every
    return late


async def _paced_roll(party: Party, start: float, pause: float) -> float:
    child = party.next_child()
    await _sleep_until(start)
    await party.call(child)
    await _sleep_until(start + pause)
    seconds = await party.throw(child)
    await _sleep_until(start + 2 * pause)
    await party.keep(child)
    # With a thousand tables, connections left open would use up this process's files.
    for screen in (party.gm, party.children[child]):
        screen.device.close()
    return seconds


async def _sleep_until(moment: float) -> None:
    await asyncio.sleep(max(0, moment - perf_counter()))
