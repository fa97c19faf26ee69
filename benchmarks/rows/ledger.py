"""A hero of Gold & Glory with a long ledger, against one with a short one."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from time import perf_counter

from benchmarks.client.party import Party, Refusal, seated
from benchmarks.client.screen import Screen
from benchmarks.figures import Figures, median_ms, ratio
from benchmarks.rows.bench import SETTLE_SECONDS, Bench, Side, in_turn
from characters.rules.gold_glory.numbers import MOST_LINES

SHORT = 50
WARM_UP = 3
WARE = "healing-potion"
# The place of the child whose ledger it is.
OWNER = 0


async def measure(bench: Bench) -> Figures:
    turns = WARM_UP + bench.sizes.repeats
    lines = [SHORT, min(MOST_LINES - 2 * turns, bench.sizes.events)]
    keys = [cast.children[OWNER].key for cast in bench.casts]
    bench.rig.inside("ledger", dict(zip(keys, lines, strict=True)), type(None))
    figures: Figures = {"lines": lines}
    async with seated(bench.rig.product.port, bench.casts) as parties:
        await asyncio.sleep(SETTLE_SECONDS)
        # Purchases go last, because they lengthen the short ledger.
        steps: dict[str, Callable[[Party], Awaitable[float]]] = {
            "page": _page,
            "roll": _roll,
            "purchase": partial(_trade, page="shop"),
            "purchase_with_ledger_open": partial(_trade, page="ledger"),
        }
        lost = 0
        for name, step in steps.items():
            sides = [Side([party]) for party in parties]
            for side in in_turn(sides, turns):
                await side.time(partial(step, side.parties[0]))
            short, long = (median_ms(side.seconds[WARM_UP:]) for side in sides)
            figures[name] = {"short_ms": short, "long_ms": long, "ratio": ratio(long, short)}
            lost += sum(side.losses.total() for side in sides)
    return figures | {"lost": lost}


async def _page(party: Party) -> float:
    path, began = f"/seats/{party.cast.children[OWNER].key}/sheet/ledger/", perf_counter()
    if (await party.children[OWNER].device.get(path)).status != 200:
        raise Refusal("The Ledger did not load")
    return perf_counter() - began


async def _roll(party: Party) -> float:
    await party.call(OWNER)
    seconds = await party.throw(OWNER)
    await party.keep(OWNER)
    return seconds


async def _trade(party: Party, page: str) -> float:
    """Seconds from the POST to the last screen, with `page` open. It buys and sells in turn."""
    owner, own = party.cast.children[OWNER], party.children[OWNER]
    # A new hero's version is 1.
    deed = "buy" if owner.hero_version % 2 else "sell"
    path = f"/seats/{owner.key}/do/{deed}/?version={owner.hero_version}"
    sheet = Screen(own.device, f"/live/seat/{owner.key}/{page}/", own.seen)
    screens = [sheet, *party.screens]
    try:
        await sheet.connect()
        await own.device.warm()
        began = perf_counter()
        if not (number := (await own.device.tap(path, {"item": WARE})).number):
            raise Refusal("A purchase or a sale was refused")
        for screen in screens:
            await screen.reach(number)
    finally:
        sheet.close()
    owner.hero_version += 1
    return max(screen.updated_at for screen in screens) - began
