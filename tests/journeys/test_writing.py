"""Writing an adventure in a browser, playing it, and carrying it to another Hearthroll."""

import re

import pytest
from playwright.sync_api import expect

from tests.journeys import steps
from tests.journeys.checks import faults, large_letter_faults
from tests.journeys.steps import button, tap

pytestmark = pytest.mark.slow


def saved(page):
    expect(page.locator("[data-state]")).to_have_text("Saved.")


def write(page, title, words, place=None):
    page.get_by_label("Title", exact=True).fill(title)
    page.get_by_label("Read aloud").fill(words)
    if place:
        page.get_by_role("radio", name=place, exact=True).check()
    saved(page)


def outcome(page, name):
    return page.get_by_role("group", name=name, exact=True)


def begin(page):
    page.goto("/")
    tap(page, "Adventures")
    tap(page, "Write an adventure")
    page.get_by_label("Title").fill("Moth Night")
    tap(page, "Start writing")
    expect(page.get_by_label("Read aloud")).to_be_visible()
    page.wait_for_load_state()


def open_scene(page, name):
    tap(page, name)
    expect(button(page, name)).to_have_attribute("aria-current", "page")
    page.wait_for_load_state()


def choose(gm, child, card):
    tap(gm, "Start", exact=True)
    tap(child, card)
    tap(gm.get_by_role("region", name="Vote"), card)
    expect(gm.locator(".happened")).to_contain_text(card)
    tap(gm, "Next scene")


def picture(child):
    return child.get_by_role("region", name="Scene").get_by_role("img").first


def test_a_branching_adventure_is_written_on_a_phone_played_twice_and_carried(
    new_page, start_server, tmp_path
):
    phone = new_page(360, 740)
    begin(phone)
    write(phone, "Which lamp?", "A moth needs a light.", "Forest")
    phone.get_by_role("radio", name="Choice").check()
    for name, card in (("Card 1", "Up the hill"), ("Card 2", "Into the cave")):
        outcome(phone, name).get_by_label("Words on the card").fill(card)
        outcome(phone, name).get_by_label("Leads to").select_option(label="A new scene")
        saved(phone)
    expect(phone.get_by_role("region", name="What a child sees")).to_contain_text("Into the cave")
    assert faults(phone) + large_letter_faults(phone) == []
    open_scene(phone, "2. Scene 2")
    write(phone, "Catch the moon", "It is just out of reach.", "Grassy hill")
    phone.get_by_role("radio", name="Roll").check()
    outcome(phone, "On a miss").get_by_label("Then read").fill("You get a star instead.")
    phone.get_by_label("Or a number").fill("30")
    expect(phone.get_by_text("At difficulty 30")).to_be_visible()
    phone.get_by_role("radio", name="Easy").check()
    expect(phone.get_by_text("At difficulty 30")).to_have_count(0)
    open_scene(phone, "3. Scene 3")
    write(phone, "Glow worms", "They are glad of the company.", "Cave")
    tap(phone, "Done")
    expect(phone.get_by_role("group", name="Map of the scenes").get_by_role("link")).to_have_count(
        3
    )
    badge = phone.locator(".pennant").first.bounding_box()
    assert badge["width"] > 2 * badge["height"]
    assert faults(phone) + large_letter_faults(phone) == []

    desks, children = [phone.context.new_page() for _ in "12"], [new_page(), new_page()]
    for gm, child in zip(desks, children, strict=True):
        gm.set_viewport_size({"width": 1280, "height": 800})
        steps.join(gm, child, steps.open_table(gm))
        tap(gm, "Adventures")
        tap(gm, "Play here Moth Night")
    choose(desks[0], children[0], "Into the cave")
    expect(picture(children[0])).to_have_accessible_name(re.compile("^Cave"))
    tap(desks[0], "The end")
    expect(desks[0].get_by_text("You have finished Moth Night!")).to_be_visible()

    tap(phone, "Edit Catch the moon")
    phone.wait_for_load_state()
    write(phone, "Catch the sun", "It is much too hot.", "Desert")
    choose(desks[1], children[1], "Up the hill")
    expect(desks[1].get_by_text("It is just out of reach.")).to_be_visible()
    expect(picture(children[1])).to_have_accessible_name(re.compile("^Grassy hill"))
    tap(desks[1], "Start", exact=True)
    steps.roll(children[1]), steps.keep(children[1])
    expect(desks[1].locator(".happened")).to_be_visible()
    tap(desks[1], "The end")
    expect(desks[1].get_by_text("You have finished Moth Night!")).to_be_visible()

    phone.goto("/adventures/")
    assert faults(phone) + large_letter_faults(phone) == []
    with phone.expect_download() as download:
        tap(phone, "Save a copy Moth Night")
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    friend = new_page(base_url=start_server().url)
    friend.goto("/adventures/")
    tap(friend, "Load an adventure")
    friend.get_by_label("Adventure file").set_input_files(file)
    tap(friend, "Load", exact=True)
    for words in ("It is much too hot.", "You get a star instead.", "Leads to: 3. Glow worms"):
        expect(friend.get_by_text(words)).to_be_visible()
    assert faults(friend) == []
    tap(friend, "Play at a new table")
    tap(friend, "Open the table")
    expect(friend.get_by_text("A moth needs a light.")).to_be_visible()


def test_typing_outlasts_a_dead_link_a_second_tab_and_leaving_at_once(new_page):
    page = new_page()
    begin(page)
    address, other = page.url, page.context.new_page()
    other.goto(address)

    page.route("**/scenes/**", lambda route: route.abort())
    page.get_by_label("Read aloud").press_sequentially("A moth.")
    expect(page.locator("[data-state]")).to_contain_text("Not saved yet")
    page.unroute("**/scenes/**")
    saved(page)
    expect(page.get_by_label("Read aloud")).to_be_focused()

    other.get_by_label("Read aloud").fill("One lamp.")
    expect(other.get_by_text("both changes are kept")).to_be_visible()

    page.get_by_label("Title", exact=True).fill("Last letters")
    page.goto("/")
    for _ in range(20):
        if "Last letters" in page.request.get(address).text():
            break
        page.wait_for_timeout(250)
    page.goto(address)
    expect(page.get_by_label("Title", exact=True)).to_have_value("Last letters")
    expect(page.get_by_label("Read aloud")).to_have_value("A moth. One lamp.")
