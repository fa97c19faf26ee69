"""My heroes on a device with many deleted heroes, against one with a few."""

from benchmarks.cast import Person
from benchmarks.figures import Figures
from benchmarks.rows.bench import Bench
from benchmarks.rows.growth import growth, page

FEW = 10


async def measure(bench: Bench) -> Figures:
    deleted = [FEW, bench.sizes.events // 10]
    people = bench.rig.inside("deleted_heroes", deleted, list[Person])
    return {"deleted": deleted} | await growth(bench, people, page("/heroes/"))
