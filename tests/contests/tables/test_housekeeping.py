import json
from datetime import timedelta

import pytest
from django.core import serializers
from django.utils import timezone

from characters.models import Hero
from characters.site.limits import TAKE_BACK_DAYS
from contests.models import Event, Roll, Seat, Table
from contests.tables import housekeeping

pytestmark = pytest.mark.both_databases


def days_ago(days):
    return timezone.now() - timedelta(days=days)


def everything_stored():
    rows = [row for model in (Hero, Table, Seat, Roll, Event) for row in model.objects.all()]
    return json.dumps(serializers.serialize("python", rows), default=str)


def test_a_deleted_hero_goes_for_good_with_every_word_but_the_log_keeps_its_dice(
    gm, pip, wren, dice
):
    gm.call(pip)
    dice.next(1, 2, 3)
    pip.answer("throw")
    pip.answer("complicate", typed="Stinky feet")
    pip.post("seat-leave", pip.key)
    pip.post("hero-delete", pip.hero.key)
    deleted = Hero.objects.filter(name="Pip")

    deleted.update(deleted_at=days_ago(TAKE_BACK_DAYS - 1))
    housekeeping.sweep()
    assert "Stinky" in everything_stored()

    deleted.update(deleted_at=days_ago(TAKE_BACK_DAYS + 1))
    housekeeping.sweep()
    assert "Stinky" not in everything_stored() and "Pip" not in everything_stored()
    assert "A hero who has gone rolled Athletics: 1 + 2 + 3 = 6" in wren.sees()


def test_a_deleted_table_frees_its_heroes_and_can_be_brought_back(gm, pip):
    gm.act("delete-table")
    assert gm.page().status_code == 404 and pip.get("hero-sheet", pip.hero.key).status_code == 200
    gm.post("bring-back-table", gm.key)
    assert "The Old Mill" in pip.sees()


def test_a_deleted_table_goes_for_good_and_its_heroes_stay(gm, pip):
    gm.call(pip, kind="extended")
    gm.act("delete-table")
    Table.objects.update(deleted_at=days_ago(TAKE_BACK_DAYS + 1))
    housekeeping.sweep()
    assert [model.objects.count() for model in (Table, Seat, Roll, Event, Hero)] == [0, 0, 0, 0, 1]


def test_nothing_expires_unless_the_host_says_so(gm, pip, wren, settings):
    for model in (Hero, Table):
        model.objects.update(opened_on=days_ago(4000).date())
    housekeeping.sweep()
    assert Hero.objects.count() == 2

    settings.EXPIRE_AFTER_DAYS = 90
    pip.post("seat-leave", pip.key)
    gm.page()
    housekeeping.sweep()
    assert [hero.name for hero in Hero.objects.all()] == ["Wren"] and Table.objects.count() == 1

    Table.objects.update(opened_on=days_ago(91).date())
    housekeeping.sweep()
    assert not Table.objects.exists() and Hero.objects.get().seat_key == ""


def test_an_erased_hero_who_was_last_turned_away_stays_in_the_log(gm, pip, wren):
    gm.act("remove", pip.key)
    pip.ask(gm.table, pip.hero)
    gm.act("turn-away", pip.key)
    Table.objects.update(opened_on=days_ago(1).date())
    Hero.objects.filter(name="Pip").update(deleted_at=days_ago(TAKE_BACK_DAYS + 1))
    housekeeping.sweep()
    assert "A hero who has gone joined the table" in wren.sees()
