"""A story on every screen: two evenings, with one child absent from the second."""

import re

import pytest
from playwright.sync_api import expect

from tests.journeys import steps
from tests.journeys.checks import faults
from tests.journeys.steps import button, dialog, tap
from tests.journeys.test_in_view import in_view

PHONES = ((320, 640), (375, 667), (640, 720))


def picture(page):
    return page.get_by_role("region", name="Scene", exact=True).get_by_role("img")


def shows(pages, words):
    for page in pages:
        expect(picture(page)).to_have_accessible_name(re.compile(words))


def show_a_picture(gm, place, someone):
    tap(gm, "Show a picture")
    dialog(gm).get_by_role("radio", name=place, exact=True).check()
    dialog(gm).get_by_role("checkbox", name=someone, exact=True).check()
    assert not faults(gm)
    steps.send(gm)


def everyone_rolls(gm, children, title):
    tap(gm, "Call everyone")
    dialog(gm).get_by_label("Title").fill(title)
    steps.send(gm)
    for child in children:
        steps.roll(child)
        steps.keep(child)


@pytest.mark.slow
def test_two_evenings_with_one_child_absent_from_the_second(new_page):
    gm, children = new_page(), [new_page(375, 667) for _ in range(3)]
    invite = steps.open_table(gm)
    names = [steps.join(gm, child, invite) for child in children]
    big = gm.context.new_page()
    big.goto(f"{gm.url}big-screen/")
    first, second, late = children

    expect(gm.get_by_label("Invite link")).to_be_visible()
    show_a_picture(gm, "Cave", "Dragon")
    shows((gm, big, *children), "Cave. Dragon.")
    expect(gm.get_by_label("Invite link")).to_be_hidden()
    tap(second, "You can do it!")
    expect(big.locator(".bubble")).to_have_text("You can do it!")
    everyone_rolls(gm, children, "Tickle the dragon")
    tap(gm, "End the evening")
    tap(gm, "Give everyone a star")
    steps.send(gm, "Give")
    for page in (gm, big, *children):
        celebration = page.get_by_role("region", name="Well played")
        for name in names:
            expect(celebration).to_contain_text(f"{name} earned a star!")
        expect(page.get_by_role("status")).to_be_empty()
    assert not faults(first) and not faults(gm) and not faults(big)

    seat = late.url
    late.goto("about:blank")
    expect(steps.place(gm, names[2]).locator("[data-state=away]")).to_be_attached()
    tap(gm, "Begin the evening")
    expect(dialog(gm).get_by_role("checkbox", checked=True)).to_have_count(2)
    steps.send(gm, "Begin the evening")
    for page in (gm, big, first, second):
        last_time = page.get_by_role("region", name="Last time…")
        expect(last_time.get_by_role("img", name="Cave. Dragon.")).to_be_visible()
        expect(last_time).to_contain_text("Tickle the dragon")
        expect(picture(page)).not_to_have_accessible_name(re.compile(names[2]))
    assert not faults(first) and not faults(gm)

    tap(gm, "Put it to a vote")
    for place in ("Beach", "Castle"):
        dialog(gm).get_by_role("checkbox", name=place).check()
    steps.send(gm)
    tap(first, "Beach")
    expect(button(second, "Beach")).to_contain_text(names[0])
    assert not faults(second) and not faults(gm) and not faults(big)
    tap(gm, "Beach")
    shows((big, first), "Beach.")
    everyone_rolls(gm, (first, second), "Build a sandcastle")
    expect(gm.locator(".place.is-up")).to_have_count(0)

    late.goto(seat)
    tap(late, "I am here!")
    shows((big, first), names[2])
    tap(late, "The story so far")
    expect(late.get_by_role("img", name="Cave.")).to_have_accessible_name(re.compile(names[2]))
    expect(late.get_by_role("img", name="Beach.")).not_to_have_accessible_name(re.compile(names[2]))
    assert not faults(late)
    assert "Build a sandcastle" in " ".join(steps.printed(late))


@pytest.mark.parametrize("game", [steps.DISTANT, steps.GOLD])
def test_the_picture_the_result_and_the_next_tap_are_in_view_together(new_page, game):
    gm, child, friend = (new_page(reduced_motion="reduce") for _ in range(3))
    invite = steps.open_table(gm, game)
    for each in (child, friend):
        steps.join(gm, each, invite)
    desk = gm.url
    gm.goto("/")
    for _ in range(4):
        steps.post(gm, f"{desk}ask/ready-made/")
    gm.goto(desk)
    tap(gm, "Load the adventure")
    if game == steps.GOLD:
        tap(gm, "Leave this scene out")
        expect(gm.get_by_role("heading", name="Follow the crumbs")).to_be_visible()
    laptop, view = [(1280, 800)], child.locator(".stage .view")
    in_view(laptop, gm.locator(".aloud"), button(gm, "Start", exact=True), gm.locator(".places"))
    expect(child.get_by_role("log")).to_be_hidden()

    tap(gm, "Start", exact=True)
    steps.roll(friend)
    in_view(PHONES, view, child.locator(".stage .verdict"), button(child, "Roll", exact=True))
    in_view(laptop, gm.locator(".outcomes"), button(gm, "Next scene"), gm.locator(".places"))
    assert child.evaluate("document.getAnimations().length") == 0
    child.get_by_text("What has happened").click()
    expect(child.get_by_role("log")).to_be_visible()


def test_no_picture_is_fetched_until_the_buttons_work(new_page):
    gm, child = new_page(), new_page(375, 667)
    steps.join(gm, child, steps.open_table(gm))
    visitor, asked, scripts = child.context.new_page(), [], []
    visitor.route("**/site*.js", lambda route: scripts.append(route))
    visitor.on("request", lambda request: asked.append(request.url))
    visitor.goto(child.url, wait_until="commit")
    expect(picture(visitor)).to_be_visible()
    visitor.wait_for_timeout(500)
    assert not [url for url in asked if re.search("/places/|/figures/", url)]
    with visitor.expect_request("**/places/camp/night.svg"):
        scripts[0].continue_()
