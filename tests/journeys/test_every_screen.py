"""A tour of both games. Each state is checked in light on a laptop and in dark on a phone.

Its layout is also checked on a tablet, held either way, and on a phone with very large letters.
"""

import pytest
from playwright.sync_api import expect

from tests.journeys import steps
from tests.journeys.checks import faults, large_letter_faults, layout_faults
from tests.journeys.steps import DISTANT, GOLD, button, dialog, send

LOOKS = [
    ("dark", 320, faults),
    ("light", 360, large_letter_faults),
    ("light", 768, layout_faults),
    ("light", 1024, layout_faults),
    ("light", 1280, faults),
]
# In a short window, axe counts whatever has scrolled under a sticky bar as too small to tap.
TALL = 1600
BUILDER = ["Lost Heir", "Perception", "Company", "12", "Named Item", "Moonbeam", "Never Tired"]
BUILDER += ["Scouting", "Sharp Ears", "Sword Play", "Next", "Done"]


def faults_in_each_look(page, state):
    found = []
    for scheme, width, check in LOOKS:
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size({"width": width, "height": TALL})
        found += [f"{state}, {scheme} at {width}: {fault}" for fault in check(page)]
    return found


@pytest.fixture
def found():
    return []


@pytest.fixture
def see(found):
    """Checks a state once its words show. Faults are collected, so one run names them all."""

    def check(page, state, words=None):
        if words:
            expect(page.get_by_text(words).locator("visible=true").first).to_be_visible()
        settle(page)
        found.extend(faults_in_each_look(page, state))

    return check


@pytest.fixture
def person(new_page):
    return lambda: new_page(reduced_motion="reduce", has_touch=True)


def settle(page):
    expect(page.locator(".htmx-request")).to_have_count(0)
    page.wait_for_load_state()


def tap(page, name, **options):
    steps.tap(page, name, **options)
    settle(page)


def close(page):
    tap(page, "Close", exact=True)
    expect(dialog(page)).to_be_hidden()


def throw(child, face):
    tap(child, "Use real dice")
    steps.enter_dice(child, lambda count: [face] * count)


@pytest.mark.slow
def test_making_and_keeping_a_hero(person, see, found):
    child = person()
    child.goto("/")
    see(child, "empty home")
    for name in ("Make a hero", DISTANT, *BUILDER):
        asked = child.url
        tap(child, name)
        expect(child).not_to_have_url(asked)
        see(child, f"after {name}")
    sheet = child.url
    for path in (f"{sheet}rename/", f"{sheet}card/", "/", "/heroes/", "/forget/", "/card/"):
        child.goto(path)
        see(child, path.removeprefix(sheet))
    for path in ("/nowhere/", "/join/NOSUCHCODE/", "/join/", "/host/"):
        child.goto(path)
        see(child, path)
    child.goto(f"{sheet}rename/")
    child.context.clear_cookies()
    tap(child, "Save", exact=True)
    see(child, "trouble")
    assert not found, "\n".join(found)


@pytest.mark.slow
def test_coming_to_a_table_and_leaving_it(person, see, found):
    gm, child, lost = person(), person(), person()
    invite = steps.open_table(gm)
    see(gm, "empty desk")
    child.goto(invite)
    see(child, "invite")
    for name in ("Make a hero", "Surprise me", "Ask to join"):
        tap(child, name)
    see(child, "waiting")
    lost.goto(invite)
    tap(lost, "Ask the GM for my hero")
    see(lost, "knock", "I am the")
    gm.get_by_text("See the sheet").click()
    gm.get_by_text("Hand over a hero").click()
    see(gm, "door")
    steps.let_in(gm, child)
    see(child, "seated")
    tap(child, "More")
    see(child, "child's menu", "Leave this table")
    close(child)
    tap(child, "I have an idea")
    see(child, "idea", "what you will use")
    button(dialog(child), "Burglary").click()
    see(gm, "desk with an idea", "Wants to try")
    for gift in ("Give a Talent", "Give a Named Item"):
        gm.locator(".place .cue").click()
        tap(gm, gift)
        see(gm, gift)
        close(gm)
    gm.goto(f"{gm.url}ask/wake/?seat={child.url.split('/')[-2]}")
    see(gm, "waking an Inheritance")
    tap(gm, "Back to the table")
    steps.join_by_tapping(gm, child, invite)
    see(child, "two heroes on one device")
    tap(child, "Pause")
    see(child, "paused", "little break")
    see(gm, "paused desk", "Resume")
    tap(gm, "Resume")
    gm.locator(".place .cue").last.click()
    see(gm, "seat menu", "Play for them")
    button(dialog(gm), "Remove").click()
    expect(child.get_by_role("log")).to_have_count(0)
    see(child, "removed")
    gm.route_web_socket("**/*", lambda socket: socket.close())
    gm.route("**/live/**", lambda route: route.abort())
    gm.reload()
    see(gm, "offline", "We lost the table")
    gm.goto(f"{gm.url}settings/")
    see(gm, "settings")
    assert not found, "\n".join(found)


