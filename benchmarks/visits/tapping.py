"""From a tap on Roll to the dice, on the roller's browser and on the others'."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass, field

from benchmarks.client.party import Party
from benchmarks.figures import Figures, spread
from benchmarks.visits.tablet import Tablet

# A child reads the call before tapping, and by then every page is at rest.
READING_SECONDS = 0.7
# Long enough for the dice to stop tumbling.
LOOKING_SECONDS = 1.2


@dataclass
class Tapping:
    """The roller is the party's first child. `others` are named as their figures should be."""

    party: Party
    roller: Tablet
    others: dict[str, Tablet]
    seconds: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))

    @property
    def screens(self) -> dict[str, Tablet]:
        return {"own": self.roller, **self.others}

    async def warm_up(self) -> None:
        """One tap that is not counted. Nor is anything that the pages have done so far."""
        await self.tap()
        await asyncio.sleep(READING_SECONDS)
        self.seconds.clear()
        for tablet in self.screens.values():
            await tablet.page.evaluate("Object.assign(watched, {shift: 0, moved: [], tasks: []})")

    async def tap(self) -> None:
        await self.party.call(0)
        roll = self.party.children[0].called
        button = self.roller.page.locator(f'[data-call="{roll}"] .roll')
        # A GM's keyboard is left on the link that called the roll.
        for tablet in self.others.values():
            await tablet.page.evaluate("document.querySelector('[id^=call-]')?.focus()")
        await button.scroll_into_view_if_needed()
        box = await button.bounding_box()
        assert box
        await asyncio.sleep(READING_SECONDS)
        # Nothing is asked of any page meanwhile, because that would take time from it.
        await self.roller.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        await asyncio.sleep(LOOKING_SECONDS)
        moments = {"tap_shows_response": await self.roller.watched("response")}
        for name, tablet in self.screens.items():
            moments[f"change_on_{name}_screen"] = await tablet.watched(f"changed[{roll}]")
            moments[f"dice_on_{name}_screen"] = await tablet.watched(f"dice[{roll}]")
        tapped = await self.roller.watched("tap")
        for name, moment in moments.items():
            self.seconds[name].append((moment - tapped) / 1000)
        await self.party.keep(0)

    async def figures(self) -> Figures:
        """A "change" is in the page, and "dice" are in a frame that has been drawn."""
        play = {name: await tablet.page.evaluate(_IN_PLAY) for name, tablet in self.screens.items()}
        return {name: spread(each) for name, each in self.seconds.items()} | {"in_play": play}


_IN_PLAY = """({
  tasks_over_50_ms: watched.tasks,
  layout_shift: Number(watched.shift.toFixed(4)),
  moved: [...new Set(watched.moved)],
})"""
