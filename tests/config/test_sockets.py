import pytest
from websockets.exceptions import ConnectionClosedError, InvalidStatus
from websockets.sync.client import connect

from tests.config.conftest import PUBLIC_URL


def open_socket(server, origin, path="/probe/"):
    return connect(f"ws://127.0.0.1:{server.port}{path}", origin=origin, proxy=None)


def test_the_sites_own_pages_may_open_a_socket(probed):
    for origin, scheme in ((probed.url, "ws"), (PUBLIC_URL, "wss")):
        with open_socket(probed, origin) as socket:
            socket.send("hello")
            assert socket.recv(30) == f"{scheme} hello"
            assert "Sec-WebSocket-Extensions" not in socket.response.headers


@pytest.mark.parametrize(
    "origin", [None, "null", "https://other.example.org", "http://127.0.0.1:1"]
)
def test_no_other_page_may(probed, origin):
    with pytest.raises(InvalidStatus, match="403"), open_socket(probed, origin):
        pass


def test_an_unknown_path_is_refused_quietly(probed):
    before = probed.output
    with pytest.raises(InvalidStatus, match="403"), open_socket(probed, probed.url, "/nowhere/"):
        pass
    assert probed.output == before


def test_a_large_message_closes_the_socket(probed):
    with open_socket(probed, probed.url) as socket:
        socket.send("x" * 5000)
        with pytest.raises(ConnectionClosedError, match="1009"):
            socket.recv(30)
