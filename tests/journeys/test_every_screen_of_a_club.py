"""Twenty-four heroes with long names fit the GM's screen and the big screen."""

import pytest
from playwright.sync_api import expect

from tests.journeys import steps
from tests.journeys.steps import post

pytestmark = pytest.mark.slow
CLUB = 24
OVERFLOW = "document.documentElement.scrollHeight - innerHeight"


def addresses(gm, selector, attribute):
    expect(gm.locator(selector)).to_have_count(CLUB)
    return gm.locator(selector).evaluate_all(f"(all) => all.map((each) => each.{attribute})")


def seat_a_club(gm):
    desk = gm.url
    gm.goto("/")
    for _ in range(CLUB):
        post(gm, f"{desk}ask/ready-made/")
    gm.goto(desk)
    menus = addresses(gm, ".place .cue", "href")
    gm.goto("/")
    for number, menu in enumerate(menus):
        post(gm, menu.replace("/menu/", "/rename/"), name=f"Wilhelmina Wanderwell Moon {number}")
    gm.goto(desk)
    expect(steps.place(gm, "Wilhelmina")).to_have_count(CLUB)


def overflows(state, **screens):
    return [
        f"{name} {state}: {spare} px"
        for name, page in screens.items()
        if (spare := page.evaluate(OVERFLOW)) > 0
    ]


@pytest.mark.parametrize("game", [steps.DISTANT, steps.GOLD])
def test_a_club_fits_without_scrolling(new_page, game):
    gm = new_page(reduced_motion="reduce")
    steps.open_table(gm, game)
    seat_a_club(gm)
    room = gm.context.new_page()
    room.goto(f"{gm.url}big-screen/")
    found = overflows("at rest", desk=gm, room=room)

    steps.tap(gm, "Call everyone")
    steps.send(gm)
    gm.mouse.move(0, 0)
    throws = addresses(gm, ".place form[action$='/throw/']", "action")
    expect(room.get_by_text("My turn!")).to_have_count(CLUB)
    found += overflows("when called", desk=gm, room=room)

    for throw in throws:
        post(gm, throw)
    for page in (gm, room):
        expect(page.locator(".cue .tag:is(.good, .bad)")).to_have_count(CLUB)
    found += overflows("after rolling", desk=gm, room=room)
    assert not found, "\n".join(found)
