"""Following cloudflared, however it behaves."""

import pytest

from config.hosting import tunnel, words
from config.hosting.tunnel import Phase, Tunnel
from tests.cloudflared import REFUSAL, eventually
from tests.server import free_port


@pytest.fixture
def follow(cloudflared, monkeypatch):
    """Starts a tunnel, and gives the list of what it reports."""
    monkeypatch.setenv("PATH", cloudflared.env["PATH"])
    monkeypatch.setattr(tunnel, "LOOK_EVERY_SECONDS", 0.05)
    reports = []
    followed = Tunnel(free_port(), lambda changed: reports.append(changed.status))

    def start(way):
        cloudflared.install().behave(way)
        followed.start()
        return reports

    yield start
    followed.stop()
    assert not cloudflared.is_running


def reaches(reports, phase):
    eventually(lambda: reports[-1].phase == phase)
    return reports[-1]


def test_a_logged_address_is_not_used_until_it_is_connected(follow, cloudflared):
    reports = follow("slow")
    eventually(lambda: any(cloudflared.folder.glob("started.*/nginx.pid")))
    assert [(each.phase, each.url) for each in reports] == [(Phase.STARTING, "")]
    cloudflared.behave("works")
    assert ".localhost:" in reaches(reports, Phase.READY).url


def test_a_lost_connection_keeps_its_address(follow, cloudflared):
    reports = follow("works")
    url = reaches(reports, Phase.READY).url
    cloudflared.behave("slow")
    assert reaches(reports, Phase.INTERRUPTED).url == url
    cloudflared.behave("works")
    assert reaches(reports, Phase.READY).url == url


def test_a_refusal_gives_its_cause(follow):
    refused = reaches(follow("refuses"), Phase.REFUSED)
    assert refused.cause == REFUSAL
    assert "too busy" in words.for_terminal(refused)


def test_one_that_hangs_is_given_up_and_ended(follow, cloudflared, monkeypatch):
    monkeypatch.setattr(tunnel, "STARTING_SECONDS", 4)
    monkeypatch.setattr(tunnel, "ASKING_SECONDS", 0.5)
    assert reaches(follow("hangs"), Phase.TOO_SLOW).url == ""
    assert not cloudflared.is_running


def test_a_death_is_noticed(follow, cloudflared):
    reports = follow("works")
    reaches(reports, Phase.READY)
    cloudflared.behave("dies")
    died = reaches(reports, Phase.DIED)
    assert (died.url, died.cause) == ("", "no more connections active and exiting")


def test_a_program_for_another_kind_of_computer_says_so(cloudflared, monkeypatch):
    monkeypatch.setenv("PATH", cloudflared.env["PATH"])
    (cloudflared.install().folder / "cloudflared").write_bytes(b"\0\1")
    followed = Tunnel(free_port(), lambda changed: None)
    followed.start()
    eventually(lambda: followed.status.has_ended)
    assert followed.status.cause == "It could not be started: Exec format error"


@pytest.mark.parametrize(
    ("system", "told"), [("win32", "winget install"), ("darwin", "brew install"), ("linux", ".deb")]
)
def test_each_system_is_told_how_to_install_it(monkeypatch, system, told):
    with monkeypatch.context() as patch:
        patch.setattr(words.sys, "platform", system)
        said = words.for_terminal(tunnel.Status(Phase.MISSING))
    assert told in said