@pytest.mark.slow
def test_rolls_and_a_contest(person, see, found):
    gm, child = person(), person()
    invite = steps.open_table(gm)
    steps.set_option(gm, "real dice")
    name = steps.join(gm, child, invite)
    tap(gm, "Call a roll")
    dialog(gm).get_by_label("Extended").check()
    dialog(gm).get_by_label("Title").fill("Win over the troll")
    see(gm, "call", "to win")
    send(gm)
    see(child, "called", "Use real dice")
    see(gm, "desk with a call", "Throw for them")
    tap(gm, "Correct")
    see(gm, "correct")
    close(gm)
    tap(child, "Use real dice")
    see(child, "real dice")
    steps.enter_dice(child, lambda count: [1] * count)
    see(child, "deciding", "Keep it")
    see(gm, "desk with a result", "Keep it for them")
    child.get_by_text("Take a Complication").click()
    see(child, "offer")
    for _ in range(8):
        # A roll that leaves no choice has settled by itself.
        if button(child, "Keep it", exact=True).count():
            steps.keep(child)
        if child.locator(".ending").count():
            break
        call = child.locator(".calling").get_attribute("data-call")
        throw(child, 1)
        expect(child.locator(f"[data-call='{call}']")).to_have_count(0)
    see(child, "ending")
    see(gm, "desk with an ending")

    tap(gm, name)
    tap(gm, "Add it yourself")
    steps.call(gm, name)
    steps.roll(child)
    for key in ("9", "9", "Check"):
        tap(child, key, exact=True)
    see(child, "adding up", "Count with me")
    tap(child, "Show me")
    desk = gm.url
    for path in ("big-screen/", "ask/ready-made/"):
        gm.goto(desk + path)
        see(gm, path)
    gm.goto(f"/log/gm/{desk.split('/')[-2]}/999/")
    see(gm, "history", name)
    assert not found, "\n".join(found)


@pytest.mark.parametrize("game", [DISTANT, GOLD])
def test_the_gm_sees_the_result_and_the_next_call_in_half_a_window(new_page, game):
    gm, child = (new_page(*size, reduced_motion="reduce") for size in [(640, 720), (320, 640)])
    name = steps.join(gm, child, steps.open_table(gm, game))
    expect(button(gm, "Call a roll")).to_be_in_viewport(ratio=1)
    steps.call(gm, name, with_a_choice=game == DISTANT)
    expect(button(child, "Roll", exact=True)).to_be_visible()
    child.evaluate("scrollTo(0, 20)")
    steps.roll(child)
    for page in (gm, child):
        for part in (page.locator(".stage .dice"), page.locator(".stage .verdict")):
            expect(part).to_be_in_viewport(ratio=1)
    expect(button(gm, "Call a roll")).to_be_in_viewport(ratio=1)
    if game == DISTANT:
        expect(button(gm, "Keep it for them")).to_be_in_viewport(ratio=1)
        expect(button(child, "Keep it")).to_be_in_viewport(ratio=1)


@pytest.mark.slow
def test_gold_and_glory(person, see, found):
    gm, child = person(), person()
    invite = steps.open_table(gm, GOLD)
    steps.join_by_tapping(gm, child, invite)
    tap(gm, "Call a roll")
    see(gm, "gold call", "Send")
    send(gm)
    see(child, "gold called", "Roll")
    steps.roll(child)
    see(child, "gold result", "rolled")
    see(gm, "gold desk", "rolled")
    steps.keep(child)
    tap(gm, "Offer a goal")
    dialog(gm).get_by_text("Ideas").click()
    tap(gm, "Map the Crystal Caves")
    send(gm, "Offer it")
    see(child, "goal board", "Take it up")
    tap(child, "Take it up")
    tap(gm, "Complete Map the Crystal Caves")
    see(gm, "paying", "Pay them")
    send(gm, "Pay them")
    gm.get_by_text("Feast, rewards and rest").click()
    for name in ("Give Gold or Things", "Harm", "New day"):
        tap(gm, name)
        see(gm, name)
        close(gm)
    tap(gm, "Call a Feast")
    see(child, "cheer and Feast", "Pay 25 Gold")
    see(gm, "desk at a Feast", "End the Feast")
    tap(child, "My sheet")
    see(child, "gold sheet", "Print")
    assert not found, "\n".join(found)
