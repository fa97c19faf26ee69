"""Screens stay right through double taps, lost links, restarts and proxies."""

import re
import subprocess

import pytest
from playwright.sync_api import expect

from tests.journeys import steps
from tests.journeys.steps import button, dialog, tap
from tests.people import eventually
from tests.server import COMMAND

LIVE = re.compile("/live/")
SEND_AS_TEXT = """{
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (data) { send.call(this, String(data)); };
}"""


def route_sockets(page, handler):
    """A real socket sends a number as text. Playwright's stand-in would garble the greeting."""
    page.route_web_socket(LIVE, handler)
    page.add_init_script(SEND_AS_TEXT)


def rolls_in(page):
    return page.get_by_role("log").get_by_role("listitem").filter(has_text="rolled")


def play(gm, child, name, trait="Athletics"):
    steps.call(gm, name, trait)
    steps.roll(child)
    steps.keep(child)


def seat_two(new_page, prepare=lambda page: None, join=steps.join, **options):
    gm, first, second = (new_page(reduced_motion="reduce", **options) for _ in range(3))
    prepare(second)
    invite = steps.open_table(gm)
    return gm, first, second, steps.join(gm, first, invite), join(gm, second, invite)


def test_five_taps_on_a_slow_link_make_one_roll(new_page):
    gm, child, other, name, _ = seat_two(new_page)
    held = []
    child.route("**/throw/", held.append)
    steps.call(gm, name)
    for _ in range(5):
        steps.roll(child)
    expect(child.locator(".calling")).to_have_class(re.compile("htmx-request"))
    for route in held:
        route.continue_()
    steps.keep(child)
    for screen in (gm, other):
        expect(rolls_in(screen)).to_have_text([rolls_in(child).inner_text()], use_inner_text=True)


def test_another_childs_roll_never_wipes_what_is_being_typed(new_page):
    gm, child, other, name, other_name = seat_two(new_page)
    steps.call(gm, name)
    steps.roll(child)
    child.get_by_text("Take a Complication").click()
    child.get_by_label("Or type your own").press_sequentially("Lost my h")
    play(gm, other, other_name)
    tap(gm, "Undo")
    expect(child.get_by_role("log")).to_contain_text("Undo")
    child.keyboard.type("at")
    expect(child.get_by_label("Or type your own")).to_have_value("Lost my hat")


def test_a_screen_that_lost_its_link_catches_up_in_order_with_no_reload(new_page):
    link = {"down": False, "sockets": []}

    def behind_a_switch(page):
        def connect(socket):
            link["sockets"].append(socket)
            socket.close() if link["down"] else socket.connect_to_server()

        route_sockets(page, connect)
        page.route(LIVE, lambda route: route.abort() if link["down"] else route.continue_())

    gm, child, away, name, _ = seat_two(new_page, behind_a_switch)
    away.evaluate("window.sameVisit = true")
    link["down"] = True
    link["sockets"][-1].close(code=1001)
    expect(away.get_by_text("We lost the table")).to_be_visible()
    play(gm, child, name, "Burglary")
    play(gm, child, name, "Lineage")
    expect(rolls_in(away)).to_have_count(0)
    link["down"] = False
    expect(rolls_in(away)).to_contain_text(["Lineage", "Burglary"])
    expect(rolls_in(away)).to_have_count(2)
    expect(away.get_by_text("We lost the table")).to_be_hidden()
    assert away.evaluate("window.sameVisit")


@pytest.mark.slow
def test_a_socket_that_dies_in_silence_is_noticed_on_waking(new_page):
    link = {"opened": 0, "dead_up_to": 0, "answered": False}

    def going_deaf(page):
        def connect(socket):
            link["opened"] = number = link["opened"] + 1

            def pass_on(text):
                if number > link["dead_up_to"]:
                    socket.send(text)
                    link["answered"] = True

            socket.connect_to_server().on_message(pass_on)

        route_sockets(page, connect)
        # The page's regular ping must not find the fault before the waking does.
        page.add_init_script("window.setInterval = () => {}")

    gm, child, asleep, name, _ = seat_two(new_page, going_deaf)
    eventually(lambda: asleep.title() and link["answered"])  # Handlers run during Playwright calls.
    link["dead_up_to"] = link["opened"]
    play(gm, child, name)
    expect(rolls_in(asleep)).to_have_count(0)
    asleep.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(rolls_in(asleep)).to_have_count(1, timeout=30_000)


def test_where_sockets_are_blocked_play_goes_on_by_polling(new_page):
    def blocked(page):
        page.route_web_socket(LIVE, lambda socket: socket.close())

    gm, child, at_school, name, school_name = seat_two(new_page, blocked, steps.join_by_tapping)
    play(gm, at_school, school_name)
    play(gm, child, name)
    expect(rolls_in(at_school)).to_have_count(2)
    expect(gm.locator('.place [data-state="here"]')).to_have_count(2)
    expect(at_school.get_by_text("We lost the table")).to_be_hidden()


def test_with_a_socket_nothing_polls_and_presence_follows_who_is_there(new_page):
    gm, child, other, name, _ = seat_two(new_page)
    expect(other.locator('.party [data-state="here"]')).to_have_count(2)
    asked = []
    other.on("request", lambda request: asked.append(request.url))
    play(gm, child, name)
    child.close()
    expect(other.locator('.party [data-state="away"]')).to_have_count(1)
    assert not [url for url in asked if LIVE.search(url)]


