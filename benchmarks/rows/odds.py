"""The exact odds of a contest that a whole club shares."""

from benchmarks.figures import Figures
from benchmarks.rows.bench import Bench

HEROES = 24


async def measure(bench: Bench) -> Figures:
    return bench.rig.inside("odds", (bench.casts[0], bench.sizes.repeats), Figures)
