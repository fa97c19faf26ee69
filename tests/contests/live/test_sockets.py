"""Real sockets to the real server."""

import re
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from contests import limits
from contests.live.consumer import LOOK_AGAIN
from tests.people import Host, Visitor, at_once, key_in
from tests.server import Server

pytestmark = pytest.mark.both_databases


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as running:
        yield running


def socket(visitor, kind, key):
    address = f"ws://127.0.0.1:{visitor.server.port}/live/{kind}/{key}/table/"
    headers = {"Cookie": visitor.cookie}
    return connect(address, origin=visitor.server.url, additional_headers=headers, proxy=None)


def opens(visitor, kind, key):
    try:
        with socket(visitor, kind, key):
            return True
    except InvalidStatus:
        return False


def code(gm, route):
    return re.search(rf"/{route}/(\w+)/", gm.get("table-options", gm.key).text)[1]


def closing_code(screen):
    with pytest.raises(ConnectionClosed) as closed:
        screen.until(lambda: False)
    return closed.value.rcvd.code


def test_every_socket_opens_only_for_those_who_may(server):
    gm, elsewhere = Host(server), Host(server)
    player, fellow, removed = (gm.seat_child(server) for _ in range(3))
    gm.act("remove", removed.key)
    waiting, knocking, screen = (Visitor(server) for _ in range(3))
    waiting.key = key_in(waiting.ask(gm, waiting.make_hero()))
    knock = key_in(knocking.post("invite-knock", gm.invite))
    screen.post("screen-link", code(gm, "screen"))
    visitors = [Visitor(server), waiting, removed, knocking, player, fellow, screen, gm]
    visitors += [elsewhere, elsewhere.seat_child(server)]

    for kind, key, may in [
        ("gm", gm.key, [gm]),
        ("screen", gm.key, [screen, gm]),
        ("seat", player.key, [player, gm]),
        ("seat", waiting.key, [gm]),
        ("seat", removed.key, []),
        ("waiting", waiting.key, [waiting]),
        ("waiting", removed.key, [removed]),
        ("waiting", player.key, []),
        ("knock", knock, [knocking]),
        ("other", gm.key, []),
    ]:
        assert [each for each in visitors if opens(each, kind, key)] == may, kind


def test_a_child_at_the_door_hears_nothing_until_it_opens(server):
    gm, waiting = Host(server), Visitor(server)
    player, key = gm.seat_child(server), key_in(waiting.ask(gm, waiting.make_hero()))
    with socket(waiting, "waiting", key) as door:
        door.send("0")
        heard = [door.recv(60)]
        gm.call(player)
        player.tap("throw", player.key, player.open_roll())
        gm.act("let-in", key)
        with pytest.raises(ConnectionClosed):
            heard += iter(lambda: door.recv(60), None)
    assert set(heard) == {"<div></div>"} and door.close_code == LOOK_AGAIN


@pytest.mark.parametrize("how", ["removed", "forgotten", "new card", "table deleted"])
def test_a_socket_closes_at_once_when_its_right_ends(server, how):
    gm = Host(server)
    player = gm.seat_child(server)
    ends = {
        "removed": lambda: gm.act("remove", player.key),
        "forgotten": lambda: player.post("forget"),
        "new card": lambda: gm.post("seat-replace-card", player.key),
        "table deleted": lambda: gm.act("delete-table"),
    }
    with player.screen() as screen:
        ends[how]()
        assert closing_code(screen) == LOOK_AGAIN and not screen.text


def test_a_new_gm_link_closes_the_other_devices_socket(server):
    gm, laptop = Host(server), Visitor(server)
    laptop.key = key_in(laptop.post("gm-link", code(gm, "gm")))
    with laptop.screen("gm") as screen:
        gm.act("replace-gm-link")
        assert closing_code(screen) == LOOK_AGAIN


def test_three_heroes_answering_at_once_give_three_results_in_order(server):
    gm = Host(server)
    party = [gm.seat_child(server) for _ in range(3)]
    with gm.screen("gm") as screen:
        gm.call(*party)
        taps = [(each, each.open_roll()) for each in party] * 2
        replies = at_once(*(lambda c=c, roll=roll: c.tap("throw", c.key, roll) for c, roll in taps))
        numbers = [int(each.headers["X-Number"]) for each in replies if "X-Number" in each.headers]
        screen.reaches(max(numbers))
    assert len(numbers) == len(re.findall(r'data-line="\d+"', screen.text)) == 3


def test_one_device_cannot_open_sockets_without_end(server):
    gm = Host(server)
    player = gm.seat_child(server)
    with ExitStack() as held:
        for _ in range(limits.SOCKETS_PER_DEVICE_AT_A_TABLE):
            held.enter_context(socket(player, "seat", player.key))
        assert not opens(player, "seat", player.key) and opens(gm, "gm", gm.key)
