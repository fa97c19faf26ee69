import pytest
from playwright.sync_api import expect

from tests.databases import new_database
from tests.journeys import steps

pytestmark = pytest.mark.postgresql_only


def test_a_contest_outlives_the_childs_server(new_page, start_server):
    shared = new_database()
    east, west = (start_server(env={"DATABASE_URL": shared}) for _ in range(2))
    gm, child = new_page(base_url=east.url), new_page(360, 720, base_url=west.url)
    invite = steps.open_table(gm)
    name = steps.join(gm, child, invite)
    presence = steps.place(gm, name).locator("[data-presence]")
    expect(presence).to_have_attribute("data-state", "here")

    steps.call(gm, name, "Extended", with_a_choice=True)
    steps.roll(child)
    expect(steps.button(child, "Keep it", exact=True)).to_be_visible()
    child.evaluate("window.neverReloaded = true")

    west.kill()
    expect(child.locator("#offline")).to_be_visible()
    expect(presence).to_have_attribute("data-state", "away", timeout=60_000)
    steps.tap(gm, "Pause", exact=True)

    west.start()
    expect(child.get_by_role("log")).to_contain_text("The game was paused.", timeout=60_000)
    expect(child.locator("#offline")).to_be_hidden()
    expect(presence).to_have_attribute("data-state", "here")
    steps.tap(gm, "Resume")
    steps.keep(child)
    expect(child.get_by_role("log").get_by_text("The game was paused.")).to_have_count(1)
    for page in (gm, child):
        expect(page.locator(".contest")).to_be_visible()
    expect(gm.locator(".tug .knot")).to_have_text(child.locator(".tug .knot").text_content())
    assert child.evaluate("window.neverReloaded")
