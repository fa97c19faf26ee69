import httpx
import pytest
from websockets.sync.client import connect

from tests.config import probe
from tests.proxy import behind_nginx

pytestmark = pytest.mark.xdist_group("nginx")


@pytest.fixture(scope="module")
def proxy(tmp_path_factory):
    with behind_nginx(tmp_path_factory.mktemp("nginx"), probe.COMMAND) as running:
        yield running


@pytest.fixture
def web(proxy):
    with httpx.Client(base_url=proxy.url, verify=proxy.tls, trust_env=False, timeout=30) as client:
        client.headers["X-CSRFToken"] = client.get("/probe/").json()["token"]
        client.headers["Origin"] = proxy.url
        yield client


def test_pages_and_forms_work_with_secure_cookies(web):
    assert web.get("/").status_code == 200
    assert web.post("/probe/", data={"name": "Wren"}).json()["posted"] == {"name": "Wren"}
    assert {cookie.secure for cookie in web.cookies.jar} == {True}


def test_a_visitors_own_forwarded_headers_are_dropped(web):
    forged = {"X-Forwarded-For": "127.9.8.7", "X-Forwarded-Proto": "http"}
    seen = web.get("/probe/", headers=forged).json()
    assert (seen["address"], seen["secure"]) == ("127.0.0.1", True)


def test_sockets_pass_through(proxy):
    address = proxy.url.replace("https", "wss") + "/probe/"
    with connect(address, origin=proxy.url, ssl=proxy.tls, proxy=None) as socket:
        socket.send("hello")
        assert socket.recv(30) == "wss hello"


def test_a_big_file_gets_hearthrolls_own_message(web):
    # Whether the reply overtakes the upload is a race, so it is run several times.
    for _ in range(10):
        assert "too big" in web.post("/probe/", files={"hero": b"x" * 5_000_000}).text


def test_nginx_logs_no_link_even_while_hearthroll_is_down(proxy, web):
    proxy.server.stop()
    try:
        assert web.get("/open-sesame/").status_code == 502
    finally:
        proxy.server.start()
    assert "open-sesame" not in "".join(log.read_text() for log in proxy.folder.glob("*.log"))
