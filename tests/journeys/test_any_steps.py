"""After any steps, a screen left open equals the same screen freshly loaded.

The steps are whatever controls the screens offer, so a new feature is covered as it stands.
tests/contests/live/test_any_steps.py tries many more of them, with no browser.
"""

import re
import time
from random import Random

import pytest
from playwright.sync_api import Error

from tests.journeys import steps
from tests.journeys.steps import DISTANT, GOLD
from tests.pages import parse
from tests.wandering import Wanderer, differences

# The controls that act in place: those of the open dialog, or else of the page.
OFFERS = """() => {
  const scope = document.querySelector("dialog[open] #dialog-body") || document;
  const all = scope.querySelectorAll(
    "form[hx-post] button:not([type=button], :disabled), a[hx-get]");
  window.offers = [...all].filter((each) => !each.closest("[inert], dialog:not([open])"));
  return offers.map((each) => each.getAttribute("hx-get") || each.getAttribute("formaction")
    || each.form.getAttribute("hx-post"));
}"""
USE = """([place, luck]) => {
  const control = offers[place], fields = [...control.form?.elements || []];
  const choices = fields.filter((each) => each.type === "radio");
  for (const field of fields) {
    if (field.type === "text" && !field.value) field.value = `Word ${luck}`;
    const group = choices.filter((each) => each.name === field.name);
    const isUnanswered = group.length && !group.some((each) => each.checked);
    if (isUnanswered) group[luck % group.length].checked = true;
  }
  window.confirm = () => true;
  control.click();
}"""
AS_PARSED = "(html) => new DOMParser().parseFromString(html, 'text/html').documentElement.outerHTML"


def open_screens(new_page, game):
    """Two desks, a child, siblings on one tablet, a sheet and the big screen."""

    def another_tab(page, address):
        (tab := page.context.new_page()).goto(address)
        return tab

    gm, child, elder = (new_page(reduced_motion="reduce") for _ in range(3))
    invite = steps.open_table(gm, game)
    steps.join(gm, child, invite)
    steps.join(gm, elder, invite)
    steps.join(gm, younger := elder.context.new_page(), invite)
    tabs = [(gm, gm.url), (gm, f"{gm.url}big-screen/"), (child, f"{child.url}sheet/")]
    return [gm, child, elder, younger, *(another_tab(*each) for each in tabs)]


def offers_on(*pages):
    return [(url, (page, n)) for page in pages for n, url in enumerate(page.evaluate(OFFERS))]


def take_a_step(screens, wanderer):
    chosen = wanderer.choose(offers := offers_on(*screens))
    wanderer.note(offers)
    # A menu leads to a dialog, whose form may come back with a complaint.
    for _ in range(4):
        page, place = chosen[1]
        page.evaluate(USE, [place, wanderer.chance.randrange(100)])
        page.wait_for_timeout(20)
        page.locator(".htmx-request").first.wait_for(state="detached")
        if not (
            page.locator("dialog[open]").count() and (chosen := wanderer.choose(offers_on(page)))
        ):
            break
    page.keyboard.press("Escape")


def staleness(page, patience):
    """A push takes a moment, and may have the page load itself again."""
    deadline = time.monotonic() + patience
    while True:
        try:
            fresh = page.evaluate(AS_PARSED, page.request.get(page.url).text())
            is_live = "data-live" in fresh
            found = differences(parse(page.content()), parse(fresh)) if is_live else ""
        except Error as error:
            found = str(error)
        if not found or time.monotonic() > deadline:
            return found


def wander(screens, seed, count, patience=15):
    wanderer = Wanderer(Random(seed))
    for _ in range(count):
        take_a_step(screens, wanderer)
        for page in screens:
            found = staleness(page, patience)
            assert not found, f"{page.url} after {wanderer.taken}\n{found}"


@pytest.mark.parametrize("game", [DISTANT, GOLD])
@pytest.mark.parametrize(("seed", "count"), [(0, 6), (1, 24)])
@pytest.mark.slow
def test_every_open_screen_equals_a_fresh_one(new_page, game, seed, count):
    wander(open_screens(new_page, game), seed, count)


def test_a_screen_that_drops_part_of_an_update_is_found(new_page):
    gm, child = new_page(), new_page()
    name = steps.join(gm, child, steps.open_table(gm))
    child.evaluate("document.querySelector('[data-region^=tile]').dataset.region = 'lost'")
    steps.call(gm, name)
    steps.roll(child)
    steps.keep(child)
    assert re.search(r"(?m)^\+<span class=(bad|good) tag", staleness(child, patience=0))
