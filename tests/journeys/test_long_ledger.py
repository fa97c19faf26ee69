"""A child turns the pages of a long ledger while play goes on."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests.contests.games.gold_glory.test_long_ledger import AFTER, BEFORE, rich
from tests.journeys import steps
from tests.journeys.checks import assert_usable
from tests.journeys.test_gold_sheet import load, tap


@pytest.mark.parametrize("size", [(360, 740), (1280, 800)], ids=["phone", "laptop"])
def test_an_older_page_stays_while_a_gift_arrives(new_page, size):
    gm, child = new_page(*size), new_page(*size)
    load(child, rich(123))
    child.goto(steps.open_table(gm, steps.GOLD))
    steps.tap(child, "Ask to join")
    gm.get_by_text("The ledger: nothing was self-given").click()
    tap(gm, BEFORE, "link")
    expect(gm.get_by_text("Goal done: Deed 72")).to_be_visible()
    gm.go_back()
    steps.tap(gm, "Let in")
    tap(child, "Ledger", "link")
    tap(child, BEFORE, "link")
    newest = child.locator(".gold-ledger li").first
    expect(newest).to_contain_text("Deed 72")
    assert_usable(child)

    seat, give = child.url.split("/")[4], reverse("dialog", args=[steps.key_in(gm.url), "award"])
    steps.post(gm, f"{give}?seat={seat}", seats=seat, title="Luck", gold=9)
    expect(child.locator("#notice")).to_contain_text("You got 9 Gold!")
    expect(newest).to_contain_text("Deed 72")
    tap(child, AFTER, "link")
    tap(child, AFTER, "link")
    expect(newest).to_contain_text("Luck")