def test_a_removed_child_is_out_at_once_and_back_in_by_themselves(new_page):
    gm, child, _other, name, other_name = seat_two(new_page)
    tap(steps.place(gm, name), name)
    tap(dialog(gm), "Remove")
    expect(child.get_by_text("Your hero is safe")).to_be_visible()
    expect(child.get_by_text(other_name)).to_have_count(0)
    gm.get_by_text("Removed heroes").click()
    tap(gm, "Let back")
    expect(child.get_by_role("log")).to_contain_text("came back")


def test_pause_halts_every_screen_until_the_gm_resumes(new_page):
    gm, child, other, name, _ = seat_two(new_page)
    steps.call(gm, name)
    tap(other, "I have an idea")
    tap(dialog(other), "Pause")
    for screen in (child, other):
        expect(screen.get_by_role("heading", name="The game is paused")).to_be_visible()
    assert child.evaluate("document.querySelector('.roll').closest('[inert]') !== null")
    tap(gm, "Resume")
    steps.roll(child)
    expect(rolls_in(other)).to_have_count(1)


@pytest.mark.both_databases
@pytest.mark.slow
def test_the_log_survives_a_kill_and_screens_recover_by_themselves(start_server, new_page):
    server = start_server()
    gm, child, other, name, _ = seat_two(new_page, base_url=server.url)
    play(gm, child, name)
    server.kill()
    expect(other.get_by_text("We lost the table")).to_be_visible()
    server.start()
    play(gm, child, name)
    expect(rolls_in(other)).to_have_count(2)
    other.reload()
    expect(rolls_in(other)).to_have_count(2)


@pytest.mark.slow
@pytest.mark.sqlite_only
def test_a_backup_made_during_play_brings_back_cookies_links_and_cards(
    start_server, new_page, tmp_path
):
    def hearthroll(*words):
        subprocess.run(
            [*COMMAND, *words, "--data-dir", server.data_dir], check=True, env=server.env
        )

    server, backup = start_server(), tmp_path / "evening.backup"
    gm, child, other, name, _ = seat_two(new_page, base_url=server.url)
    play(gm, child, name, "Lineage")
    codes = []
    for owner, path in ((gm, "settings/"), (child, "card/")):
        look = owner.context.new_page()
        look.goto(owner.url + path)
        codes.append(look.locator("p.code").inner_text())
    hearthroll("backup", backup)
    play(gm, child, name, "Burglary")
    expect(rolls_in(other)).to_have_count(2)
    server.stop()
    hearthroll("restore", backup)
    server.start()

    expect(rolls_in(other)).to_have_text([re.compile("Lineage")])
    for code, owner in zip(codes, (gm, child), strict=True):
        fresh = new_page(base_url=server.url)
        fresh.goto("/card/")
        fresh.get_by_label("Code").fill(code)
        fresh.keyboard.press("Enter")
        expect(fresh).to_have_url(owner.url)


@pytest.mark.slow
@pytest.mark.sqlite_only
def test_a_screen_that_was_away_across_a_restore_is_redrawn(start_server, new_page, tmp_path):
    def hearthroll(*words):
        command = [*COMMAND, *words, tmp_path / "evening.backup", "--data-dir", server.data_dir]
        subprocess.run(command, check=True, env=server.env)

    def another_tab(way):
        def connect(socket):
            socket.connect_to_server() if way == "socket" and is_up else socket.close()

        page = other.context.new_page()
        route_sockets(page, connect)
        page.route(LIVE, lambda poll: poll.continue_() if way == "poll" and is_up else poll.abort())
        page.goto(other.url)
        return page

    server, is_up = start_server(), True
    gm, child, other, name, _ = seat_two(new_page, base_url=server.url)
    away = [another_tab("socket"), another_tab("poll")]
    hearthroll("backup")
    play(gm, child, name, "Burglary")
    for page in away:
        expect(rolls_in(page)).to_have_count(1)
    is_up = False
    server.stop()
    hearthroll("restore")
    server.start()
    expect(rolls_in(gm)).to_have_count(0)
    expect(rolls_in(child)).to_have_count(0)
    for trait in ("Lineage", "Warcraft"):
        play(gm, child, name, trait)
    is_up = True
    for page in away:
        both = [re.compile("Warcraft"), re.compile("Lineage")]
        expect(rolls_in(page)).to_have_text(both, timeout=60_000)


def test_a_live_roll_through_nginx_with_tls(proxy, new_page):
    gm, child = (new_page(base_url=proxy.url, ignore_https_errors=True) for _ in range(2))
    sockets = []
    gm.on("websocket", lambda socket: socket.on("framereceived", sockets.append))
    invite = steps.open_table_by_tapping(gm)
    assert invite.startswith(proxy.url)
    play(gm, child, steps.join_by_tapping(gm, child, invite))
    expect(rolls_in(gm)).to_have_count(1)
    assert any("rolled" in frame for frame in sockets)
    assert all(cookie["secure"] for cookie in child.context.cookies())
    expect(button(child, "Pause")).to_be_visible()
