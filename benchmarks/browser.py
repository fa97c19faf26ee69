"""What a browser meets: the weight of a visit, the wait after a tap, long tasks and layout shift.

It needs Playwright and Chromium. A KB is 1,000 bytes.
"""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from playwright.async_api import Browser, async_playwright

from benchmarks.cast import Wanted
from benchmarks.client.party import Party, seated
from benchmarks.figures import Figures, between, machine, ratio, show
from benchmarks.rig import ROOT, prepare_process, rigged
from benchmarks.rows.bench import in_turn
from benchmarks.visits import weight
from benchmarks.visits.slow_link import slow_link
from benchmarks.visits.tablet import launch, tablet
from benchmarks.visits.tapping import Tapping

SLOWED = 4
# Enough play to fill the log on the page.
EVENTS = 200
PICTURE = {"place": "town", "cast": "mayor", "things": "bell", "caption": "Where is our bell?"}
ROWS = {
    "fast": "two children, with nothing slowed",
    "old": "the same, with the CPU slowed 4 times",
    "slow": "that CPU, on 400 kbit/s with a 400 ms round trip",
    "gzip": "the weight of a visit, for a browser that cannot read Brotli",
}


@asynccontextmanager
async def _table(checkout: Path, game: str) -> AsyncIterator[Party]:
    with rigged(checkout) as rig:
        (cast,) = rig.seed([Wanted(game, events=EVENTS)])
        port = rig.product.start().port
        await rig.wait_for_portraits(cast)
        async with seated(port, [cast]) as (party,):
            # Release 0.1.0 has no pictures, and answers 404.
            shown = await party.gm.device.tap(f"/tables/{cast.gm.key}/ask/picture/", PICTURE)
            assert shown.number or checkout != ROOT, "The picture was not shown."
            yield party


async def _two_children(browser: Browser, party: Party, row: str, taps: int) -> Figures:
    async with AsyncExitStack() as stack:
        tablets, port = [], party.gm.device.port
        for child in party.cast.children[:2]:
            way_in = await stack.enter_async_context(slow_link(port)) if row == "slow" else port
            opening = tablet(browser, way_in, child, SLOWED if row in ("old", "slow") else 1)
            tablets.append(await stack.enter_async_context(opening))
        roller, friend = tablets
        if row == "gzip":
            await roller.page.set_extra_http_headers({"Accept-Encoding": "gzip"})
            return await weight.first_and_later(roller)
        visits = await weight.first_and_later(roller)
        await friend.visit()
        tapping = Tapping(party, roller, {"other": friend})
        await tapping.warm_up()
        for _ in range(taps):
            await tapping.tap()
        return visits | tapping.figures()


async def _side_by_side(browser: Browser, parties: list[Party], taps: int) -> Figures:
    """A roller and one watcher at a time, because every further page competes for the cores."""
    figures: Figures = {}
    for name in ("gms", "other"):
        async with AsyncExitStack() as stack:
            sides = []
            for party in parties:
                port, (child, friend, *_) = party.gm.device.port, party.cast.children
                watching = party.cast.gm if name == "gms" else friend
                openings = (
                    tablet(browser, port, child),
                    tablet(browser, port, watching, 1, name == "gms"),
                )
                roller, watcher = [await stack.enter_async_context(each) for each in openings]
                await asyncio.gather(roller.visit(), watcher.visit())
                sides.append(Tapping(party, roller, {name: watcher}))
                await sides[-1].warm_up()
            for side in in_turn(sides, taps):
                await side.tap()
            ours, theirs = [side.figures() for side in sides]
        for moment in (f"change_on_{name}_screen", f"dice_on_{name}_screen"):
            here, there = ours[moment]["p50_ms"], theirs[moment]["p50_ms"]
            figures[moment] = {"here_ms": here, "there_ms": there, "ratio": ratio(here, there)}
    return figures


async def measure(asked: argparse.Namespace) -> Figures:
    figures: Figures = {"machine": machine()}
    async with (
        _table(ROOT, asked.game) as party,
        async_playwright() as playwright,
        await launch(playwright) as browser,
    ):
        if asked.against:
            async with _table(asked.against.resolve(), asked.game) as other:
                return figures | await _side_by_side(browser, [party, other], asked.taps)
        for row in [name for name in ROWS if getattr(asked, name)] or ROWS:
            figures[row] = await _two_children(browser, party, row, asked.taps)
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, about in ROWS.items():
        parser.add_argument(f"--{name}", action="store_true", help=about)
    parser.add_argument(
        "--against",
        type=Path,
        metavar="CHECKOUT",
        help="time taps in turn with another version, which has its own .venv, and nothing else",
    )
    parser.add_argument("--game", choices=["distant", "gold"], default="distant")
    parser.add_argument("--taps", type=between(1, 100), default=20, metavar="N")
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    asked = parser.parse_args()
    prepare_process()
    show(asyncio.run(measure(asked)), as_json=asked.json)


if __name__ == "__main__":
    main()
