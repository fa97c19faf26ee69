"""SQLite's own "full", "locked" and "malformed", met in the middle of a request."""

import sqlite3
from contextlib import closing, contextmanager
from datetime import date

import pytest
from django.db import DatabaseError, OperationalError, connection

from characters.models import Hero
from characters.site import limits, storage
from contests.models import Event, Table
from tests.kit import GM, Person, text_of

pytestmark = [pytest.mark.sqlite_only, pytest.mark.django_db(transaction=True)]


def pragma(setting):
    with connection.cursor() as cursor:
        return cursor.execute(f"PRAGMA {setting}").fetchone()


def test_a_full_disk_changes_nothing_and_play_goes_on_when_there_is_room():
    gm = GM()
    pip = gm.seat_child()
    connection.cursor().execute("VACUUM")
    [most] = pragma("max_page_count")
    pragma("max_page_count = 1")
    try:
        replies = (gm.call(pip) for _ in range(500))
        refused = next(reply for reply in replies if reply.status_code != 204)
    finally:
        pragma(f"max_page_count = {most}")
    assert refused.status_code == 503 and "disk is full" in text_of(refused)
    calls = Event.objects.filter(kind__startswith="call").count()
    assert gm.table.rolls.count() == calls and gm.table.number == Event.objects.count()
    assert gm.call(pip).status_code == 204


def test_a_locked_database_changes_nothing_and_the_tap_can_be_tried_again():
    gm = GM()
    pip = gm.seat_child()
    gm.call(pip)
    [patience] = pragma("busy_timeout")
    pragma("busy_timeout = 10")
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as other:
        other.execute("BEGIN IMMEDIATE")
        refused = pip.answer("throw")
    pragma(f"busy_timeout = {patience}")
    assert refused.status_code == 503 and "too busy to save" in text_of(refused)
    assert pip.roll.faces == []
    assert pip.answer("throw").status_code == 204 and pip.roll.faces


@contextmanager
def no_room_at_all():
    """`max_page_count` lets a row change in place, which a disk that is really full does not."""

    def refuse_writes(execute, sql, *more):
        if not sql.startswith("SELECT"):
            raise OperationalError("database or disk is full")
        return execute(sql, *more)

    with connection.execute_wrapper(refuse_writes):
        yield


def yesterdays_pages():
    gm, alone = GM(), Person()
    pip, hero = gm.seat_child(), alone.make_hero()
    for model in (Hero, Table):
        model.objects.update(opened_on=date(2020, 1, 1))
    return [
        gm.page,
        pip.page,
        lambda: gm.get("big-screen", gm.key),
        lambda: pip.get("seat-sheet", pip.key),
        lambda: alone.get("hero-sheet", hero.key),
        lambda: alone.get("hero-copy", hero.key),
    ]


def test_reading_works_on_a_full_disk_on_the_days_first_visit():
    pages = yesterdays_pages()
    with no_room_at_all():
        assert {page().status_code for page in pages} == {200}


def test_wrong_codes_are_still_counted_on_a_full_disk():
    guesser, most = Person(), limits.WRONG_CODES.per_device
    with no_room_at_all():
        replies = [guesser.get("invite", "BBBBBBBB").status_code for _ in range(most + 1)]
    assert replies == [404] * most + [429]


def test_once_a_request_meets_damage_reading_goes_on_and_writing_stops(monkeypatch, caplog):
    monkeypatch.setattr(storage, "damage", "")
    pages, visitor = yesterdays_pages(), Person()

    def malformed(*_):
        cause = sqlite3.DatabaseError("database disk image is malformed")
        cause.sqlite_errorcode = sqlite3.SQLITE_CORRUPT
        raise DatabaseError(*cause.args) from cause

    with connection.execute_wrapper(malformed):
        met = visitor.get("heroes")
    assert met.status_code == 503 and text_of(met).count("saved games are damaged") == 1
    assert "malformed" in caplog.text and visitor.client.get("/healthz").status_code == 503
    assert {page().status_code for page in pages} == {200}
    assert visitor.tap("new-hero", game="distant").status_code == 503
    assert list(Hero.objects.values_list("opened_on", flat=True)) == [date(2020, 1, 1)] * 2
