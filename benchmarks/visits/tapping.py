"""From a tap on Roll to the frame that first shows the dice, on two browsers."""

import asyncio

from benchmarks.client.party import Party
from benchmarks.figures import Figures, spread
from benchmarks.visits.tablet import Tablet

# A child reads the call before tapping, and by then both pages are at rest.
READING_SECONDS = 0.7


async def time_taps(party: Party, roller: Tablet, friend: Tablet, taps: int) -> Figures:
    """The roller is the party's first child. The first tap warms up, and is not counted."""
    timings = [await _tap(party, roller, friend) for _ in range(1 + taps)][1:]
    return {name: spread([each[name] for each in timings]) for name in timings[0]}


async def _tap(party: Party, roller: Tablet, friend: Tablet) -> dict[str, float]:
    await party.call(0)
    roll = party.children[0].called
    button = roller.page.locator(f'[data-call="{roll}"] .roll')
    await button.wait_for()
    await asyncio.sleep(READING_SECONDS)
    await button.click()
    moments = {
        "dice_on_other_screen": await friend.watched(f"dice[{roll}]"),
        "dice_on_own_screen": await roller.watched(f"dice[{roll}]"),
        "tap_shows_response": await roller.watched("response"),
    }
    tapped = await roller.watched("tap")
    await party.keep(0)
    return {name: (moment - tapped) / 1000 for name, moment in moments.items()}
