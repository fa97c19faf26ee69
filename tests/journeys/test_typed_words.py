"""What someone has typed is kept until they send it or throw it away."""

import pytest
from playwright.sync_api import expect

from tests.journeys import steps
from tests.journeys.steps import button, dialog, tap


@pytest.fixture
def table(new_page):
    gm, child = (new_page(reduced_motion="reduce") for _ in range(2))
    return gm, child, steps.join(gm, child, steps.open_table(gm))


def start_a_complication(gm, child, name):
    steps.call(gm, name, with_a_choice=True)
    tap(gm, "Enter dice")
    steps.enter_dice(gm, lambda count: [2] * count)
    child.get_by_text("Take a Complication").click()
    field = child.get_by_label("Or type your own")
    field.focus()
    return field


def test_an_idea_outlasts_a_pause_whoever_pressed_it(table):
    gm, child, _ = table
    tap(child, "I have an idea")
    words = dialog(child).get_by_role("textbox")
    words.press_sequentially("Tickle the")
    for presser in (gm, dialog(child)):
        tap(presser, "Pause")
        expect(child.get_by_role("heading", name="The game is paused")).to_be_visible()
        expect(dialog(child)).to_be_hidden()
        tap(gm, "Resume")
        expect(words).to_have_value("Tickle the")
    words.focus()
    child.keyboard.press("End")
    child.keyboard.type(" troll")
    button(dialog(child), "Burglary").click()
    expect(gm.get_by_text("Tickle the troll")).to_be_visible()
    expect(dialog(child)).to_be_hidden()


def test_the_gms_call_outlasts_a_pause_a_refusal_and_another_dialog(table):
    gm, child, name = table
    tap(gm, "Call a roll")
    title = dialog(gm).get_by_label("Title")
    title.fill("Cross the bridge")
    tap(dialog(gm), "Pause")
    tap(gm, "Resume")
    expect(title).to_have_value("Cross the bridge")

    tap(child, "Pause")
    expect(button(gm, "Resume", include_hidden=True)).to_be_attached()
    tap(dialog(gm), "Send", exact=True)
    expect(dialog(gm).get_by_role("alert")).to_contain_text("paused")
    gm.keyboard.press("Escape")
    tap(steps.place(gm, name), name)
    tap(dialog(gm), "Close")
    tap(gm, "Resume")
    expect(title).to_have_value("Cross the bridge")
    steps.send(gm)
    expect(child.locator(".calling")).to_contain_text("Cross the bridge")


def test_a_complication_outlasts_a_pause_a_lost_link_and_its_own_disappearance(table):
    gm, child, name = table
    field = start_a_complication(gm, child, name)
    field.fill("Lost my hat")
    tap(gm, "Pause")
    tap(gm, "Resume")
    child.route("**/complicate/", lambda route: route.abort(), times=1)
    tap(child, "Take it")
    expect(child.get_by_text("We cannot reach the game")).to_be_visible()
    tap(gm, "Keep it for them")
    expect(field).to_have_count(0)
    expect(button(gm, "Keep it for them")).to_have_count(0)
    tap(gm, "Undo")
    expect(field).to_have_value("Lost my hat")
    expect(field).to_be_visible()


def test_japanese_is_composed_intact_while_the_gm_corrects_the_roll(table):
    gm, child, name = table
    field = start_a_complication(gm, child, name)
    keyboard = child.context.new_cdp_session(child)

    def compose(text):
        place = {"selectionStart": len(text), "selectionEnd": len(text)}
        keyboard.send("Input.imeSetComposition", {"text": text, **place})

    compose("ぼう")
    turn = child.locator('[data-region^="turn-"]')
    turn.locator(".mine").evaluate("(old) => old.classList.add('before')")
    tap(gm, "Correct")
    dialog(gm).get_by_role("spinbutton").first.fill("5")
    dialog(gm).locator(".send button").first.click()
    expect(turn.locator(".mine:not(.before)")).to_be_visible()
    compose("ぼうし")
    keyboard.send("Input.insertText", {"text": "帽子"})
    expect(field).to_have_value("帽子")
    tap(child, "Take it")
    expect(gm.get_by_text("帽子").first).to_be_visible()


def test_a_call_outlasts_a_second_dialog_that_is_closed_during_the_pause(table):
    gm, _child, _name = table
    tap(gm, "Call a roll")
    title = dialog(gm).get_by_label("Title")
    title.fill("Cross the bridge")
    tap(dialog(gm), "Pause")
    expect(dialog(gm)).to_be_hidden()
    tap(gm, "Call a roll")
    title.fill("Thrown away")
    tap(dialog(gm), "Close")
    tap(gm, "Resume")
    expect(title).to_have_value("Cross the bridge")


def test_unsaved_settings_outlast_replacing_each_link(new_page):
    gm = new_page()
    steps.open_table(gm)
    gm.goto(f"{gm.url}settings/")
    gm.get_by_label("Table name").fill("Dragon club")
    for words, shown in [
        ("Replace the invite", gm.locator("[data-region=invite]")),
        ("Replace this link", gm.locator("#screen-link-now")),
        ("Replace it, and sign out", gm.locator("#gm-link-now")),
    ]:
        before = shown.text_content()
        tap(gm, words)
        expect(shown).not_to_have_text(before)
    expect(gm.get_by_label("Table name")).to_have_value("Dragon club")
