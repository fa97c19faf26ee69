"""The story so far at a table with a long history, against one with a tenth of it."""

from benchmarks.cast import Cast
from benchmarks.figures import Figures
from benchmarks.rows.bench import Bench
from benchmarks.rows.growth import growth, page

EVENTS_IN_AN_EVENING = 250


async def measure(bench: Bench) -> Figures:
    casts, most, figures = bench.casts, bench.sizes.events, Figures()
    for name, a_day in (("many_days", EVENTS_IN_AN_EVENING), ("one_day", 2 * most)):
        tables = list(zip(casts, (most // 10, most), strict=True))
        casts = bench.rig.inside("long_story", (tables, a_day), list[Cast])
        gms = [cast.gm for cast in casts]
        figures[name] = await growth(bench, gms, page("/tables/{key}/story/"))
    return {"events": [cast.number for cast in casts]} | figures
