"""Two quick taps do one deed, whatever the first has put under the finger."""

import re

import pytest
from playwright.sync_api import expect

from characters.rules.gold_glory import goals
from characters.rules.gold_glory.awards import Awards
from tests.characters.games.gold_glory.playing import ready
from tests.journeys import steps
from tests.journeys.steps import button, dialog
from tests.journeys.test_gold_sheet import load, tap

# The page's own clock stands still, so that a busy machine cannot spread the two taps apart.
STOP_TIME = ("Animation.setPlaybackRate", {"playbackRate": 0})
START_TIME = ("Animation.setPlaybackRate", {"playbackRate": 1})


def tap_twice(page, control, *, touch=False, leads_to=None):
    """The second tap comes once the page has been redrawn. Returns what was posted."""
    posted, clock = [], page.context.new_cdp_session(page)
    page.on("request", lambda sent: sent.method == "POST" and posted.append(sent.url))
    control.click(trial=True)
    box = control.bounding_box()
    clock.send("Animation.enable")
    clock.send(*STOP_TIME)
    for slip in (0, 6):
        x, y = box["x"] + box["width"] / 2 + slip, box["y"] + box["height"] / 2
        (page.touchscreen.tap if touch else page.mouse.click)(x, y)
        page.wait_for_timeout(250)
        if leads_to:
            page.wait_for_url(leads_to)
        page.wait_for_load_state()
        expect(page.locator(".htmx-request")).to_have_count(0)
    clock.send(*START_TIME)
    return posted.copy()


@pytest.mark.parametrize("touch", [False, True])
def test_on_a_sheet_a_double_tap_is_one_deed_and_a_later_tap_is_another(new_page, touch):
    page = new_page(360, 740, has_touch=touch, reduced_motion="reduce")
    load(page, goals.award(ready("knight"), "A kind dragon", Awards(gold=200, glory=60)))
    tap(page, "Goals", "link")
    for _ in range(3):
        tap(page, "Take it up")
    assert len(tap_twice(page, button(page, "Give up").first, touch=touch)) == 1
    expect(button(page, "Give up")).to_have_count(2)
    tap(page, "Give up")
    expect(button(page, "Give up")).to_have_count(1)
    for tab, deed in [("Goals", "I did it!"), ("Spend Glory", "Get it for"), ("Goals", "Pay 25")]:
        tap(page, tab, "link")
        assert len(tap_twice(page, button(page, deed).first, touch=touch)) == 1, deed
    page.goto(page.url.replace("/goals/", "/ledger/"))
    assert len(tap_twice(page, button(page, "Take back").first, touch=touch)) == 1


def test_a_double_tap_answers_one_question_but_counts_twice_on_a_stepper(new_page):
    page = new_page(360, 740, reduced_motion="reduce")
    page.goto("/heroes/new/")
    # This is a plain form, so the second tap lands on another page.
    assert len(tap_twice(page, button(page, steps.DISTANT), leads_to="**/build/*/")) == 1
    assert len(tap_twice(page, button(page, "Lost Heir"))) == 1
    page.goto("/heroes/new/")
    for name in (steps.GOLD, "Make my own"):
        tap(page, name)
    assert len(tap_twice(page, button(page, "More Might"))) == 2


def test_at_a_table_a_double_tap_undoes_one_step_and_sends_no_dialog(new_page):
    gm, child = (new_page(reduced_motion="reduce") for _ in range(2))
    name = steps.join(gm, child, steps.open_table(gm))
    assert tap_twice(gm, button(gm, "Call a roll")) == []
    expect(dialog(gm)).to_be_visible()
    steps.send(gm)
    steps.roll(child)
    steps.keep(child)
    expect(gm.get_by_role("log")).to_contain_text("rolled")
    expect(steps.place(gm, name)).not_to_contain_text("Keep it for them")
    assert len(tap_twice(gm, button(gm, "Undo"))) == 1
    expect(gm.get_by_role("log").get_by_text("was taken back")).to_have_count(1)


def test_on_a_slow_link_a_form_is_not_sent_again_while_it_is_on_its_way(new_page):
    gm, held = new_page(reduced_motion="reduce"), []
    steps.open_table(gm)
    gm.route("**/pause/", lambda route: held.append(route))
    for _ in range(2):
        steps.tap(gm, "Pause")
    held[0].continue_()
    expect(gm.locator("header form.htmx-request")).to_have_count(0)
    expect(gm.get_by_role("log")).to_contain_text(re.compile("pause", re.I))
    assert len(held) == 1
