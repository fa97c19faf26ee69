"""A phone whose browser has its font at 32 px. The slow tours check every other screen so."""

import pytest
from playwright.sync_api import expect

from tests.characters.games.gold_glory.playing import veteran
from tests.journeys import steps
from tests.journeys.checks import large_letter_faults
from tests.journeys.test_gold_sheet import load


@pytest.mark.slow
def test_sheets_tables_and_rules_reflow(new_page):
    gm, child = (new_page(360, 740, reduced_motion="reduce") for _ in range(2))
    found = []

    def see(page, *addresses):
        for address in addresses or [None]:
            if address:
                page.goto(address)
            found.extend(f"{page.url}: {fault}" for fault in large_letter_faults(page))

    load(child, veteran())
    tabs = child.locator("nav.tabs a").evaluate_all("(links) => links.map((each) => each.href)")
    see(child, *tabs, "/", "/heroes/", "/rules/")
    for game in (steps.DISTANT, steps.GOLD):
        name = steps.join(gm, child, steps.open_table(gm, game))
        steps.tap(steps.place(gm, name), "Call a roll")
        expect(steps.dialog(gm)).to_be_visible()
        see(gm)
        steps.send(gm)
        expect(steps.button(child, "Roll", exact=True)).to_be_visible()
        see(child)
        steps.roll(child)
        expect(gm.get_by_role("log")).to_contain_text("rolled")
        see(gm)
        see(child, None, f"{child.url}sheet/")
    assert not found, "\n".join(found)
