import shutil

import pytest
from hypothesis import HealthCheck, settings

from config.folder import DataFolder
from tests.databases import CLUSTER
from tests.proxy import behind_nginx
from tests.server import Server

settings.register_profile(
    "quick",
    derandomize=True,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def collected(tmp_path_factory):
    """Compressing static files is most of a first start, so later servers are given a copy."""
    return tmp_path_factory.mktemp("collected") / "static"


@pytest.fixture
def start_server(tmp_path_factory, collected):
    """Start servers of a test's own: `start_server("--share", env={...}, data_dir=...)`."""
    servers = []

    def start(*args, data_dir=None, **options):
        servers.append(Server(data_dir or tmp_path_factory.mktemp("data"), *args, **options))
        static = DataFolder(servers[-1].data_dir).static
        is_usual = not (data_dir or "command" in options)
        if is_usual and collected.exists():
            shutil.copytree(collected, static)
        servers[-1].start()
        if is_usual and not collected.exists():
            shutil.copytree(static, collected)
        return servers[-1]

    yield start
    for server in servers:
        server.stop()


@pytest.fixture
def proxy(tmp_path_factory):
    """A server behind nginx. A page needs `base_url=proxy.url, ignore_https_errors=True`."""
    with behind_nginx(tmp_path_factory.mktemp("nginx")) as running:
        yield running


def pytest_runtest_setup(item):
    if CLUSTER and item.get_closest_marker("sqlite_only"):
        pytest.skip("This is about SQLite itself.")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Journeys go last: while Playwright is open, its event loop occupies the main thread."""
    items.sort(key=lambda item: "browser" in item.fixturenames)
