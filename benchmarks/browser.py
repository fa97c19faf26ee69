"""What a child's browser meets: the weight of a visit, layout shift, and the wait after a tap.

It needs Playwright and Chromium. "slow" is the CPU slowed 4 times, on slow 3G (400 kbit/s and a
400 ms round trip), for both children. A KB is 1,000 bytes.
"""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import asyncio
from contextlib import AsyncExitStack

from playwright.async_api import Browser, async_playwright

from benchmarks.cast import Wanted
from benchmarks.client.party import Party, seated
from benchmarks.figures import Figures, between, machine, show
from benchmarks.rig import Rig, prepare_process, rigged
from benchmarks.visits import tapping, weight
from benchmarks.visits.slow_link import slow_link
from benchmarks.visits.tablet import launch, tablet

SLOWED = 4
# Enough play to fill the log on the page.
EVENTS = 200
PICTURE = {"place": "town", "cast": "mayor", "things": "bell", "caption": "Where is our bell?"}


async def measure(rig: Rig, game: str, taps: int) -> Figures:
    figures: Figures = {"machine": machine()}
    (cast,) = rig.seed([Wanted(game, events=EVENTS)])
    port = rig.product.start().port
    await rig.wait_for_portraits(cast)
    async with (
        seated(port, [cast]) as (party,),
        async_playwright() as playwright,
        await launch(playwright) as browser,
    ):
        await party.tap(party.gm, f"/tables/{cast.gm.key}/ask/picture/", PICTURE)
        figures["fast"] = await _two_children(browser, party, port, taps, is_slow=False)
        figures["slow"] = await _two_children(browser, party, port, taps, is_slow=True)
    return figures


async def _two_children(
    browser: Browser, party: Party, port: int, taps: int, is_slow: bool
) -> Figures:
    async with AsyncExitStack() as stack:
        tablets = []
        for child in party.cast.children[:2]:
            way_in = await stack.enter_async_context(slow_link(port)) if is_slow else port
            opening = tablet(browser, way_in, child, SLOWED if is_slow else 1)
            tablets.append(await stack.enter_async_context(opening))
        roller, friend = tablets
        visits = await weight.first_and_later(roller)
        await friend.visit()
        return visits | await tapping.time_taps(party, roller, friend, taps)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=["distant", "gold"], default="distant")
    parser.add_argument("--taps", type=between(1, 100), default=20, metavar="N")
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    asked = parser.parse_args()
    prepare_process()
    with rigged() as rig:
        show(asyncio.run(measure(rig, asked.game, asked.taps)), as_json=asked.json)


if __name__ == "__main__":
    main()
