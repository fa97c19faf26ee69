"""Taps that land together on two machines. SQLite would have taken them one at a time."""

from functools import partial

import pytest
from psycopg.types.json import Jsonb

from characters.models import plain
from tests.characters.games.gold_glory.playing import ready
from tests.people import Host, Visitor, at_once

pytestmark = pytest.mark.postgresql_only
ROUNDS = range(5)
# Against this a Complication is always on offer, so the roll waits to be kept.
WITH_A_CHOICE = 16


def on_both(person, machines, *tap, **data):
    return at_once(*(partial(person.at(each).tap, *tap, **data) for each in machines * 2))


@pytest.fixture
def machines(east, west):
    return [east, west]


def test_crossed_rolls_reach_every_screen_in_order(gm, machines):
    children = [gm.seat_child(each) for each in machines * 2]
    with gm.screen("gm") as desk, children[1].screen() as seat:
        for _ in ROUNDS:
            gm.call(*children, difficulty=WITH_A_CHOICE)
            rolls = {child: child.open_roll() for child in children}
            for route in ("throw", "keep"):
                replies = at_once(*(partial(c.tap, route, c.key, r) for c, r in rolls.items()))
                assert len({reply.headers["X-Number"] for reply in replies}) == len(children)
        desk.reaches(gm.number)
        seat.reaches(gm.number)


def test_a_double_tap_throws_once(gm, machines):
    child = gm.seat_child(machines[1])
    for _ in ROUNDS:
        gm.call(child, difficulty=WITH_A_CHOICE)
        roll = child.open_roll()
        for route in ("throw", "keep"):
            before = gm.number
            replies = on_both(child, machines, route, child.key, roll)
            assert {reply.status_code for reply in replies} == {204}
            assert gm.number == before + 1


def test_a_double_undo_takes_back_one_step(gm, machines):
    child = gm.seat_child(machines[1])
    gm.call(child)
    child.tap("throw", child.key, child.open_roll())
    replies = on_both(gm, machines, "undo", gm.key, seen=gm.number)
    assert sum("X-Number" in reply.headers for reply in replies) == 1


def test_a_hero_who_asks_at_two_tables_waits_at_one(gm, east, west):
    other, child = Host(west), Visitor(east)
    for _ in ROUNDS:
        hero = child.make_hero()
        replies = at_once(partial(child.ask, gm, hero), partial(child.at(west).ask, other, hero))
        assert sorted(reply.status_code for reply in replies) == [302, 422]
        [(seat, named)] = child.sql(
            "SELECT s.key, h.seat_key FROM contests_seat s "
            "JOIN characters_hero h ON h.id = s.owner_id WHERE h.key = %s",
            hero,
        )
        assert seat == named


def test_a_hero_is_never_both_deleted_and_at_a_table(gm, east, west):
    child = Visitor(east)
    for _ in ROUNDS:
        hero = child.make_hero()
        at_once(partial(child.ask, gm, hero), partial(child.at(west).post, "hero-delete", hero))
        [(deleted, seat)] = child.sql(
            "SELECT deleted_at, seat_key FROM characters_hero WHERE key = %s", hero
        )
        assert bool(deleted) != bool(seat)


def test_the_same_gold_is_not_spent_twice(gm, machines):
    child = Visitor(machines[0])
    hero = child.make_hero("gold")
    rich = Jsonb(plain(ready("knight", gold=120)))
    for _ in ROUNDS:
        [(version, lines)] = child.sql(
            "UPDATE characters_hero SET data = %s WHERE key = %s "
            "RETURNING version, jsonb_array_length(data->'ledger')",
            rich,
            hero,
        )
        buy = {"query": f"version={version}", "item": "medium-armour"}
        replies = on_both(child, machines, "hero-deed", hero, "buy", **buy)
        assert sorted(reply.status_code for reply in replies) == [200, 422, 422, 422]
        assert child.sql(
            "SELECT jsonb_array_length(data->'ledger') FROM characters_hero WHERE key = %s", hero
        ) == [(lines + 1,)]


def test_no_wrong_code_goes_uncounted(gm, machines):
    guessers = [Visitor(each) for each in machines * 4]
    for _ in ROUNDS:
        replies = at_once(*(partial(each.get, "invite", "BBBBBB") for each in guessers))
        assert {reply.status_code for reply in replies} == {404}
    [(most,)] = gm.sql("SELECT max(count) FROM characters_tally")
    assert most == len(guessers) * len(ROUNDS)


def test_a_file_sent_twice_makes_one_hero(gm, machines):
    maker = Visitor(machines[0])
    file = {"file": ("hero.json", maker.get("hero-copy", maker.make_hero()).content)}
    for _ in ROUNDS:
        child = Visitor(machines[0])
        sends = [
            partial(child.at(m).request, "POST", "/heroes/load/", files=file) for m in machines
        ]
        assert sorted(reply.status_code for reply in at_once(*sends)) == [200, 302]
