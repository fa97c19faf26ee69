"""An evening of Gold & Glory, from a new hero to their printed sheet."""

import re

from playwright.sync_api import expect

from tests.journeys import steps
from tests.journeys.checks import assert_usable
from tests.journeys.steps import button, dialog, send

GOAL = "Map the Crystal Caves"


def tap(page, name, **options):
    steps.tap(page, name, **options)
    expect(page.locator(".htmx-request")).to_have_count(0)
    page.wait_for_load_state()


def build_a_sneak(child):
    """Agility 5 and Sneak 1."""
    for name in ("Make a hero", "Make my own", *["More Might", "More Agility", "More Heart"] * 5):
        tap(child, name)
    tap(child, "Next")
    for name in (*["More Fight", "More Talk", "More Heal"] * 2, "More Sneak", "More Lore"):
        tap(child, name)
    for name in ("Next", "Parry", "Pounce", "Next", "Sneak", "Locks", "Next"):
        tap(child, name)
    child.get_by_role("textbox").fill("Pip")
    for name in ("Next", "Done"):
        tap(child, name)


def sneak_with_real_dice(gm, child):
    steps.call(gm, "Pip", "Sneak")
    expect(button(child, "Roll", exact=True)).to_be_in_viewport()
    tap(child, "Use real dice")
    steps.enter_dice(child, lambda count: [4, 4, 3, 1, 2])


def test_a_hero_is_built_plays_for_a_goal_grows_and_is_printed(new_page):
    gm = new_page(reduced_motion="reduce", color_scheme="dark")
    child = new_page(320, 640, reduced_motion="reduce")
    invite = steps.open_table_by_tapping(gm, steps.GOLD)
    steps.set_option(gm, "Children may tap in real dice")
    child.goto(invite)
    build_a_sneak(child)
    tap(child, "Ask to join")
    expect(gm.get_by_text("nothing was self-given")).to_be_visible()
    steps.let_in(gm, child)

    tap(gm, "Offer a goal")
    dialog(gm).get_by_text("Ideas").click()
    tap(gm, GOAL)
    dialog(gm).get_by_text("Other amounts").click()
    dialog(gm).get_by_label("Glory instead").fill("7")
    assert_usable(gm)
    send(gm, "Offer it")
    board = child.get_by_role("region", name="Goals")
    expect(board).to_contain_text(re.compile(rf"{GOAL}\s+100 Gold\s+7 Glory"))
    tap(child, "Take it up")
    expect(gm.get_by_role("region", name="Goals")).to_contain_text("Taken up")

    child.get_by_role("log").scroll_into_view_if_needed()
    steps.call(gm, "Pip", "Fight")
    expect(button(child, "Roll", exact=True)).to_be_in_viewport()
    assert_usable(gm, child)
    steps.roll(child)
    for page in (gm, child):
        expect(page.get_by_role("status").locator(".die")).to_have_count(5)
    steps.keep(child)
    sneak_with_real_dice(gm, child)
    for page in (gm, child):
        expect(page.get_by_role("status").locator(".verdict")).to_have_text("Critical miss")
        expect(page.get_by_role("status").locator(".die.hit")).to_have_count(0)
    expect(child.get_by_role("status").locator(".verdict")).to_be_in_viewport()
    steps.keep(child)

    tap(gm, f"Complete {GOAL}")
    send(gm, "Pay them")
    expect(child.get_by_role("heading", name="Goal done!")).to_be_in_viewport()
    gm.get_by_text("Feast, rewards and rest").click()
    tap(gm, "Call a Feast")
    expect(button(child, "Pay 25 Gold for 1 Glory")).to_be_in_viewport()
    assert_usable(gm, child)
    tap(child, "Pay 25 Gold for 1 Glory")
    expect(steps.place(gm, "Pip")).to_contain_text(re.compile(r"175 Gold\s+8 Glory"))
    tap(gm, "End the Feast")

    table = child.url
    tap(child, "Spend Glory")
    child.get_by_text("See all the rest").click()
    lesson = child.get_by_role("listitem").filter(has_text="Sneak will hit on 4, 5 or 6")
    lesson.get_by_role("button").first.click()
    expect(steps.place(gm, "Pip")).to_contain_text("0 Glory")
    child.goto(table)
    sneak_with_real_dice(gm, child)
    expect(child.get_by_role("status").locator(".verdict")).to_have_text("Success")
    expect(gm.get_by_role("status").locator(".die.hit")).to_have_count(2)
    steps.keep(child)

    tap(child, "My sheet")
    expect(
        button(child, "Print").or_(child.get_by_role("link", name="Print")).first
    ).to_be_visible()
    (paper,) = steps.printed(child)
    assert all(words in paper for words in ("Pip", "Sneak", "175"))
