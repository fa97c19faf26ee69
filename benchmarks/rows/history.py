"""A table with a long history, against one with a short one."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from time import perf_counter

from benchmarks.client.party import Party, Refusal, seated
from benchmarks.client.screen import Screen
from benchmarks.figures import Figures, median_ms, ratio
from benchmarks.rows.bench import SETTLE_SECONDS, Bench, Side, in_turn

SHORT = 100
EVENTS_IN_A_ROLL = 4
WARM_UP = 3


async def measure(bench: Bench) -> Figures:
    figures: Figures = {"events": [cast.number for cast in bench.casts]}
    async with seated(bench.rig.product.port, bench.casts) as parties:
        await asyncio.sleep(SETTLE_SECONDS)
        # Rolls go last, because they lengthen the short history.
        steps: dict[str, Callable[[Party], Awaitable[float]]] = {
            "childs_page": lambda party: _page(
                party.children[0], f"/seats/{party.cast.children[0].key}/"
            ),
            "gms_page": lambda party: _page(party.gm, f"/tables/{party.cast.gm.key}/"),
            "reconnect_a_roll_behind": partial(_reconnect, missed=EVENTS_IN_A_ROLL),
            "reconnect_far_behind": partial(_reconnect, missed=SHORT),
            "roll": Party.roll,
        }
        lost = 0
        for name, step in steps.items():
            sides = [Side([party]) for party in parties]
            for side in in_turn(sides, WARM_UP + bench.sizes.repeats):
                await side.time(partial(step, side.parties[0]))
            short, long = (median_ms(side.seconds[WARM_UP:]) for side in sides)
            figures[name] = {"short_ms": short, "long_ms": long, "ratio": ratio(long, short)}
            lost += sum(side.losses.total() for side in sides)
    return figures | {"lost": lost}


async def _page(screen: Screen, path: str) -> float:
    began = perf_counter()
    if (await screen.device.get(path)).status != 200:
        raise Refusal("A page did not load")
    return perf_counter() - began


async def _reconnect(party: Party, missed: int) -> float:
    own = party.children[0]
    again, began = Screen(own.device, own.path, own.seen - missed), perf_counter()
    try:
        await again.connect()
        await again.reach(own.seen)
    finally:
        again.close()
    return again.updated_at - began
