"""SQLite's own "full" and "locked", met in the middle of a change."""

import sqlite3
from contextlib import closing

import pytest
from django.db import connection

from contests.models import Event
from tests.kit import GM, text_of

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
    calls = Event.objects.filter(kind="call").count()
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
