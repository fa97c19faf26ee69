"""A child who cannot read, with Read everything to me on."""

import pytest
from playwright.sync_api import expect

from tests.journeys import steps
from tests.journeys.checks import faults
from tests.journeys.steps import button, tap
from tests.journeys.test_three_children import ON_DEVICE, ONLINE, give_voices

IN_VIEW = """(picture) => {
  const { left, top, width, height } = picture.getBoundingClientRect();
  return picture.naturalWidth > 0 && top >= 0
    && document.elementFromPoint(left + width / 2, top + height / 2) === picture;
}"""


def hears(page, words):
    page.wait_for_function("(words) => said.some(([, line]) => line.includes(words))", arg=words)
    page.evaluate("said.length = 0")


def picture(page, name):
    return page.locator(f'.card:has(img[src*="{name}"])').first


def choose(page, control, said, then):
    """The first touch only says what it is."""
    address = page.url
    control.click()
    hears(page, said)
    expect(control).to_contain_class("heard")
    assert page.url == address
    control.click()
    hears(page, then)


def listening(new_page):
    child = new_page(360, 640, has_touch=True, reduced_motion="reduce", bypass_csp=True)
    give_voices(child, ONLINE, ON_DEVICE)
    child.goto("/")
    child.locator("header [data-read-aloud]").click()
    hears(child, "I will read to you")
    return child


@pytest.mark.slow
def test_a_hero_is_built_by_pictures_and_speech_alone(new_page):
    child = listening(new_page)
    child.locator('a:has([href*="sparkles"])').click()
    hears(child, "Which game")
    choose(child, picture(child, "castle"), "A Distant Inheritance", "What kind of hero")
    picture(child, "-royal-").click()
    hears(child, "Lost Heir")
    figure = child.locator(".preview .figure")
    for control, said, then in [
        (picture(child, "-overalls-"), "Clever Tinker", "extra die"),
        (child.locator('.card:has([href*="crossed-swords"])'), "Warcraft", "makes you special"),
        (picture(child, "-stout-"), "Dwarf", "What else"),
        (picture(child, "/wolf"), "turn into an animal", "What animal"),
        (picture(child, "/owl"), "Owl", "Talent for Athletics"),
        (picture(child, "/fish"), "Swimming", "Talent for Lineage"),
        (picture(child, "/granny"), "Famous Granny", "Talent for Perception"),
        (picture(child, "/ear"), "Sharp Ears", "Talent for Warcraft"),
        (picture(child, "/pan"), "Frying Pan", "What is your hero called"),
    ]:
        control.scroll_into_view_if_needed()
        child.wait_for_function(IN_VIEW, arg=figure.element_handle())
        choose(child, control, said, then)
    child.locator('button:has([href*="play-button"])').click()
    hears(child, "What do you look like")
    child.locator('summary:has(img[src*="footprints"])').click()
    hears(child, "Body")
    child.locator('.pick:has(img[src$="-wheelchair/stand.svg"]) input').click()
    hears(child, "Wheelchair")
    expect(figure).to_have_attribute("alt", "Dungarees, Spanner, Wheelchair, Owl")
    assert faults(child) == []
    choose(child, child.locator('button:has([href*="check-mark"])'), "Done", "Here comes")

    sheet = child.locator(".sheet")
    for words in ("Clever Tinker", "Dwarf", "Swimming", "Famous Granny", "Frying Pan"):
        expect(sheet).to_contain_text(words)
    expect(sheet.locator(".figure")).to_have_attribute("alt", "Dungarees, Spanner, Wheelchair, Owl")


@pytest.mark.parametrize("game", [steps.DISTANT, steps.GOLD])
def test_a_call_and_its_result_are_spoken_as_they_arrive(new_page, game):
    gm, child = new_page(), listening(new_page)
    name = steps.join(gm, child, steps.open_table(gm, game))
    steps.call(gm, name)
    hears(child, f"{name}, roll")
    steps.roll(child)
    hears(child, child.locator(".stage .verdict").inner_text())

    steps.keep(child)
    tap(child, "More", exact=True)
    tap(child, "Read everything to me")
    expect(button(child, "Read everything to me")).to_have_attribute("aria-pressed", "false")
    child.evaluate("said.length = 0")
    steps.call(gm, name)
    expect(child.locator("form.calling")).to_be_attached()
    assert child.evaluate("said") == []


def test_a_present_is_heard_unwrapped_and_held(new_page):
    gm, child = new_page(), listening(new_page)
    name = steps.join(gm, child, steps.open_table(gm))
    steps.place(gm, name).locator(".cue").click()
    tap(gm, "Give a Named Item")
    gm.get_by_label("Its name").fill("Eggbert")
    gm.get_by_role("radio", name="Dragon’s egg").check()
    assert faults(gm) == []
    steps.send(gm, "Give")

    hears(child, "A present for you")
    present = child.locator(".present")
    expect(present.get_by_text("Eggbert")).to_be_hidden()
    child.reload()
    present.locator("summary").click()
    hears(child, "Eggbert")
    assert faults(child) == []
    tap(present, "Hold it")
    expect(present).to_have_count(0)
    tap(child, "My sheet")
    expect(child.locator('.banner .figure[src*="-egg-"]')).to_be_visible()


def test_with_no_voice_it_says_so_and_taps_work_as_usual(new_page):
    child = new_page()
    give_voices(child, ONLINE)
    child.goto("/heroes/new/")
    tap(child, "Read everything to me")
    expect(child.get_by_role("alert")).to_contain_text("no voice")
    tap(child, steps.DISTANT)
    expect(button(child, "Lost Heir")).to_be_visible()
