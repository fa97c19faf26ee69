"""A child alone, and a child beside a grown-up, each on one phone."""

import pytest
from playwright.sync_api import expect

from tests.journeys import checks
from tests.journeys.steps import DISTANT, GOLD, button, dialog, join_by_tapping, printed, send, tap

pytestmark = pytest.mark.slow
PHONE = {"width": 360, "height": 740}
TURNED = """(was) =>
  ![was, ""].includes(document.querySelector("[data-region=up]").dataset.version)"""
A_VOICE = """Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => [{ name: "A voice", lang: "en-GB", localService: true }],
  speak: (line) => (window.said = [...(window.said || []), line.text]),
  cancel() {},
} });
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };"""


def what_now(page):
    return page.get_by_role("region", name="What now")


def the_end(page):
    return page.get_by_role("heading", name="The end")


def tap_first(page):
    """Taps the first button of What now, and waits for the page to turn. Returns its words."""
    up, first = page.locator("[data-region=up]"), what_now(page).get_by_role("button").first
    words, version = first.inner_text(), up.get_attribute("data-version")
    expect(first).to_be_in_viewport()
    first.click()
    page.wait_for_function(TURNED, arg=version)
    return words


def play_to_the_end(page):
    """Each kind of page is checked the first time that it comes up."""
    checked = set()
    for _ in range(150):
        expect(what_now(page)).to_be_visible()
        is_over = the_end(page).count()
        kind = "the end" if is_over else what_now(page).get_by_role("button").first.inner_text()[:6]
        if kind not in checked:
            checked.add(kind)
            assert checks.faults(page) + checks.large_letter_faults(page) == [], kind
        if is_over:
            return
        tap_first(page)
    raise AssertionError("The story never ended.")


def make_hero(page, game):
    """Returns the taps that it took."""
    page.goto("/")
    for words in (taps := ("Make a hero", game, "Surprise me")):
        tap(page, words)
    expect(page.get_by_text("Here comes…")).to_be_visible()
    return len(taps)


@pytest.mark.parametrize(
    ("game", "title", "prize"),
    [(DISTANT, "The Morning Bell", "You got a star!"), (GOLD, "The Runaway Pie", "100 Gold")],
)
def test_a_new_child_rolls_within_eight_taps_and_reaches_the_end(new_page, game, title, prize):
    child = new_page(**PHONE)
    taps = make_hero(child, game) + 2
    tap(child, "Play a story")
    assert checks.faults(child) + checks.large_letter_faults(child) == []
    tap(child, title)
    while tap_first(child) != "Roll":
        taps += 1
    expect(child.get_by_role("status").locator(".die").first).to_be_visible()
    assert taps + 1 <= 8
    play_to_the_end(child)
    expect(what_now(child)).to_contain_text(prize)
    tap(child, "Print your story")
    expect(the_end(child)).to_be_visible()
    pages = printed(child)
    assert title in pages[0] and "The end" in pages[-1] and 4 <= len(pages) <= 14


def test_two_children_come_back_to_their_page_after_a_restart(new_page, start_server):
    server = start_server()
    child = new_page(base_url=server.url, **PHONE)
    child.add_init_script(A_VOICE)
    make_hero(child, DISTANT), make_hero(child, DISTANT)
    child.goto("/")
    tap(child, "Play a story")
    child.get_by_role("checkbox").last.check()
    tap(child, "The Morning Bell")
    tap(child.locator(".leaf-words"), "Read it to me")
    assert "It is nearly noon in Little Dozing" in child.evaluate("said[0]")
    while tap_first(child) != "Next":
        pass
    page_before = child.locator(".middle").inner_text()
    child.goto("/")
    server.restart()
    tap(child, "Go on with The Morning Bell")
    expect(child.locator(".middle")).to_have_text(page_before, use_inner_text=True)

    tap(child, "More")
    assert checks.faults(child) == []
    for _each_hero in range(2):
        expect(dialog(child)).to_be_visible()
        tap(dialog(child), "Add it yourself: off")
        expect(dialog(child)).to_be_hidden()
        tap(child, "More")
    tap(dialog(child), "Close")
    tap(child, "Roll", exact=True)
    expect(child.get_by_role("heading", name="Add up your dice!")).to_be_visible()
    tap(child, "Show me")
    expect(child.get_by_role("status")).to_contain_text("Target")


@pytest.mark.parametrize("game", [DISTANT, GOLD])
def test_a_parent_and_child_finish_on_one_phone_without_leaving_the_page(new_page, game):
    phone = new_page(**PHONE)
    make_hero(phone, game)
    phone.goto("/")
    tap(phone, "Play together here")
    expect(phone.get_by_text("Read aloud").first).to_be_in_viewport()
    expect(phone.get_by_text("What to do:")).to_be_hidden()
    phone.evaluate("window.neverLeft = true")
    while not button(phone, "Roll", exact=True).count():
        tap_first(phone)
    picture = phone.get_by_role("region", name="Scene").get_by_role("img")
    for part in (picture, phone.locator(".leaf-words"), button(phone, "Roll", exact=True)):
        expect(part).to_be_in_viewport()
    play_to_the_end(phone)

    phone.get_by_text("Gifts and GM tools").click()
    phone.locator(".place .cue").click()
    tap(dialog(phone), "Give a Named Item" if game == DISTANT else "Give Gold or Things")
    send(phone, "Give")
    expect(button(phone, "Undo")).to_contain_text("Named Item" if game == DISTANT else "10 Gold")
    assert phone.evaluate("window.neverLeft")

    phone.get_by_text("Leave this table").click()
    tap(phone, "leaves")
    expect(phone.get_by_role("link", name="Play a story")).to_be_visible()


def test_a_friend_is_invited_to_the_one_phone(new_page):
    phone, friend = new_page(**PHONE), new_page()
    make_hero(phone, DISTANT)
    phone.goto("/")
    tap(phone, "Play together here")
    phone.get_by_text("Gifts and GM tools").click()
    phone.locator("#invite > summary").click()
    join_by_tapping(phone, friend, phone.get_by_label("Invite link").input_value())
    tap(what_now(phone), "Start")
    tap(friend, "Roll", exact=True)
    expect(phone.get_by_role("status").locator(".die").first).to_be_attached()
    expect(button(what_now(phone), "Roll", exact=True)).to_be_visible()
