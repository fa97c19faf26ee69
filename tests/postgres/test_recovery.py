"""Whatever becomes of the database's connections, no screen misses anything."""

from contextlib import contextmanager

import pytest
from websockets.exceptions import ConnectionClosed

from contests.live import relay
from contests.live.consumer import LOOK_AGAIN
from contests.live.publishing import MOST_MISSED
from tests.cluster import Cluster
from tests.databases import CLUSTER, sql
from tests.people import Host, eventually, mark

pytestmark = pytest.mark.postgresql_only
LISTENERS = "FROM pg_stat_activity WHERE datname = %s AND application_name = %s"


@contextmanager
def nobody_listening(url):
    """Ends both listeners' connections, and admits no new connection until the block ends."""
    name = url.rpartition("/")[2]

    def count():
        return sql(CLUSTER, f"SELECT count(*) {LISTENERS}", name, relay.LISTENER_NAME)[0][0]

    eventually(lambda: count() == 2)
    sql(CLUSTER, f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
    try:
        sql(CLUSTER, f"SELECT pg_terminate_backend(pid) {LISTENERS}", name, relay.LISTENER_NAME)
        eventually(lambda: count() == 0)
        yield
    finally:
        sql(CLUSTER, f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")


@pytest.fixture
def gm(east, west):
    """Unlike the usual GM's, these tests make the machines complain."""
    return Host(east)


def insist(deed):
    """A thread that has no connection yet cannot get one, so the tap goes again."""
    eventually(lambda: deed().status_code < 400)


def test_what_happens_while_nobody_listens_still_arrives(gm, west, shared):
    child = gm.seat_child(west)
    with gm.screen("gm") as desk, child.screen() as seat:
        with nobody_listening(shared):
            insist(lambda: gm.call(child, title="Leap the brook"))
        seat.reaches(gm.number)
        assert "Leap the brook" in seat.text
        thrown = child.tap("throw", child.key, child.open_roll())
        desk.reaches(int(thrown.headers["X-Number"]))
        desk.shows_here("gm", mark(child))


@pytest.mark.parametrize("more_events", [0, MOST_MISSED])
def test_a_removal_that_nobody_heard_still_cuts_the_child_off(gm, west, shared, more_events):
    child = gm.seat_child(west)
    with child.screen() as seat:
        before = seat.seen
        with nobody_listening(shared):
            insist(lambda: gm.act("remove", child.key))
            for _ in range(more_events):
                insist(lambda: gm.act("notes", notes="Owls"))
        with pytest.raises(ConnectionClosed) as closed:
            seat.reaches(gm.number)
    assert (closed.value.rcvd.code, seat.seen) == (LOOK_AGAIN, before)


def test_screens_load_again_when_the_database_has_gone_back_in_time(gm, shared):
    gm.act("notes", notes="Owls")
    with gm.screen("gm") as desk:
        gm.sql("UPDATE contests_table SET number = number - 1 WHERE key = %s", gm.key)
        with nobody_listening(shared):
            pass
        with pytest.raises(ConnectionClosed) as closed:
            desk.reaches(desk.seen + 1)
    assert closed.value.rcvd.code == LOOK_AGAIN


def test_sockets_and_pages_outlast_a_crash_of_the_database(start_server):
    with Cluster() as cluster:
        east, west = (start_server(env={"DATABASE_URL": cluster.url}) for _ in range(2))
        gm = Host(east)
        child = gm.seat_child(west)
        with gm.screen("gm") as desk, child.screen() as seat:
            cluster.stop()
            refusal = gm.call(child)
            assert (refusal.status_code, "nothing was changed" in refusal.text) == (503, True)
            assert gm.request("GET", "/healthz").status_code == 503
            cluster.start()
            assert {child.get("seat", child.key).status_code for _ in range(16)} == {200}
            assert gm.call(child).status_code == 204
            seat.reaches(gm.number)
            child.tap("throw", child.key, child.open_roll())
            desk.reaches(gm.number)
            desk.shows_here("gm", mark(child))
