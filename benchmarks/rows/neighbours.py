"""A roll at one table, while the GM of a club of 24 does something heavy at another."""

import asyncio
import random
import secrets
from collections.abc import Awaitable, Callable
from functools import partial
from time import perf_counter

from benchmarks.client.party import Party, Refusal, seated
from benchmarks.figures import Figures, median_ms, ratio
from benchmarks.rows.bench import SETTLE_SECONDS, Bench, Side, in_turn

# The throw is sent just after the chore, which is the worst moment.
HEAD_START_SECONDS = 0.002
WARM_UP = 2
Chore = Callable[[], Awaitable[object]]


async def measure(bench: Bench) -> Figures:
    figures: Figures = {"lost": 0}
    async with seated(bench.rig.product.port, bench.casts) as (table, distant, gold):
        await asyncio.sleep(SETTLE_SECONDS)
        chores = {
            "previews_odds": partial(_preview, distant, random.Random(1)),
            "prints": partial(_print, gold),
            "undoes_an_award": partial(_undo_award, gold),
        }
        for name, prepare in chores.items():
            alone, beside, spent = Side([table]), Side([table]), list[float]()
            for side in in_turn((alone, beside), WARM_UP + bench.sizes.repeats):
                await side.time(
                    table.roll if side is alone else partial(_roll_beside, table, prepare, spent)
                )
            quiet, busy = (median_ms(side.seconds[WARM_UP:]) for side in (alone, beside))
            figures[name] = {
                "chore_ms": median_ms(spent[WARM_UP:]),
                "roll_alone_ms": quiet,
                "roll_beside_ms": busy,
                "ratio": ratio(busy, quiet),
            }
            figures["lost"] += alone.losses.total() + beside.losses.total()
    return figures


async def _roll_beside(
    table: Party, prepare: Callable[[], Awaitable[Chore]], spent: list[float]
) -> float:
    chore, child = await prepare(), table.next_child()
    await table.call(child)

    async def work() -> None:
        began = perf_counter()
        await chore()
        spent.append(perf_counter() - began)

    async def throw() -> float:
        await asyncio.sleep(HEAD_START_SECONDS)
        return await table.throw(child)

    _, seconds = await asyncio.gather(work(), throw())
    await table.keep(child)
    return seconds


async def _preview(club: Party, chance: random.Random) -> Chore:
    """The terms vary, so that few of the odds are remembered."""
    terms = {"difficulty": str(chance.randint(5, 30)), "modifier": str(chance.randint(-5, 5))}
    form = {**club.cast.call, **terms, "kind": "extended", "seats": _everyone(club)}
    path = f"/tables/{club.cast.gm.key}/ask/call/preview/"

    async def chore() -> None:
        if b"%" not in (await club.gm.device.tap(path, form)).content:
            raise Refusal("A preview showed no odds")

    return chore


async def _print(club: Party) -> Chore:
    async def chore() -> None:
        if (await club.gm.device.get(f"/tables/{club.cast.gm.key}/paper/")).status != 200:
            raise Refusal("The sheets did not load")

    return chore


async def _undo_award(club: Party) -> Chore:
    desk = f"/tables/{club.cast.gm.key}"
    award = {"gold": "10", "title": "A gift", "once": secrets.token_hex(6)}
    await club.tap(club.gm, f"{desk}/ask/award/", {**award, "seats": _everyone(club)})

    async def chore() -> None:
        if not (number := (await club.gm.device.tap(f"{desk}/undo/")).number):
            raise Refusal("Nothing was undone")
        for screen in club.screens:
            await screen.reach(number)

    return chore


def _everyone(club: Party) -> list[str]:
    return [child.key for child in club.cast.children]
