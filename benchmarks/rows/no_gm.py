"""A child's taps in an adventure with no GM, in turn with ordinary rolls at a table."""

import asyncio
from collections import defaultdict
from contextlib import closing
from time import perf_counter

from benchmarks.cast import Person
from benchmarks.client.http import Device
from benchmarks.client.party import Refusal, seated
from benchmarks.client.reader import Page, begin_story, story_key
from benchmarks.client.screen import Screen
from benchmarks.figures import Figures, median_ms, ratio, spread
from benchmarks.rows.bench import SETTLE_SECONDS, Bench, Side

ADVENTURE = "morning-bell"
# About how many of each kind of tap one story has.
TAPS_IN_A_STORY = 10


async def measure(bench: Bench) -> Figures:
    port, stories = bench.rig.product.port, 1 + bench.sizes.repeats // TAPS_IN_A_STORY
    seconds: dict[str, list[float]] = defaultdict(list)
    async with seated(port, bench.casts) as parties:
        await asyncio.sleep(SETTLE_SECONDS)
        table = Side(parties)
        for child in bench.rig.inside("lone_heroes", ["distant"] * stories, list[Person]):
            await _play_through(Device(port, child.cookie), child.key, seconds, table)
    usual = median_ms(table.seconds)
    return {
        name: spread(seconds[tap]) | {"ratio_p50": ratio(median_ms(seconds[tap]), usual)}
        for name, tap in (("step", "go-on"), ("roll", "throw"), ("keep", "keep"))
    } | {"roll_at_a_table": spread(table.seconds), **table.faults()}


async def _play_through(
    device: Device, hero: str, seconds: dict[str, list[float]], table: Side
) -> None:
    """Each tap is timed from its POST to its push, under the last word of its address."""
    key = story_key(await begin_story(device, hero, ADVENTURE))
    with closing(Screen(device, f"/live/storybook/{key}/table/", 0)) as screen:
        await screen.connect()
        while button := Page.of(await device.get(f"/play/{key}/")).next_step:
            began = perf_counter()
            if not (number := (await device.tap(button.address, button.data)).number):
                raise Refusal(f"“{button.label}” did nothing")
            await screen.reach(number)
            seconds[button.address.split("/")[-2]].append(screen.updated_at - began)
            await table.time(table.parties[0].roll)
