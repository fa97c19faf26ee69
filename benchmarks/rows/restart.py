"""Every screen comes back at once to a restarted server, having missed a roll.

They are held until the server is up, so the browser's growing waits do not spread them out.
"""

import asyncio
from time import perf_counter

from benchmarks.client.party import Party, screens_of, seated, trouble_at
from benchmarks.client.screen import Screen
from benchmarks.figures import Figures, spread
from benchmarks.rows.bench import Bench

PATIENCE_SECONDS = 120


async def measure(bench: Bench) -> Figures:
    rig, server = bench.rig, bench.rig.product
    async with seated(server.port, bench.casts):
        server.stop()
    numbers = rig.inside("roll_unseen", bench.casts, list[int])
    errors = rig.server_errors
    server.start()
    parties, began = [Party(server.port, cast) for cast in bench.casts], perf_counter()
    try:
        behind = [(s, n) for party, n in zip(parties, numbers, strict=True) for s in party.screens]
        back = await asyncio.gather(*(_comes_back(screen, number) for screen, number in behind))
        caught_up = [s.updated_at - began for (s, _), ok in zip(behind, back, strict=True) if ok]
    finally:
        for party in parties:
            party.close()
    trouble = trouble_at(parties)
    # A poll and a socket may both bring the same news. The browser drops the second.
    del trouble["repeats"]
    return {
        "screens": len(screens_of(parties)),
        "lost": back.count(False),
        "errors": trouble.total() + rig.server_errors - errors,
        "trouble": dict(trouble),
        "last_caught_up_s": round(max(caught_up, default=0), 2),
        "caught_up": spread(caught_up),
    }


async def _comes_back(screen: Screen, number: int) -> bool:
    screen.stay_live()
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            await screen.reach(number, PATIENCE_SECONDS)
            while not screen.is_connected:
                await asyncio.sleep(0.25)
    except TimeoutError:
        return False
    return bool(screen.shown)
