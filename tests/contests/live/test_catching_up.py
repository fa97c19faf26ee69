import re

import pytest
from django.db import OperationalError, connection, transaction
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from contests.engine.tabletop import Tabletop
from contests.engine.visibility import GM, Role, Viewer
from contests.live.publishing import MOST_MISSED, Update
from contests.models import Event, Table
from tests.kit import text_of
from tests.pages import parse

pytestmark = pytest.mark.both_databases


def regions(message):
    return {
        re.sub(r"-\d+$", "", name) for name in re.findall(r'<template data-region="(.*?)"', message)
    }


def play_a_roll(gm, child):
    gm.call(child)
    child.answer("throw")
    child.answer("keep")


def test_a_screen_gets_each_line_that_it_missed_once(gm, pip, wren):
    seen = gm.table.number
    for _ in range(2):
        play_a_roll(gm, pip)
    lines = [int(number) for number in re.findall(r'data-line="(\d+)"', wren.since(seen))]
    assert len(lines) == 2 and lines[0] > lines[1] > seen
    assert "data-number" not in wren.since(gm.table.number)


def test_only_what_changed_is_sent(gm, pip, wren):
    gm.call(pip)
    seen = gm.table.number
    pip.answer("pick", help="talent-athletics")
    assert (regions(pip.since(seen)), regions(wren.since(seen))) == ({"preview"}, set())
    pip.answer("throw")
    assert regions(wren.since(seen)) == {"stage", "tile", "actor"}


def test_a_screen_that_is_far_behind_or_ahead_is_redrawn_whole(gm, pip):
    for _ in range(MOST_MISSED // 3 + 1):
        play_a_roll(gm, pip)
    for seen in (0, gm.table.number + 5):
        assert 'data-log="replace"' in pip.since(seen) and "party" in regions(pip.since(seen))


def test_a_page_includes_the_very_fragments_that_are_pushed(gm, pip):
    play_a_roll(gm, pip)
    gm.call(pip)
    versions = re.compile(r'data-region="(.*?)" data-version="(.*?)"')
    assert set(versions.findall(pip.since(10**6))) == set(versions.findall(pip.page().text))


def test_the_log_is_grouped_by_the_gms_days_with_older_ones_on_demand(gm, pip):
    Table.objects.update(time_zone="Pacific/Auckland")
    Event.objects.update(at=timezone.now().replace(2026, 3, 1, 20))
    for _ in range(31):
        pip.do("practice", trait="lineage")
    assert "joined the table" not in pip.sees()
    older = text_of(pip.get("older", "seat", pip.key, 10**6))
    assert "Monday 2 March 2026 Pip joined the table" in older


def test_24_heroes_cost_the_same_queries_as_4(gm, pip, wren):
    def counts():
        def cost(act):
            with CaptureQueriesContext(connection) as queries:
                act()
            return len(queries)

        def push():
            table = gm.table
            update = Update(Tabletop(table), table.number - 1, [table.events.latest("number")])
            for seat in update.tabletop.seated:
                update.message(Viewer(Role.PLAYER, seat.pk))
            update.message(GM)

        acts = [lambda: gm.call(pip), lambda: pip.answer("throw"), push, lambda: pip.answer("keep")]
        acts += [gm.page, pip.page, lambda: pip.since(10**6), lambda: gm.get("big-screen", gm.key)]
        return [cost(act) for act in [*acts, lambda: gm.get("dialog", gm.key, "call")]]

    gm.seat_child(), gm.seat_child()
    with_four = counts()
    for _ in range(20):
        gm.seat_child()
    assert counts() == with_four


@pytest.mark.parametrize(
    ("fault", "message"),
    [("database or disk is full", "disk is full"), ("database is locked", "too busy to save")],
)
def test_a_failed_write_leaves_nothing_half_made(gm, pip, dice, fault, message):
    def fail_on_the_event(execute, sql, *rest):
        if Event._meta.db_table in sql:
            raise OperationalError(fault)
        return execute(sql, *rest)

    gm.call(pip)
    dice.next(1, 2, 3)
    pip.answer("throw")
    with connection.execute_wrapper(fail_on_the_event):
        reply = pip.answer("complicate", pick="Hiccups")
    assert reply.status_code == 503 and message in text_of(reply)
    assert pip.roll.state == "revealed" and not pip.hero.distant.complications


def test_one_seat_is_fetched_alone_and_is_the_same_seat_among_the_rest(
    gm, pip, wren, django_assert_num_queries
):
    scene, ids = Tabletop(gm.table), [pip.seat.pk, wren.seat.pk]
    with django_assert_num_queries(1):
        own = scene.seat(wren.key)
        assert scene.seats[own.pk] is own is scene.seat(wren.key)
    with django_assert_num_queries(1):
        assert scene.seat(pip.key).name == "Pip"
        assert list(scene.seats) == ids and scene.seats[own.pk] is own


@pytest.mark.parametrize("more_rolls", [1, 2])
def test_a_screen_is_redrawn_if_play_reached_its_number_again_after_a_restore(gm, pip, more_rolls):
    def poll(**query):
        return pip.get("poll", "seat", pip.key, "table", seen, **query).text

    with transaction.atomic():
        play_a_roll(gm, pip)
        live = parse(pip.page().text).find(".//*[@data-live]")
        seen, stamp = live.get("data-seen"), live.get("data-stamp", "")
        assert "data-number" not in poll(stamp=stamp)
        transaction.set_rollback(True)
    for _ in range(more_rolls):
        play_a_roll(gm, pip)
    assert gm.table.number >= int(seen)
    assert 'data-log="replace"' in poll(stamp=stamp) and "party" in regions(poll(stamp=stamp))
    # A page from before there were stamps is caught up by its number, as ever.
    assert ('data-log="add"' in poll()) == (more_rolls > 1)


def test_an_update_carries_the_stamp_that_a_fresh_page_has(gm, pip):
    seen = gm.table.number
    play_a_roll(gm, pip)
    pages = (pip.page().text, pip.since(seen), pip.since(10**6))
    assert len({re.search(r'data-stamp="(\w+)"', each)[1] for each in pages}) == 1
