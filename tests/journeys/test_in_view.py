"""What is needed next is in view: beside an adventure's foes, under a hint, in a club of 24."""

import pytest
from playwright.sync_api import expect

from tests.contests.adventures.kit import PIE
from tests.journeys import steps
from tests.journeys.checks import faults
from tests.journeys.steps import button, post, tap
from tests.journeys.test_every_screen import BUILDER
from tests.journeys.test_every_screen_of_a_club import CLUB

DESKS = ((640, 720), (1280, 800))
SCREENS = ((320, 640), (768, 900), (1280, 800))


def in_view(sizes, *things):
    page = things[0].page
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        for thing in things:
            expect(thing).to_be_visible()
            page.evaluate("scrollTo(0, 0)")
            expect(thing).to_be_in_viewport(ratio=0.99)


def open_a_club(new_page, game):
    gm, child = new_page(reduced_motion="reduce"), new_page(reduced_motion="reduce")
    steps.join(gm, child, steps.open_table(gm, game))
    desk = gm.url
    gm.goto("/")
    for _ in range(CLUB - 1):
        post(gm, f"{desk}ask/ready-made/")
    gm.goto(desk)
    return gm, child


def test_the_gm_can_read_the_adventure_all_through_an_obstacle(new_page):
    gm, child = new_page(reduced_motion="reduce"), new_page()
    invite = steps.open_table(gm, steps.GOLD)
    tap(gm, "Load the adventure")
    steps.join(gm, child, invite)
    scene = PIE.scene("mushrooms")
    for id in ("goal", "crumbs", "way"):
        tap(gm.get_by_role("region", name=PIE.scene(id).title), "Leave this scene out")
    panel = gm.get_by_role("region", name=scene.title)
    tap(panel, "Start", exact=True)
    words = [panel.get_by_text(scene.meanwhile), panel.locator(".outcomes")]
    in_view(DESKS, *words, gm.get_by_role("heading", name="The party picks a way in"))

    tap(child, "Scare them off")
    steps.roll(child)
    in_view(DESKS, *words, gm.locator(".stage .verdict"))
    steps.keep(child)
    in_view(DESKS, *words, gm.locator(".encounter .verdict"))


def ask_for_the_longest_hint(gm, child):
    """The hero has been called, and now throws nothing but sixes."""
    gm.locator(".place .cue").click()
    tap(steps.dialog(gm), "Add it yourself")
    tap(child, "Use real dice")
    steps.enter_dice(child, lambda count: [6] * count)
    child.get_by_label("Your answer").fill("99")
    tap(child, "Check")
    hint = child.locator("#hint:has(li)")
    in_view((*SCREENS, *DESKS), hint, button(child, "Check"))
    assert not faults(child)
    return hint.locator("li").count()


@pytest.mark.slow
def test_the_keypad_stays_under_a_hint_for_five_sixes(new_page):
    gm, child = new_page(), new_page(reduced_motion="reduce")
    invite = steps.open_table(gm)
    steps.set_option(gm, "real dice")
    child.goto(invite)
    for name in ("Make a hero", *BUILDER):
        asked = child.url
        tap(child, name)
        expect(child).not_to_have_url(asked)
    tap(child, "Ask to join")
    steps.let_in(gm, child)
    steps.call(gm, "", "Warcraft")
    child.get_by_label("all together").check()
    expect(child.get_by_role("img", name="5 dice")).to_be_visible()
    assert ask_for_the_longest_hint(gm, child) == 5


def test_the_keypad_stays_under_a_hint_for_a_handful_of_hits(new_page):
    gm, child = new_page(), new_page(reduced_motion="reduce")
    invite = steps.open_table(gm, steps.GOLD)
    steps.set_option(gm, "real dice")
    steps.join(gm, child, invite)
    seat = child.url.split("/")[-2]
    post(gm, f"{gm.url}ask/call/", seats=seat, skill="athletics", need=2, helpers=3)
    assert ask_for_the_longest_hint(gm, child) >= 4


@pytest.mark.slow
def test_a_clubs_contest_shows_who_is_next_and_folds_the_rest(new_page):
    gm, child = open_a_club(new_page, steps.DISTANT)
    tap(gm, "Call everyone")
    steps.dialog(gm).locator("[value=extended]").check()
    steps.send(gm)
    in_view(SCREENS, button(child, "Roll", exact=True), child.locator(".tug"))
    in_view(SCREENS[1:], child.get_by_text("and 18 more"), child.get_by_text("My sheet"))
    in_view(SCREENS, button(gm, "Skip", exact=True))
    in_view(SCREENS[1:], gm.get_by_text("End it early"), gm.locator(".place.is-up"))

    earlier = button(gm, "earlier")
    expect(earlier).to_have_count(5)
    gm.get_by_text("18 more in line").click()
    expect(earlier).to_have_count(CLUB - 1)
    last = earlier.last.get_attribute("id")
    earlier.last.click()
    expect(earlier.nth(CLUB - 3)).to_have_id(last)
    gm.evaluate("scrollTo(0, 0)")
    assert not faults(gm)


@pytest.mark.slow
def test_a_clubs_fight_puts_the_next_tap_before_the_board(new_page):
    gm, child = open_a_club(new_page, steps.GOLD)
    post(gm, f"{gm.url}ask/obstacle/", goblin=6, ogre=2, fight="on")
    in_view(SCREENS, button(child, "Attack Goblin"), button(child, "Attack Ogre"))
    in_view(SCREENS[1:], child.locator(".acting"), child.locator(".fighters"))
    # Under a spellcaster's many choices the board's last rows need a scroll, so it must be short.
    assert child.locator(".defenders").bounding_box()["height"] < SCREENS[-1][1] / 3
    assert not faults(child)
    tap(child, "Attack Ogre")
    steps.roll(child)
    in_view(SCREENS, child.locator(".stage .verdict"))
    steps.keep(child)

    in_view(SCREENS, gm.get_by_text("Still to act: 23"), button(gm, "Skip to the foes"))
    in_view(SCREENS[1:], gm.locator(".fighters"))
    assert not faults(gm)
    tap(gm, "Skip to the foes")
    in_view(SCREENS, button(gm, "Foes attack!"))
