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
    # For each screen, what it went through at each throw.
    throws: dict[str, list[Figures]] = field(default_factory=lambda: defaultdict(list))

    async def warm_up(self) -> None:
        await self.tap()
        self.seconds.clear()
        self.throws.clear()

    async def tap(self) -> None:
        await self.party.call(0)
        roll, screens = self.party.children[0].called, {"own": self.roller, **self.others}
        button = self.roller.page.locator(f'[data-call="{roll}"] .roll')
        await button.scroll_into_view_if_needed()
        box = await button.bounding_box()
        assert box
        for tablet in screens.values():
            await tablet.page.evaluate(_BEFORE_THE_TAP)
        await asyncio.sleep(READING_SECONDS)
        # Nothing is asked of any page meanwhile, because that would take time from it.
        await self.roller.page.mouse.click(
            box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        )
        await asyncio.sleep(LOOKING_SECONDS)
        moments = {"tap_shows_response": await self.roller.watched("response")}
        for name, tablet in screens.items():
            moments[f"change_on_{name}_screen"] = await tablet.watched(f"changed[{roll}]")
            moments[f"dice_on_{name}_screen"] = await tablet.watched(f"dice[{roll}]")
            self.throws[name].append(await tablet.page.evaluate("watched"))
        tapped = await self.roller.watched("tap")
        for name, moment in moments.items():
            self.seconds[name].append((moment - tapped) / 1000)
        await self.party.keep(0)

    def figures(self) -> Figures:
        """A "change" is in the page, and "dice" are in a frame that has been drawn."""
        times = {name: spread(each) for name, each in self.seconds.items()}
        return times | {f"{name}_screen": _worst(each) for name, each in self.throws.items()}


def _worst(throws: list[Figures]) -> Figures:
    """From the tap until the dice are at rest."""
    return {
        "tasks_over_50_ms": [task for each in throws for task in each["tasks"]],
        "most_layout_shift": round(max(each["shift"] for each in throws), 4),
        "most_moved_by_own_tap": round(max(each["shiftAfterInput"] for each in throws), 4),
        "moved": sorted({part for each in throws for part in each["moved"]}),
    }


# A GM's keyboard is left on the link that called the roll. What the call itself moved is forgotten.
_BEFORE_THE_TAP = """() => {
  document.querySelector("[id^=call-]")?.focus();
  const nothing = { shift: 0, shiftAfterInput: 0, moved: [], tasks: [] };
  setTimeout(() => Object.assign(watched, nothing), 500);
}"""
