from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from characters.models import Hero
from contests.models import Event, Seat, Table
from contests.tables import housekeeping
from tests.kit import GM
from tests.people import at_once

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.postgresql_only]
LONG_AGO = timezone.now() - timedelta(days=400)


def sweep():
    try:
        housekeeping.sweep()
    finally:
        connection.close()


def test_sweeps_at_once_erase_each_thing_once(settings):
    settings.EXPIRE_AFTER_DAYS = 90
    kept, *expired = GM(), GM(), GM(), GM()
    for gm in (kept, kept, *expired):
        gm.seat_child()
    Hero.objects.update(opened_on=LONG_AGO)
    Table.objects.exclude(key=kept.key).update(opened_on=LONG_AGO)
    at_once(sweep, sweep, sweep)
    assert list(Table.objects.all()) == [kept.table]
    assert not Hero.objects.exists()
    assert list(Seat.objects.values_list("name", "owner")) == [("", None)] * 2
    assert Event.objects.filter(kind="erase").count() == 2


def test_what_is_opened_as_a_sweep_begins_is_kept(settings, monkeypatch):
    settings.EXPIRE_AFTER_DAYS = 90
    gm = GM()
    child, playing = gm.seat_child(), housekeeping.playing

    def just_after_a_visit(**which):
        child.page()
        return playing(**which)

    monkeypatch.setattr(housekeeping, "playing", just_after_a_visit)
    for model in (Table, Hero):
        model.objects.update(opened_on=LONG_AGO)
        housekeeping.sweep()
        assert child.seat.is_seated
