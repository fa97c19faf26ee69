"""One table, with the server otherwise idle."""

from math import ceil

from benchmarks.figures import Figures
from benchmarks.rows.bench import Bench, compared, in_turn

# Two turns for each child.
BLOCK = 12


async def measure(bench: Bench) -> Figures:
    async with bench.both_sides() as (product, floor):
        for side in (product, floor):
            for _ in range(BLOCK):
                await side.attempt(side.parties[0].roll)
        for side in in_turn((product, floor), ceil(bench.sizes.rolls / BLOCK)):
            for _ in range(BLOCK):
                await side.time(side.parties[0].roll)
        return compared(product, floor)
