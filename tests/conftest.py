import pytest
from hypothesis import HealthCheck, settings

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
def proxy(tmp_path_factory):
    """A server behind nginx. A page needs `base_url=proxy.url, ignore_https_errors=True`."""
    with behind_nginx(tmp_path_factory.mktemp("nginx")) as running:
        yield running


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Journeys go last: while Playwright is open, its event loop occupies the main thread."""
    items.sort(key=lambda item: "browser" in item.fixturenames)
