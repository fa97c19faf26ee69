"""From a plain start to a child in another home, through a stand-in tunnel."""

import re

import pytest
from playwright.sync_api import expect

from config.backups import archive
from tests.journeys import checks
from tests.journeys.steps import button, dialog, keep, open_table, place, roll, tap

# A stand-in has a Python and an nginx to start, beside other tests.
STARTING_MS = 60_000
COUNT_TAPS = "window.taps = 0; addEventListener('click', () => taps++, true)"


@pytest.fixture
def hosting(start_server, new_page, cloudflared):
    server = start_server(env=cloudflared.env)
    gm = new_page(base_url=f"http://localhost:{server.port}")
    gm.goto(server.host_link)
    expect(gm.get_by_role("link", name="Host a table")).to_be_visible()
    return server, gm


def tunnels_link(gm, label):
    expect(gm.get_by_label(label)).to_have_value(re.compile("^https:"), timeout=STARTING_MS)
    return gm.get_by_label(label).input_value()


def far_away(new_page, link, **options):
    address = "/".join(link.split("/")[:3])
    child = new_page(390, 844, seeds=False, base_url=address, ignore_https_errors=True, **options)
    child.goto(link)
    return child


@pytest.mark.slow
def test_a_child_rolls_from_another_home_and_comes_back_at_a_new_address(
    hosting, new_page, cloudflared, page_faults
):
    server, gm = hosting
    cloudflared.install()
    tap(gm, "Host a table")
    tap(gm, "Open the table")
    expect(gm.get_by_label("Invite link")).to_be_visible()
    gm.evaluate(COUNT_TAPS)
    tap(gm, "Other homes")
    invite = tunnels_link(gm, "Invite link")
    tap(gm, "Copy", exact=True)
    child = far_away(new_page, invite)
    tap(child, "Make a hero")
    tap(child, "Surprise me")
    name = child.locator("form .name").first.inner_text()
    tap(child, "Ask to join")
    tap(gm, "Let in")
    tap(place(gm, name), "Call a roll")
    tap(dialog(gm), "Send", exact=True)
    roll(child)
    keep(child)
    expect(gm.get_by_role("status").first).to_contain_text(name)
    assert gm.evaluate("taps") == 5

    seat, cookies = child.url.split("/")[4], child.context.storage_state()
    story = child.get_by_role("log").inner_text()
    child.close()
    server.restart()
    assert not cloudflared.is_running
    gm.reload()
    gm.locator("#invite > summary").click()
    expect(button(gm, "This computer")).to_have_attribute("aria-pressed", "true")
    assert len(cloudflared.starts) == 1

    tap(gm, "Other homes")
    assert tunnels_link(gm, "Invite link") != invite
    tap(gm, "Send each child their way back")
    assert checks.faults(gm) == []
    child = far_away(new_page, tunnels_link(gm, "Way back"), storage_state=cookies)
    tap(child, "Bring my hero here")
    expect(child.get_by_role("log")).to_have_text(story, use_inner_text=True)
    assert child.url.split("/")[4] == seat
    tap(gm, "Back to the table")
    expect(place(gm, name).locator("[data-state=here]")).to_be_attached()
    expect(gm.locator(".place")).to_have_count(1)


def test_the_host_sees_a_tunnel_missing_start_and_die_in_every_tab(hosting, cloudflared):
    _, gm = hosting
    gm.set_viewport_size({"width": 360, "height": 740})
    open_table(gm)
    other = gm.context.new_page()
    other.goto(gm.url)
    tap(other, "Who can join?")
    other.get_by_label("Your own address").fill("half typ")

    tap(gm, "Other homes")
    expect(button(other, "Look again")).to_be_visible()
    assert checks.faults(gm) + checks.faults(other) == []
    cloudflared.install().behave("slow")
    tap(gm, "Look again")
    expect(gm.get_by_text("Starting a tunnel")).to_be_visible()
    expect(gm.get_by_label("Invite link")).to_have_count(0)
    cloudflared.behave("works")
    assert tunnels_link(gm, "Invite link") == tunnels_link(other, "Invite link")
    expect(other.get_by_label("Your own address")).to_have_value("half typ")

    gm.locator("#invite > summary").click()
    cloudflared.behave("slow")
    expect(gm.get_by_role("alert")).to_contain_text("lost the internet", timeout=STARTING_MS)
    cloudflared.behave("dies")
    expect(gm.get_by_role("alert").get_by_text("The tunnel has stopped")).to_be_visible()
    expect(gm.get_by_text("no more connections active")).to_be_visible()
    expect(button(gm, "Try again")).to_be_visible()


@pytest.mark.sqlite_only
def test_the_host_downloads_a_backup_and_is_told_when_it_was_made(hosting):
    _, host = hosting
    tap(host, "The host's page")
    expect(host.get_by_text("No backup has been made yet")).to_be_visible()
    with host.expect_download() as download:
        tap(host, "Download a backup")
    assert archive.is_backup(download.value.path())
    expect(host.get_by_text("The last backup was made on")).to_be_visible()
