"""Chromium, with what older browsers lack taken away."""

import re

import pytest
from playwright.sync_api import expect

from tests.journeys import steps
from tests.journeys.steps import button, dialog, tap
from tests.journeys.test_three_children import give_voices

FORGET_NEW_THINGS = """
for (const name of ["showModal", "close", "open"]) delete HTMLDialogElement.prototype[name];
delete SubmitEvent.prototype.submitter;
delete Element.prototype.replaceChildren;
delete HTMLElement.prototype.inert;
delete AbortSignal.timeout;
window.webkitAudioContext = AudioContext;
delete window.AudioContext;
"""
NEW_STYLES = re.compile(r"(?<=:)(has|is|focus-visible)\b|dvh|subgrid|aspect-ratio|anywhere")


def aged(page):
    def misspell(route):
        reply = route.fetch()
        route.fulfill(response=reply, body=NEW_STYLES.sub("unknown", reply.text()))

    page.context.add_init_script(FORGET_NEW_THINGS)
    page.context.route("**/site.*.css", misspell)
    return page


def test_it_plays_fully_with_newer_features_taken_away(new_page):
    gm, child = aged(new_page()), aged(new_page(360, 740))
    name = steps.join_by_tapping(gm, child, steps.open_table_by_tapping(gm))
    steps.call(gm, name, with_a_choice=True)
    steps.roll(child)
    expect(gm.get_by_role("status").first).to_contain_text("Target 16")
    assert child.locator(".middle").bounding_box()["width"] > 300
    steps.keep(child)
    tap(child, "More")
    expect(dialog(child)).to_be_visible()
    assert dialog(child).bounding_box()["width"] == 360
    tap(gm, "Pause")
    expect(dialog(child)).to_be_hidden()
    expect(child.locator(".paused")).to_be_visible()


@pytest.mark.slow
def test_a_browser_that_cannot_run_our_script_reloads_but_not_while_someone_types(new_page):
    gm, child = new_page(), new_page(360, 740)
    child.context.route("**/site.*.js", lambda route: route.fulfill(content_type="text/javascript"))
    child.goto(steps.open_table(gm))
    for words in ("Make a hero", "Surprise me", "Ask to join"):
        tap(child, words)
    expect(child.get_by_text("This browser is very old")).to_be_visible()
    steps.let_in(gm, child)
    for words in ("Call a roll", "Send"):
        tap(gm, words)
    steps.roll(child)
    expect(child.get_by_role("status")).to_contain_text("Target 8")
    expect(gm.get_by_text("This browser is very old")).to_be_hidden()

    child.wait_for_load_state()
    child.locator("main").dispatch_event("input")
    tap(gm, "Pause")
    with child.expect_response(lambda reply: "data-number" in reply.text()):
        pass
    with child.expect_response("**/live/**"):
        expect(child.locator(".paused")).to_have_count(0)


def test_with_no_script_a_call_appears_by_itself(new_page):
    gm, child = new_page(), new_page(360, 740, java_script_enabled=False)
    child.goto(steps.open_table(gm))
    for words in ("Make a hero", "Surprise me", "Ask to join"):
        tap(child, words)
    for words in ("Let in", "Call a roll", "Send"):
        tap(gm, words)
    expect(button(child, "Roll", exact=True)).to_be_visible()
    assert "Scripts are off" in child.locator("noscript").text_content()
    tap(child, "Hold still while I type")
    expect(child.locator("meta[http-equiv]")).to_have_attribute("content", re.compile("^300;"))


def test_a_page_that_was_kept_for_the_back_button_is_loaded_again(new_page):
    child = new_page()
    child.goto("/")
    with child.expect_navigation():
        child.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    assert child.evaluate("performance.getEntriesByType('navigation')[0].type") == "reload"


def test_any_tap_wakes_the_sound(new_page):
    child = new_page()
    child.add_init_script(
        "localStorage.sound = 'on'; AudioContext.prototype.resume = () => { window.woke = true; }"
    )
    child.goto("/")
    assert not child.evaluate("window.woke")
    child.get_by_role("heading", level=1).click()
    assert child.evaluate("window.woke")


def test_the_voice_is_chosen_by_language_when_every_one_claims_to_be_the_default(new_page):
    child = new_page(locale="en-US")
    voices = {"Anna": "de-DE", "Bad News": "en-US", "Karen": "en-AU", "Samantha": "en-US"}
    alike = {"localService": True, "default": True}
    give_voices(child, *({"name": name, "lang": lang} | alike for name, lang in voices.items()))
    child.goto("/")
    tap(child, "Read it to me")
    assert child.evaluate("said.pop()")[0] == "Samantha"
