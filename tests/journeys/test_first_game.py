"""A Distant Inheritance, from the home page to paper."""

import re
import unicodedata

import pytest
from playwright.sync_api import expect

from tests.journeys import steps
from tests.journeys.steps import DISTANT, button, dialog, tap


def answer(page, name):
    """Taps, and waits for the next question."""
    asked = page.url
    tap(page, name)
    expect(page).not_to_have_url(asked)


def build_by_tapping(page):
    """The longest way through the builder. Returns the number of taps."""
    taps = ["Make a hero", DISTANT, "Lost Heir", "Perception", "Company", "12", "Named Item"]
    taps += ["Moonbeam", "Never Tired", "Scouting", "Sharp Ears", "Sword Play"]
    page.goto("/")
    for name in taps:
        answer(page, name)
    first = page.get_by_label("Name", exact=True).input_value()
    tap(page, "Spin a name")
    expect(page.get_by_label("Name", exact=True)).not_to_have_value(first)
    answer(page, "Next")
    answer(page, "Done")
    return len(taps) + 3


def throw(child, *faces):
    tap(child, "Use real dice")
    steps.enter_dice(child, lambda count: faces)


def test_a_gm_and_two_children_play_and_print(new_page):
    gm, tablet, phone = new_page(), new_page(768, 1024, has_touch=True), new_page(360, 720)
    invite = steps.open_table_by_tapping(gm)
    steps.set_option(gm, "real dice")

    assert build_by_tapping(tablet) <= 15
    heir = tablet.get_by_role("heading", level=1).inner_text()
    tap(tablet, "Join a table")
    tablet.get_by_label("Code").fill(invite.split("/")[-2].lower())
    tap(tablet, "Go", exact=True)
    tap(tablet, "Ask to join")
    gm.get_by_text("See the sheet").click()
    expect(gm.get_by_text("Rightful Heir")).to_be_visible()
    steps.let_in(gm, tablet)
    steps.join_by_tapping(gm, phone, invite)
    expect(phone.locator('.party [data-state="here"]')).to_have_count(2)

    steps.call(gm, heir, "Warcraft")
    tablet.get_by_label("Sword Play").check()
    expect(tablet.locator(".calling").get_by_role("img", name="4 dice")).to_be_visible()
    expect(button(gm, "Strike Sword Play")).to_be_visible()
    steps.roll(tablet)
    written = re.compile(r"(\d) \+ (\d) \+ (\d) \+ (\d) = (\d+)")
    expect(tablet.get_by_role("status")).to_contain_text(written)
    shown = written.search(tablet.get_by_role("status").inner_text())
    assert sum(map(int, shown.groups()[:4])) == int(shown[5])
    for screen in (gm, phone):
        expect(screen.get_by_role("status")).to_contain_text(shown[0])
    steps.keep(tablet)

    tap(steps.place(gm, heir), "Call a roll")
    dialog(gm).get_by_role("radio", name="Lineage").check()
    dialog(gm).get_by_label("Extended").check()
    dialog(gm).get_by_label("Difficulty", exact=True).fill("10")
    dialog(gm).get_by_label("Title").fill("Win over the troll")
    expect(dialog(gm)).to_contain_text("67% to win")
    steps.send(gm)
    throw(tablet, 1, 2, 3)
    tablet.get_by_text("Take a Complication").click()
    tap(tablet, "Muddy clothes")
    expect(phone.get_by_text("The number is 10, with −5")).to_be_visible()
    throw(tablet, 6, 6, 6)
    expect(phone.get_by_role("status")).to_contain_text("Complications +5")
    steps.keep(tablet)
    throw(tablet, 6, 6, 6)
    steps.keep(tablet)
    for screen in (gm, tablet, phone):
        expect(screen.locator(".ending")).to_contain_text(
            re.compile(r"The heroes win!\s+\w+ \w+ tells")
        )

    tap(tablet, "My sheet")
    tablet.wait_for_load_state()
    tablet.evaluate("window.print = () => { window.printed = true; }; 0")
    tap(tablet, "Print")
    assert tablet.evaluate("window.printed")
    for paper in ("A4", "Letter"):
        [page] = steps.printed(tablet, paper)
        assert heir in page and "Muddy clothes" in page


def test_back_forward_and_reload_lose_no_choice(new_page):
    child = new_page()
    child.goto("/heroes/new/")
    for name in (DISTANT, "Map Keeper", "Warcraft", "Elf"):
        answer(child, name)
    preview = child.get_by_role("complementary")
    for move, question in [
        (child.go_back, "What makes you special?"),
        (child.go_back, "Where does your extra die go?"),
        (child.go_forward, "What makes you special?"),
        (child.reload, "What makes you special?"),
    ]:
        move()
        expect(child.get_by_role("heading", level=1)).to_have_text(question)
        expect(preview).to_contain_text(re.compile(r"Map Keeper\s*Elf"))
    again = child.context.new_page()
    child.close()
    again.goto("/heroes/")
    tap(again, "Keep building")
    expect(again.get_by_role("heading", level=1)).to_have_text("What else makes you special?")


def test_the_portrait_follows_each_tap_and_keeps_its_place(new_page):
    child = new_page(360, 720)
    build_by_tapping(child)
    tap(child, "Edit")
    child.wait_for_url(re.compile("archetype"))
    child.goto(child.url.replace("archetype", "portrait"))
    picture = child.get_by_role("complementary").locator(".figure")
    child.locator("summary", has_text="Hat").click()
    hats = child.get_by_role("group", name="Hat").get_by_role("radio", checked=False)
    for _ in range(2):
        before = picture.get_attribute("src")
        hats.last.click()
        expect(picture).not_to_have_attribute("src", before)
    expect(picture).to_be_in_viewport()


def test_it_can_be_played_with_no_script(new_page):
    gm, child = new_page(java_script_enabled=False), new_page(java_script_enabled=False)
    child.goto(steps.open_table_by_tapping(gm))
    for name in ("Make a hero", "Surprise me", "Ask to join"):
        tap(child, name)
    expect(child.get_by_text("Knock, knock!")).to_be_visible()
    gm.goto(f"{gm.url}?still")
    for name in ("Let in", "Call a roll", "Send"):
        tap(gm, name)
    expect(button(gm, "Throw for them")).to_be_visible()
    steps.roll(child)
    expect(child.get_by_role("status")).to_contain_text("Target 8")


@pytest.mark.parametrize("name", ["Żaneta", "Владимир", "小明"])
def test_odd_letters_reach_paper(new_page, name):
    child = new_page()
    child.goto("/heroes/new/")
    for words in (DISTANT, "Surprise me", "Rename"):
        tap(child, words)
    child.get_by_label("Name", exact=True).fill(name)
    tap(child, "Save", exact=True)
    expect(child.get_by_role("heading", level=1)).to_have_text(name)
    [page] = steps.printed(child)
    assert name in unicodedata.normalize("NFKC", page).replace(" ", "")
