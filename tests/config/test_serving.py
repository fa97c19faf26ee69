import asyncio
import signal
import socket
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from types import SimpleNamespace

import httpx
import pytest
from django.db import connection
from websockets.sync.client import connect

from config.command import greeting
from config.server import runner
from tests.config import probe
from tests.server import COMMAND

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and modes")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs all of 127.0.0.0/8")


def test_the_first_start_makes_what_it_needs_and_says_where_to_go(probed, web):
    assert f"http://localhost:{probed.port}" in probed.output
    assert "https://games.example.org" in probed.output
    assert web.get("/probe/").json()["debug"] is False


@pytest.mark.sqlite_only
def test_readers_do_not_wait_for_a_writer(probed):
    with closing(sqlite3.connect(probed.data_dir / "hearthroll.sqlite3")) as database:
        assert database.execute("PRAGMA journal_mode").fetchone() == ("wal",)


@posix_only
def test_only_its_owner_can_read_the_key(probed):
    assert (probed.data_dir / "secret-key").stat().st_mode & 0o077 == 0
    assert (probed.data_dir / "host-code").stat().st_mode & 0o077 == 0


@pytest.mark.sqlite_only
@pytest.mark.django_db
def test_a_commit_waits_for_the_disk():
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA synchronous").fetchone() == (2,)
        assert cursor.execute("PRAGMA fullfsync").fetchone() == (1,)


@linux_only
def test_it_listens_on_no_other_address(probed):
    socket.create_server(("127.0.0.2", probed.port)).close()


@linux_only
def test_sharing_prints_the_address_and_a_qr_code(start_server):
    server = start_server("--share", "--listen", "127.0.0.2", command=probe.COMMAND)
    shared = f"http://127.0.0.2:{server.port}"
    assert shared in server.output
    assert "█" in server.output
    assert httpx.get(f"{shared}/probe/", trust_env=False).json()["share_url"] == shared


@posix_only
def test_it_opens_the_host_link_on_the_port_that_it_took(environment):
    with subprocess.Popen(
        [*COMMAND, "--port", "0"],
        env=environment | {"BROWSER": "echo Opened %s"},
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        watchdog = threading.Timer(120, process.kill)
        watchdog.start()
        try:
            address = next(line.split()[1] for line in process.stdout if line.startswith("Opened"))
            assert "Welcome, host" in httpx.get(address, trust_env=False, timeout=30).text
        finally:
            watchdog.cancel()
            process.terminate()


def test_a_busy_port_gets_one_line(probed, refused):
    assert f"Port {probed.port} is already in use" in refused("--port", probed.port)


def test_a_folder_has_one_server(probed, refused):
    for port in (0, probed.port):
        flags = ("--port", port, "--data-dir", probed.data_dir, "--no-browser")
        assert "already running" in refused(*flags)


@posix_only
def test_a_second_plain_start_opens_the_running_one(probed, hearthroll):
    second = hearthroll(HEARTHROLL_DATA_DIR=str(probed.data_dir), BROWSER="echo Opened %s")
    assert second.returncode == 0
    assert second.stdout.splitlines() == [
        f"Hearthroll is already running at http://localhost:{probed.port}",
        f"Host link: {probed.host_link}",
        f"Opened {probed.host_link}",
    ]


@pytest.mark.parametrize("flag", ["--no-browser", "--tunnel"])
def test_a_second_start_that_asks_for_more_is_refused(probed, refused, flag):
    assert "already" in refused("--data-dir", probed.data_dir, "--port", probed.port, flag)


@pytest.mark.parametrize("other", [("--public-url", "https://games.example.org"), ("--workers", 2)])
def test_a_tunnel_goes_with_neither_a_public_address_nor_workers(refused, other):
    assert f"--tunnel does not go with {other[0]}" in refused("--tunnel", *other)


def test_a_qr_code_has_colours_of_its_own_at_a_terminal(capsys, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    greeting._print_shared("http://127.0.0.2:8000")
    _, *drawing = capsys.readouterr().out.splitlines()
    assert len(drawing) > 10
    assert all(line.startswith("\x1b[97;40m") and line.endswith("\x1b[0m") for line in drawing)


def test_windows_gets_the_selector_loop(monkeypatch):
    monkeypatch.setattr(runner, "sys", SimpleNamespace(platform="win32"))
    assert runner.configuration().get_loop_factory() is asyncio.SelectorEventLoop


def test_an_unwritable_folder_gets_one_line(tmp_path, refused):
    (tmp_path / "file").touch()
    assert "cannot write to the folder" in refused("--port", 0, "--data-dir", "file/data")


def test_an_unknown_flag_gets_one_line(refused):
    assert "--colour" in refused("--colour")


def test_a_killed_server_starts_again_on_its_port_with_its_key(start_server):
    server = start_server()
    key = (server.data_dir / "secret-key").read_text()
    with httpx.Client(base_url=server.url, trust_env=False) as client:
        client.get("/healthz")
        server.kill()
        server.start()
        assert client.get("/healthz").status_code == 200
    assert (server.data_dir / "secret-key").read_text() == key


@posix_only
def test_ctrl_c_stops_it_cleanly_with_screens_connected(start_server):
    server = start_server(command=probe.COMMAND)
    with (
        connect(f"ws://127.0.0.1:{server.port}/probe/", origin=server.url, proxy=None),
        socket.create_connection(("127.0.0.1", server.port)) as stalled,
    ):
        stalled.sendall(b"POST /probe/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n")
        httpx.get(f"{server.url}/healthz", trust_env=False)
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(20) == 0
    assert server.output.endswith("Press Ctrl-C to stop.\nHearthroll has stopped.\n")


def test_the_log_names_the_route_but_no_link_or_address(probed, web):
    web.get("/missing/open-sesame/")
    web.post("/probe/open-sesame/")
    response = web.get("/probe/open-sesame/", headers={"X-Forwarded-For": "127.9.8.7"})
    assert response.status_code == 500
    assert "GET /probe/<secret>/ failed" in probed.output
    assert 'probe.py", line' in probed.output
    assert "open-sesame" not in probed.output + response.text
    assert "127.9.8.7" not in probed.output
