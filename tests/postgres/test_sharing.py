"""Two machines, one table."""

import pytest
from websockets.exceptions import ConnectionClosed

from characters.site.limits import WRONG_CODES
from contests.live.consumer import LOOK_AGAIN
from tests.people import Visitor, eventually, mark

pytestmark = pytest.mark.postgresql_only


def test_a_call_and_its_roll_cross_between_machines(gm, west):
    child = gm.seat_child(west)
    with gm.screen("gm") as desk, child.screen() as seat:
        gm.call(child, title="Leap the brook")
        seat.reaches(gm.number)
        assert "Leap the brook" in seat.text
        thrown = child.tap("throw", child.key, child.open_roll())
        desk.reaches(int(thrown.headers["X-Number"]))
        assert 'data-region="stage' in desk.text


def test_presence_comes_and_goes_with_a_socket_on_another_machine(gm, west):
    child = gm.seat_child(west)
    with gm.screen("gm") as desk:
        with child.screen() as seat:
            desk.shows_here("gm", mark(child))
            seat.shows_here("gm", mark(child))
        desk.shows_here("gm")


def test_a_cheer_reaches_another_machine(gm, west):
    child = gm.seat_child(west)
    with gm.screen("gm") as desk:
        child.tap("cheer", child.key, cheer="wow")
        desk.until(lambda: desk.cheers == [("wow", mark(child))])


def test_a_poller_sees_and_is_seen_until_it_stops(gm, west):
    child = gm.seat_child(west)
    with gm.screen("gm") as desk:
        both = f'data-here="{mark(child)} gm"'
        eventually(lambda: both in child.get("poll", "seat", child.key, "table", 0).text)
        desk.shows_here("gm", mark(child))
        desk.shows_here("gm")


def test_a_new_machine_learns_who_is_here_and_its_death_is_noticed(gm, shared, start_server):
    with gm.screen("gm") as desk:
        north = start_server(env={"DATABASE_URL": shared})
        child = gm.seat_child(north)
        with child.screen() as seat:
            seat.shows_here("gm", mark(child))
            desk.shows_here("gm", mark(child))
            north.kill()
            desk.shows_here("gm")


def test_a_removed_child_is_cut_off_on_another_machine(gm, west):
    child = gm.seat_child(west)
    with child.screen() as seat:
        before = seat.seen
        gm.act("remove", child.key)
        with pytest.raises(ConnectionClosed) as closed:
            seat.reaches(gm.number)
    assert (closed.value.rcvd.code, seat.seen) == (LOOK_AGAIN, before)
    assert child.get("poll", "seat", child.key, "table", before).status_code == 404


def test_wrong_codes_add_up_across_machines(gm, east, west):
    guesser = Visitor(east)
    for turn in range(WRONG_CODES.per_device):
        assert guesser.at((east, west)[turn % 2]).get("invite", "BBBBBB").status_code == 404
    for machine in (east, west):
        assert guesser.at(machine).get("invite", gm.invite).status_code == 429
    assert Visitor(west).get("invite", gm.invite).status_code == 200


def test_a_message_signed_on_one_machine_is_read_on_another(gm, east, west):
    assert (east.data_dir / "secret-key").read_text() != (west.data_dir / "secret-key").read_text()
    gm.cookie += f"; messages={gm.post('notes', gm.key, notes='Owls').cookies['messages']}"
    assert "Your notes are saved." in gm.at(west).get("table", gm.key).text


@pytest.mark.parametrize("number", [2**31, 2**63, 10**40])
def test_a_number_too_big_for_a_column_is_no_error(gm, west, number):
    child = gm.seat_child(west)
    replies = [
        child.get("poll", "seat", child.key, "table", number),
        child.get("older", "seat", child.key, number),
        child.tap("throw", child.key, number),
        gm.act("end-contest", number),
        gm.act("undo", seen=number),
        gm.call(child, difficulty=number),
    ]
    assert max(reply.status_code for reply in replies) < 500
