"""The only hand-written queries of our models: the few that every change at a table runs.

Building a query costs the ORM several times what running it costs the database. These take their
columns from the models and give ordinary instances back. tests/contests/engine/test_sql.py holds
them to the ORM, field by field.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import UTC
from typing import Any, TypeVar

import msgspec
from django.db import DEFAULT_DB_ALIAS, connection, models

from characters.models import Hero, HeroJSONField, Holding
from characters.rules.language import english
from contests.models import Contest, Event, Keeper, Roll, Seat, Table

M = TypeVar("M", bound=models.Model)

# Both databases give JSON as text, and SQLite gives times with no zone.
_READERS: dict[type, Callable[[Any], Any]] = {
    models.JSONField: msgspec.json.decode,
    HeroJSONField: msgspec.Raw,
    models.DateTimeField: lambda time: time.replace(tzinfo=time.tzinfo or UTC),
}


def _columns(model: type[models.Model]) -> str:
    table = model._meta.db_table
    return ", ".join(f'{table}."{each.column}"' for each in model._meta.concrete_fields)


_TABLES = f"SELECT {_columns(Table)} FROM contests_table WHERE deleted_at IS NULL"
_CONTESTS = f"SELECT {_columns(Contest)} FROM contests_contest WHERE table_id = %s AND shown = TRUE"
_SEATS = (
    f"SELECT {_columns(Seat)}, {_columns(Hero)}, {_columns(Roll)} FROM contests_seat"
    " LEFT JOIN characters_hero ON characters_hero.id = contests_seat.owner_id"
    " LEFT JOIN contests_roll ON contests_roll.id = contests_seat.roll_id"
    " WHERE contests_seat.table_id = %s"
)


def lock_table(key: str, *, of_seat: bool = False) -> Table | None:
    """The open table with this key, or with this seat. SQLite's transaction is its lock."""
    seats_table = 'id = (SELECT table_id FROM contests_seat WHERE "key" = %s)'
    which = seats_table if of_seat else '"key" = %s'
    lock = "FOR UPDATE" if connection.features.has_select_for_update else ""
    rows = _fetch(f"{_TABLES} AND {which} {lock}", key)
    return _load(Table, iter(rows[0])) if rows else None


def seats_of(table: Table, key: str | None = None) -> list[Seat]:
    """All of them, oldest first, or the one with this key."""
    if key is None:
        rows = _fetch(f"{_SEATS} ORDER BY contests_seat.id", table.pk)
    else:
        rows = _fetch(f"{_SEATS} AND contests_seat.key = %s", table.pk, key)
    seats = []
    for values in map(iter, rows):
        seat, hero, roll = _load(Seat, values), _load(Hero, values), _load(Roll, values)
        # A hero or a roll that the join did not find has no id.
        seat.owner, seat.roll = hero if hero.pk else None, roll if roll.pk else None
        seat.table = table
        seats.append(seat)
    return seats


def shown_contests(table: Table) -> list[Contest]:
    return [_load(Contest, iter(row)) for row in _fetch(f"{_CONTESTS} ORDER BY id", table.pk)]


def holds(device: str, hero_id: int | None) -> bool:
    return _exists(Holding, "device = %s AND hero_id = %s", device, hero_id)


def hosts(device: str, table_id: int) -> bool:
    return _exists(Keeper, "device = %s AND table_id = %s AND is_gm", device, table_id)


def was_sent(table: Table, once: str) -> bool:
    """The `+ 0` and the `NOT` make SQLite use the index of tokens, and not read the whole log."""
    return _exists(Event, "once = %s AND table_id + 0 = %s AND NOT (once = '')", once, table.pk)


def update(row: models.Model, names: Iterable[str]) -> None:
    fields: list[Any] = [row._meta.get_field(name) for name in sorted(names)]
    changes = ", ".join(f'"{each.column}" = %s' for each in fields)
    with connection.cursor() as cursor:
        sql = f"UPDATE {row._meta.db_table} SET {changes} WHERE id = %s"
        cursor.execute(sql, [*(_stored(row, each) for each in fields), row.pk])


def insert(row: models.Model) -> None:
    fields = [each for each in row._meta.concrete_fields if not each.primary_key]
    names, slots = ", ".join(f'"{each.column}"' for each in fields), ", ".join(["%s"] * len(fields))
    sql = f"INSERT INTO {row._meta.db_table} ({names}) VALUES ({slots})"
    values, is_sqlite = [_stored(row, each) for each in fields], connection.vendor == "sqlite"
    with connection.cursor() as cursor:
        cursor.execute(sql if is_sqlite else f"{sql} RETURNING id", values)
        row.pk = cursor.lastrowid if is_sqlite else cursor.fetchone()[0]
    row._state.adding, row._state.db = False, connection.alias


def _fetch(sql: str, *values: str | int | None) -> Sequence[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
        return list(cursor.fetchall())


def _exists(model: type[models.Model], where: str, *values: str | int | None) -> bool:
    return bool(_fetch(f"SELECT 1 FROM {model._meta.db_table} WHERE {where}", *values))


def _load(model: type[M], values: Iterator[Any]) -> M:
    """Takes as many values from the row as the model has columns."""
    fields = model._meta.concrete_fields
    read = [
        value if value is None or (convert := _READERS.get(type(field))) is None else convert(value)
        for field, value in zip(fields, values, strict=False)
    ]
    return model.from_db(DEFAULT_DB_ALIAS, [each.attname for each in fields], read)


def _stored(row: models.Model, field: Any) -> Any:
    # Not `getattr`, which would decode a hero's JSON only for it to be encoded again.
    value = vars(row)[field.attname]
    if value is not None and isinstance(field, models.JSONField):
        return msgspec.json.encode(value, enc_hook=english).decode()
    is_plain = value is None or type(value) in (str, int, bool)
    return value if is_plain else field.get_db_prep_save(value, connection)
