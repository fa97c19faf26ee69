"""The hand-written SQL agrees with the ORM, for every field of every model that it handles."""

from datetime import UTC, date, datetime
from itertools import count

import pytest

from characters.models import Hero, Holding
from contests.engine import sql
from contests.models import Contest, Encounter, Event, Goal, Keeper, Prepared, Roll, Seat, Table

pytestmark = [pytest.mark.django_db, pytest.mark.both_databases]

WRITTEN = [Table, Seat, Hero, Roll, Contest, Encounter, Event, Goal, Prepared]
_numbers = count(1)


def sample(field, full):
    """A field of a new type fails here, until it has been seen to work."""
    if field.null and not full:
        return None
    if field.is_relation:
        return row_of(field.related_model, full=False, save=True).pk
    number = next(_numbers)
    return {
        "BooleanField": full,
        # One character stands for the number, so that the text fits the shortest column.
        "CharField": f"Ż'%{chr(0x4E00 + number)}" if full or field.unique else "",
        "TextField": '小明 "%s"\n🎲' if full else "",
        "JSONField": {"Ż": ['%s"', 1.5, 2**40, None, True], "b": {}} if full else [],
        "DateField": date(2026, 2, 28),
        "DateTimeField": datetime(2026, 3, 29, 1, 30, 15, 123456 * full, tzinfo=UTC),
        "BigIntegerField": 2**40 * full,
        "PositiveIntegerField": number * full,
        "PositiveSmallIntegerField": 3 * full,
    }[field.get_internal_type()]


def samples(model, full):
    fields = (each for each in model._meta.concrete_fields if not each.primary_key)
    return {each.attname: sample(each, full) for each in fields}


def row_of(model, full, save, **given):
    row = model(**samples(model, full) | given)
    if save:
        row.save()
    return row


def fields_of(row):
    """With each value's type, since 1 == True."""
    named = (each.attname for each in row._meta.concrete_fields)
    return {name: (type(getattr(row, name)), getattr(row, name)) for name in named}


def from_orm(row):
    return fields_of(type(row).objects.get(pk=row.pk))


def test_every_model_that_play_can_write_is_listed():
    others = set(Table._meta.app_config.get_models()) - set(WRITTEN)
    assert {each.__name__ for each in others} == {
        "Keeper",
        "StandIn",
        "Knock",
        "Quote",
        "OwnAdventure",
        "Playthrough",
    }


@pytest.mark.parametrize("full", [True, False])
@pytest.mark.parametrize("model", WRITTEN)
def test_what_is_inserted_and_updated_is_what_the_orm_reads(model, full):
    bystander, row = row_of(model, full, save=True), row_of(model, full, save=False)
    sql.insert(row)
    assert from_orm(row) == fields_of(row)
    for name, value in samples(model, not full).items():
        setattr(row, name, value)
        sql.update(row, [name])
        assert from_orm(row) == fields_of(row), name
    assert from_orm(bystander) == fields_of(bystander)


@pytest.mark.parametrize("full", [True, False])
def test_what_is_read_is_what_the_orm_reads(full):
    table = row_of(Table, full, save=True, deleted_at=None)
    seats = [row_of(Seat, full, save=True, table_id=table.pk) for _ in range(2)]
    contest = row_of(Contest, full, save=True, table_id=table.pk, shown=True)
    row_of(Contest, full, save=True, table_id=table.pk, shown=False)
    for seat in seats if full else ():
        seat.owner, seat.roll = row_of(Hero, True, save=True), row_of(Roll, True, save=True)
        seat.save()

    assert fields_of(sql.lock_table(table.key)) == from_orm(table)
    assert fields_of(sql.lock_table(seats[1].key, of_seat=True)) == from_orm(table)
    assert [fields_of(each) for each in sql.shown_contests(table)] == [from_orm(contest)]
    read = [*sql.seats_of(table), *sql.seats_of(table, seats[1].key)]
    for found, seat in zip(read, [*seats, seats[1]], strict=True):
        assert fields_of(found) == from_orm(seat)
        for related, stored in ((found.owner, seat.owner), (found.roll, seat.roll)):
            assert (related and fields_of(related)) == (stored and from_orm(stored))


def test_a_deleted_table_is_not_found():
    table = row_of(Table, True, save=True)
    assert table.deleted_at and sql.lock_table(table.key) is None


def test_the_yes_or_no_questions_match_on_every_column():
    held, other = (row_of(Holding, True, save=True) for _ in range(2))
    assert sql.holds(held.device, held.hero_id) and not sql.holds(held.device, other.hero_id)
    gm, screen = row_of(Keeper, True, save=True), row_of(Keeper, True, save=True, is_gm=False)
    assert sql.hosts(gm.device, gm.table_id) and not sql.hosts(gm.device, screen.table_id)
    assert not sql.hosts(screen.device, screen.table_id)
    event = row_of(Event, True, save=True)
    assert sql.was_sent(event.table, event.once)
    assert not sql.was_sent(gm.table, event.once) and not sql.was_sent(event.table, "another")
