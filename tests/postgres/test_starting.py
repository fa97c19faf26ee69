"""Starting on PostgreSQL: alone, with workers, or beside other machines."""

import os
import signal
import socket
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from contests.live import relay
from tests.databases import sql
from tests.people import Host, at_once, eventually
from tests.server import Server, free_port

pytestmark = pytest.mark.postgresql_only
EVERY_TABLE = "SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1"


def listeners(url):
    query = "SELECT pid FROM pg_stat_activity WHERE datname = current_database()"
    return set(sql(url, f"{query} AND application_name = %s", relay.LISTENER_NAME))


def workers_of(server):
    pid = server.process.pid
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return [
        int(each) for each in children if "spawn_main" in Path(f"/proc/{each}/cmdline").read_text()
    ]


def is_free(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) != 0


@pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")
def test_workers_share_a_table_are_replaced_and_end_with_their_server(empty, start_server):
    server = start_server("--workers", "2", env={"DATABASE_URL": empty})
    eventually(lambda: len(listeners(empty)) == 2)
    gm, (first, second) = Host(server), workers_of(server)
    child = gm.seat_child(server)
    with ExitStack() as screens:
        opened = []
        # A stopped worker takes no connection, so each screen's worker is known.
        for resting, screen in ((first, gm.screen("gm")), (second, child.screen())):
            os.kill(resting, signal.SIGSTOP)
            try:
                opened.append(screens.enter_context(screen))
            finally:
                os.kill(resting, signal.SIGCONT)
        gm.call(child)
        for screen in opened:
            screen.reaches(gm.number)

    before = listeners(empty)
    os.kill(first, signal.SIGKILL)
    eventually(lambda: listeners(empty) - before)
    assert child.tap("throw", child.key, child.open_roll()).status_code == 204

    server.kill()
    eventually(lambda: is_free(server.port))
    server.start()
    eventually(lambda: len(listeners(empty)) == 2)
    server.stop()
    assert server.process.returncode == 0
    assert is_free(server.port)
    assert "Traceback" not in server.output


def test_machines_that_start_together_migrate_once_and_share_one_key(empty, tmp_path):
    servers = [Server(tmp_path / name, env={"DATABASE_URL": empty}) for name in "abc"]
    try:
        at_once(*(server.start for server in servers))
    finally:
        for server in servers:
            server.stop()
    applied = sql(empty, "SELECT app, name FROM django_migrations")
    assert len(applied) == len(set(applied)) > 0
    assert len(sql(empty, "SELECT key FROM hearthroll_secret")) == 1
    assert not list(tmp_path.glob("*/hearthroll.sqlite3"))


def test_a_newer_database_is_refused_untouched(empty, refused):
    sql(empty, "CREATE TABLE django_migrations (id int, app text, name text, applied timestamptz)")
    sql(empty, "INSERT INTO django_migrations VALUES (1, 'characters', '9999_later', now())")
    assert "newer Hearthroll" in refused("--port", 0, DATABASE_URL=empty)
    assert sql(empty, EVERY_TABLE) == [("django_migrations",)]
    assert sql(empty, "SELECT count(*) FROM django_migrations") == [(1,)]


def test_a_database_that_does_not_answer_gets_one_line_without_its_password(refused):
    url = f"postgresql://me:open-sesame@127.0.0.1:{free_port()}/heroes"
    line = refused("--port", 0, DATABASE_URL=url)
    assert 'cannot use the PostgreSQL database "heroes"' in line
    assert "open-sesame" not in line
