import os
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, settings

from characters.site import chance
from contests.live import cheers
from tests.cloudflared import StandIn
from tests.databases import CLUSTER, NEEDED
from tests.server import SHARED_STATIC, Server

# Many containers set this, and then each server and command would compile Django from its source.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

settings.register_profile(
    "quick",
    derandomize=True,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


@pytest.fixture
def start_server(tmp_path_factory):
    """Start servers of a test's own: `start_server("--share", env={...}, data_dir=...)`."""
    servers = []

    def start(*args, data_dir=None, **options):
        servers.append(Server(data_dir or tmp_path_factory.mktemp("data"), *args, **options))
        return servers[-1].start()

    yield start
    for server in servers:
        server.stop()


@pytest.fixture
def cloudflared(tmp_path_factory):
    """It is not there until `install()`. A server needs `env=cloudflared.env`."""
    return StandIn(tmp_path_factory.mktemp("cloudflared"))


@pytest.fixture
def luck(request):
    """The seed of a test's dice and surprise heroes, whichever tests ran before it."""
    return f"{request.config.getoption('luck')} {request.node.originalname}"


@pytest.fixture(autouse=True)
def seeded_chance(monkeypatch, luck):
    monkeypatch.setattr(chance, "source", Random(luck))


@pytest.fixture(autouse=True)
def no_cheers_yet(monkeypatch):
    """A cheer lasts for some seconds, and the next test's table may have the same id."""
    monkeypatch.setattr(cheers, "_recent", {})


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the tests marked slow")
    parser.addoption("--luck", default="0", help="another seed for dice and surprise heroes")


def pytest_configure(config):
    """Workers inherit the variable, so the whole run has one folder."""
    if SHARED_STATIC not in os.environ:
        folder = TemporaryDirectory(prefix="hearthroll-static-")
        config.add_cleanup(folder.cleanup)
        os.environ[SHARED_STATIC] = folder.name


def pytest_xdist_auto_num_workers(config):
    """A single file runs in this process, which starts sooner.

    Otherwise there is a worker more than there are cores, because journeys spend time waiting.
    """
    named = {Path(argument.partition("::")[0]) for argument in config.args}
    return 0 if len(named) == 1 and named.pop().is_file() else (os.cpu_count() or 1) + 1


def pytest_runtest_setup(item):
    if item.get_closest_marker("slow") and not item.config.getoption("slow"):
        pytest.skip("This is slow: add --slow to run it.")
    if item.get_closest_marker("sqlite_only") and CLUSTER:
        pytest.skip("This is about SQLite itself.")
    if item.get_closest_marker("postgresql_only") and not CLUSTER:
        pytest.skip(NEEDED)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Journeys go last: while Playwright is open, its event loop occupies the main thread."""
    items.sort(key=lambda item: "browser" in item.fixturenames)
