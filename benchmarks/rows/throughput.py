"""Most rolls a second. Each busy table taps again as soon as all its screens have the last tap."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from time import perf_counter

from benchmarks.cast import PLAYERS
from benchmarks.client.party import Party
from benchmarks.figures import Figures, ratio
from benchmarks.rows.bench import Bench, Side, in_turn

Step = Callable[[Party, int], Awaitable[object]]


async def measure(bench: Bench) -> Figures:
    async with bench.both_sides() as sides:
        product, floor = sides
        for side in sides:
            await _round(side, _whole_roll)
        figures: Figures = {"busy_tables": len(product.parties)}
        for name, block in (("throws", _throws_alone), ("whole_rolls", _whole_rolls)):
            rounds = [(side, await block(side)) for side in in_turn(sides, 2 * bench.sizes.blocks)]
            ours, least = (_rate([done for by, done in rounds if by is side]) for side in sides)
            figures[f"{name}_a_second"] = {
                "product": ours,
                "floor": least,
                "ratio": ratio(ours, least),
            }
        return figures | product.faults() | {"floor": floor.faults()}


def _rate(rounds: list[tuple[int, float]]) -> float:
    return round(sum(count for count, _ in rounds) / sum(seconds for _, seconds in rounds), 1)


async def _throws_alone(side: Side) -> tuple[int, float]:
    await _round(side, Party.call)
    timed = await _round(side, Party.throw)
    await _round(side, Party.keep)
    return timed


async def _whole_rolls(side: Side) -> tuple[int, float]:
    return await _round(side, _whole_roll)


async def _whole_roll(party: Party, child: int) -> None:
    await party.roll()


async def _round(side: Side, step: Step) -> tuple[int, float]:
    """Every child at every table takes the step. Returns how many did, and in how long."""

    async def succeed(party: Party, child: int) -> bool:
        await step(party, child)
        return True

    async def go_round(party: Party) -> int:
        done = [await side.attempt(partial(succeed, party, child)) for child in range(PLAYERS)]
        return done.count(True)

    began = perf_counter()
    count = sum(await asyncio.gather(*map(go_round, side.parties)))
    return count, perf_counter() - began
