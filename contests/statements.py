"""The few statements that every change at a table runs, written once instead of once a tap.

Building a query costs the ORM several times what running it costs the database. These take their
columns from the models and give ordinary model instances back. Everything else uses the ORM.
"""

from collections.abc import Callable, Iterable, Sequence
from datetime import UTC
from functools import cache
from typing import Any, TypeVar

import msgspec
from django.db import DEFAULT_DB_ALIAS, connections, models

from characters.models import Hero, Holding
from contests.models import Contest, Event, Keeper, Roll, Seat, Table

M = TypeVar("M", bound=models.Model)
Column = Any
Converter = Callable[[Any], Any]

_TABLES, _SEATS = Table._meta.db_table, Seat._meta.db_table


def lock_table(key: str, *, of_seat: bool = False) -> Table | None:
    """The open table with this key, or with this seat. SQLite's transaction is its lock."""
    locks = connections[DEFAULT_DB_ALIAS].features.has_select_for_update
    rows = _run(_table_sql(of_seat, locks), [key])
    return _load(Table, rows[0]) if rows else None


@cache
def _table_sql(of_seat: bool, locks: bool) -> str:
    which = f'id = (SELECT table_id FROM {_SEATS} WHERE "key" = %s)' if of_seat else '"key" = %s'
    found = f"SELECT {_listed(Table)} FROM {_TABLES} WHERE {which} AND deleted_at IS NULL"
    return f"{found} FOR UPDATE" if locks else found


def seats_of(table: Table) -> list[Seat]:
    """Oldest first, each with its hero and its latest roll."""
    hero_at = len(_columns(Seat))
    roll_at = hero_at + len(_columns(Hero))
    seats = []
    for row in _run(_seats_sql(), [table.pk]):
        seat = _load(Seat, row[:hero_at])
        seat._state.fields_cache.update(
            table=table,
            owner=seat.owner_id and _load(Hero, row[hero_at:roll_at]),
            roll=seat.roll_id and _load(Roll, row[roll_at:]),
        )
        seats.append(seat)
    return seats


@cache
def _seats_sql() -> str:
    heroes, rolls = Hero._meta.db_table, Roll._meta.db_table
    return (
        f"SELECT {_listed(Seat)}, {_listed(Hero)}, {_listed(Roll)} FROM {_SEATS}"
        f" LEFT JOIN {heroes} ON {heroes}.id = {_SEATS}.owner_id"
        f" LEFT JOIN {rolls} ON {rolls}.id = {_SEATS}.roll_id"
        f" WHERE {_SEATS}.table_id = %s ORDER BY {_SEATS}.id"
    )


def holds(device: str, hero_id: int | None) -> bool:
    sql = f"SELECT 1 FROM {Holding._meta.db_table} WHERE device = %s AND hero_id = %s"
    return bool(_run(sql, [device, hero_id]))


def hosts(device: str, table_id: int) -> bool:
    sql = f"SELECT 1 FROM {Keeper._meta.db_table} WHERE device = %s AND table_id = %s AND is_gm"
    return bool(_run(sql, [device, table_id]))


def shown_contests(table: Table) -> list[Contest]:
    return [_load(Contest, row) for row in _run(_contests_sql(), [table.pk])]


@cache
def _contests_sql() -> str:
    found = f"SELECT {_listed(Contest)} FROM {Contest._meta.db_table}"
    return f"{found} WHERE table_id = %s AND shown = TRUE ORDER BY id"


def was_sent(table: Table, once: str) -> bool:
    """Worded so that SQLite uses the index of tokens, and does not read the whole log."""
    found = "once = %s AND table_id + 0 = %s AND NOT (once = '')"
    return bool(_run(f"SELECT 1 FROM {Event._meta.db_table} WHERE {found}", [once, table.pk]))


def update(row: models.Model, names: Iterable[str]) -> None:
    sql, columns = _update_sql(type(row), frozenset(names))
    _run(sql, [*_values(row, columns), row.pk])


@cache
def _update_sql(model: type[models.Model], names: frozenset[str]) -> tuple[str, list[Column]]:
    columns: list[Column] = [model._meta.get_field(name) for name in sorted(names)]
    changes = ", ".join(f'"{each.column}" = %s' for each in columns)
    return f"UPDATE {model._meta.db_table} SET {changes} WHERE id = %s", columns


def insert(row: models.Model) -> None:
    connection = connections[DEFAULT_DB_ALIAS]
    returns_id = connection.vendor != "sqlite"
    sql, columns = _insert_sql(type(row))
    with connection.cursor() as cursor:
        cursor.execute(f"{sql} RETURNING id" if returns_id else sql, _values(row, columns))
        row.pk = cursor.fetchone()[0] if returns_id else cursor.lastrowid
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


@cache
def _insert_sql(model: type[models.Model]) -> tuple[str, list[Column]]:
    columns = [each for each in _columns(model) if not each.primary_key]
    names, slots = ", ".join(f'"{each.column}"' for each in columns), ["%s"] * len(columns)
    return f'INSERT INTO "{model._meta.db_table}" ({names}) VALUES ({", ".join(slots)})', columns


def _run(sql: str, values: Sequence[Any]) -> list[tuple[Any, ...]]:
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(sql, values)
        return list(cursor.fetchall()) if sql.startswith("SELECT") else []


def _values(row: models.Model, columns: list[Column]) -> list[Any]:
    connection = connections[DEFAULT_DB_ALIAS]
    return [each.get_db_prep_save(getattr(row, each.attname), connection) for each in columns]


@cache
def _columns(model: type[models.Model]) -> list[Column]:
    return list(model._meta.concrete_fields)


def _listed(model: type[models.Model]) -> str:
    return ", ".join(f'{model._meta.db_table}."{each.column}"' for each in _columns(model))


def _load(model: type[M], row: Sequence[Any]) -> M:
    values = list(row)
    for place, convert in _converters(model):
        if values[place] is not None:
            values[place] = convert(values[place])
    return model.from_db(DEFAULT_DB_ALIAS, (), values)


@cache
def _converters(model: type[models.Model]) -> list[tuple[int, Converter]]:
    """Both databases give JSON as text, and SQLite gives times with no zone."""
    by_type: dict[type, Converter] = {
        models.JSONField: msgspec.json.decode,
        models.DateTimeField: lambda time: time.replace(tzinfo=time.tzinfo or UTC),
    }
    kinds = enumerate(type(each) for each in _columns(model))
    return [(place, by_type[kind]) for place, kind in kinds if kind in by_type]
