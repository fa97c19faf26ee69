"""What has just happened to a hero shows on the phone, and any page of a sheet prints the sheet."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests.characters.games.gold_glory.playing import ready
from tests.journeys import steps
from tests.journeys.test_gold_sheet import load, tap

PHONE = (360, 740)
TO_THE_END = "scrollTo(0, document.body.scrollHeight)"


def test_a_goal_from_low_on_the_list_is_shown_taken_up_and_then_done(new_page):
    page = new_page(*PHONE, reduced_motion="reduce")
    load(page, ready("knight"))
    tap(page, "Goals", "link")
    for title in ("Break the spell on the castle", "Map the Crystal Caves", "Help a ghost"):
        tap(page, f"Take it up {title}")
        expect(steps.button(page, f"I did it! {title}")).to_be_in_viewport(ratio=1)
    tap(page, "I did it! Help a ghost")
    expect(page.get_by_role("heading", name="You did it!")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("game", "dialog", "answers", "news"),
    [
        (steps.GOLD, "award", {"gold": 10}, "You got 10 Gold!"),
        (steps.GOLD, "award", {"gold": 10, "things": "A <hat>"}, "A present for you!"),
        (steps.DISTANT, "talent", {"trait": "burglary", "name": "Juggling"}, "Talent: Juggling"),
    ],
)
def test_a_gift_is_shown_wherever_the_child_is_looking(new_page, game, dialog, answers, news):
    gm, child = new_page(), new_page(*PHONE, reduced_motion="reduce")
    steps.join(gm, child, steps.open_table(gm, game))
    seat, table = steps.key_in(child.url), steps.key_in(gm.url)
    notice = child.locator("#notice, .present").get_by_text(news)
    for path in (f"/seats/{seat}/", f"/seats/{seat}/sheet/"):
        child.goto(path)
        child.evaluate(TO_THE_END)
        expect(notice).to_have_count(0)
        give = reverse("dialog", args=[table, dialog])
        steps.post(gm, f"{give}?seat={seat}", seats=seat, title="Luck", **answers)
        expect(notice).to_be_in_viewport()
        steps.post(gm, reverse("undo", args=[table]))
        expect(notice).to_have_count(0)


@pytest.mark.slow
def test_every_page_of_a_sheet_prints_the_sheet_as_it_is_now(new_page):
    gm, child = new_page(), new_page(*PHONE)
    load(child, ready("knight", gold=100))
    for is_seated in (False, True):
        if is_seated:
            steps.join(gm, child := new_page(*PHONE), steps.open_table(gm, steps.GOLD))
            tap(child, "My sheet", "link")
        (sheet,) = steps.printed(child)
        for name in ("Goals", "Spend Glory", "Ledger", "Shop"):
            tap(child, name, "link")
            assert steps.printed(child) == [sheet]
        steps.button(child, "Sell for").first.click()
        expect(child.locator("#notice")).to_contain_text("Sold for")
        expect(steps.button(child, "Take back")).to_be_visible()
        (after,) = steps.printed(child)
        assert after != sheet
