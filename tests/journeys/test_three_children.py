"""One who barely reads, two who share a tablet, and one whose laptop forgets every night."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.journeys import steps
from tests.journeys.steps import DISTANT, button, dialog, tap

# A headless browser has no voices, so this stands in for the device's, and notes what is said.
VOICES = """(voices) => {
  window.said = [];
  window.SpeechSynthesisUtterance = function (text) { this.text = text; };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = (line) => said.push([line.voice.name, line.text]);
}"""
ONLINE = {"name": "online", "lang": "en-GB", "localService": False, "default": True}
ON_DEVICE = {"name": "on device", "lang": "en-GB", "localService": True}


def give_voices(page, *voices):
    page.add_init_script(f"({VOICES})({json.dumps(voices)})")


def hear(page, selector):
    page.locator(selector).first.get_by_role("button", name="Read it to me").first.click()
    voice, words = page.evaluate("said.pop()")
    assert voice == "on device"
    return words


def enter_code(child, way_in, code):
    child.goto("/")
    tap(child, way_in)
    child.get_by_label("Code").fill(code)
    tap(child, "Go", exact=True)


def test_a_child_who_barely_reads_hears_everything_and_adds_it_up(new_page):
    gm, child = new_page(), new_page(320, 640, has_touch=True)
    give_voices(child, ONLINE, ON_DEVICE)
    invite = steps.open_table(gm)
    child.goto("/")
    assert "Make a hero" in hear(child, ".question")
    tap(child, "Make a hero")
    tap(child, DISTANT)
    expect(child).to_have_url(re.compile("archetype"))
    assert "What kind of hero are you?" in hear(child, ".question")
    assert "Lost Heir. Your crown was lost." in hear(child, ".cards li")
    tap(child, "Surprise me")
    name = child.locator("h1.name").inner_text()
    child.goto(invite)
    tap(child, "Ask to join")
    steps.let_in(gm, child)

    tap(steps.place(gm, name), name)
    tap(dialog(gm), "Add it yourself")
    expect(dialog(gm)).to_be_hidden()
    steps.call(gm, name, with_a_choice=True)
    expect(button(child, "Roll", exact=True)).to_be_in_viewport(ratio=1)
    assert round(button(child, "Roll", exact=True).bounding_box()["height"]) >= 72
    assert "roll Athletics!" in hear(child, ".my-turn")
    steps.roll(child)

    expect(button(child, "Check")).to_be_in_viewport(ratio=1)
    total = sum(int(die.get_attribute("aria-label")) for die in child.locator(".adding .die").all())
    for digit in "99":
        tap(child, digit, exact=True)
    tap(child, "Check")
    expect(child.get_by_text("Count with me")).to_be_visible()
    expect(button(child, "Check")).to_be_in_viewport(ratio=1)
    expect(gm.get_by_role("status")).to_contain_text("Adding it up")
    for digit in str(total):
        tap(child, digit, exact=True)
    tap(child, "Check")
    expect(gm.get_by_role("status")).to_contain_text("Target 16")
    for part in (
        child.locator(".stage .dice"),
        child.locator(".stage .verdict"),
        button(child, "Keep it"),
    ):
        expect(part).to_be_in_viewport(ratio=1)
    assert re.search(rf"{total}\W+Target 16", hear(child, ".stage-frame"))


def test_with_no_voice_on_the_device_there_is_no_read_button(new_page):
    child = new_page()
    give_voices(child, ONLINE)
    child.goto("/")
    expect(button(child, "Read it to me")).to_have_count(0)


@pytest.mark.slow
def test_two_children_share_a_tablet(new_page):
    gm, tablet = new_page(), new_page(768, 1024, has_touch=True)
    code, names = steps.open_table(gm).split("/")[-2], []
    for _ in range(2):
        enter_code(tablet, "Join a table", code)
        expect(tablet.get_by_text("You are invited!")).to_be_visible()
        names.append(steps.join_by_tapping(gm, tablet, tablet.url))
    switch = tablet.get_by_role("navigation", name="Whose turn")
    expect(gm.locator('.place [data-state="here"]')).to_have_count(2)

    for name in names:
        steps.call(gm, name)
        own = switch.get_by_role("link", name=name)
        expect(own).to_contain_text("My turn!")
        own.tap()
        expect(own).to_have_attribute("aria-current", "page")
        expect(tablet.get_by_role("heading", name=f"{name}, roll")).to_be_visible()
        steps.roll(tablet)
        expect(gm.get_by_role("status")).to_contain_text(name)


def test_a_laptop_that_forgets_every_night(new_page):
    gm, child = new_page(), new_page(1280, 720)
    invite = steps.open_table(gm)
    name = steps.join(gm, child, invite)
    seat = child.url
    tap(child, "More")
    tap(dialog(child), "Return card")
    code = child.locator("p.code").inner_text()
    [card] = steps.printed(child)
    assert code in card.replace(" ", "")

    child.context.clear_cookies()
    enter_code(child, "I have a card", code)
    expect(child).to_have_url(seat)

    child.context.clear_cookies()
    enter_code(child, "Join a table", invite.split("/")[-2])
    tap(child, "Ask the GM for my hero")
    sign = re.search("I am the (.*)!", child.get_by_text("I am the").inner_text())[1]
    asking = gm.locator("form", has_text=sign)
    asking.get_by_text("Hand over a hero").click()
    tap(asking, name)
    tap(dialog(gm), "Yes")
    expect(child).to_have_url(seat)
    steps.call(gm, name)
    steps.roll(child)
    expect(gm.get_by_role("status")).to_contain_text(name)


def press(page, words):
    """Tabs to the control with these words, and presses Enter."""
    expect(page.get_by_text(words).locator("visible=true").first).to_be_visible()
    for _ in range(80):
        if page.evaluate(HAS_FOCUS, words):
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    raise AssertionError(f"The keyboard cannot reach {words}")


HAS_FOCUS = """(words) => document.activeElement.matches("a, button, summary")
  && document.activeElement.innerText.trim().replace(/\\s+/g, " ").startsWith(words)"""
COUNT_ANNOUNCEMENTS = """() => {
  window.announced = new Set();
  new MutationObserver(() => announced.add(document.querySelector(".landed")))
    .observe(document.querySelector("[role=status]"), { childList: true, subtree: true });
}"""


def test_the_keyboard_alone_builds_and_rolls_and_each_result_is_announced_once(new_page):
    gm, child = new_page(), new_page()
    child.goto(steps.open_table(gm))
    press(child, "Make a hero")
    for words in ("Lost Heir", "Burglary", "Dwarf", "Let it sleep", "Swimming", "Scouting"):
        press(child, words)
        expect(child.get_by_role("heading", level=1)).to_be_focused()
    for words in ("Sharp Ears", "Slingshot", "Next"):
        asked = child.url
        press(child, words)
        expect(child).not_to_have_url(asked)
    for page, words in [(child, "Done"), (child, "Ask to join"), (gm, "Let in")]:
        press(page, words)
    press(gm, "Call a roll")
    press(gm, "15 Very hard")
    press(gm, "Send")
    expect(button(gm, "Call a roll")).to_be_focused()

    expect(button(child, "Roll", exact=True)).to_be_visible()
    child.evaluate(COUNT_ANNOUNCEMENTS)
    press(child, "Roll")
    expect(button(child, "Keep it")).to_be_focused()
    child.keyboard.press("Enter")
    expect(child.get_by_text("Your turn will come")).to_be_visible()
    assert child.evaluate("document.activeElement.closest('.my-turn') !== null")
    assert child.evaluate("announced.size") == 1
    expect(child.get_by_role("log")).to_have_attribute("aria-live", "off")
