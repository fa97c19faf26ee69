"""Real servers that share one PostgreSQL database, each with a data folder of its own."""

import pytest

from tests.config.conftest import environment, hearthroll, refused  # noqa: F401
from tests.databases import new_database, sql
from tests.people import Host
from tests.server import Server


@pytest.fixture
def empty():
    return new_database()


@pytest.fixture(scope="package")
def shared():
    return new_database()


def _machine(tmp_path_factory, shared):
    with Server(tmp_path_factory.mktemp("machine"), env={"DATABASE_URL": shared}) as server:
        yield server


@pytest.fixture(scope="package")
def east(tmp_path_factory, shared):
    yield from _machine(tmp_path_factory, shared)


@pytest.fixture(scope="package")
def west(tmp_path_factory, shared):
    yield from _machine(tmp_path_factory, shared)


@pytest.fixture
def gm(east, west, shared):
    """A GM on the eastern machine. No test of theirs may make either machine raise an error."""
    sql(shared, "DELETE FROM characters_tally")
    printed = {server: len(server.output) for server in (east, west)}
    yield Host(east)
    for server, before in printed.items():
        assert "ERROR" not in server.output[before:], server.output[before:]
