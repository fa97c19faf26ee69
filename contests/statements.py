"""The few statements that every change at a table runs, written once instead of once a tap.

Building a query costs the ORM several times what running it costs the database. These take their
columns from the models and give ordinary model instances back. Everything else uses the ORM.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections, models

from characters.models import Hero, Holding
from contests.models import Contest, Event, Keeper, Roll, Seat, Table
from contests.rows import Column, columns, load, values

_TABLES, _SEATS = Table._meta.db_table, Seat._meta.db_table


def lock_table(key: str, *, of_seat: bool = False) -> Table | None:
    """The open table with this key, or with this seat. SQLite's transaction is its lock."""
    rows = _run(_table_sql(of_seat), [key])
    return load(Table, rows[0]) if rows else None


@cache
def _table_sql(of_seat: bool) -> str:
    which = f'id = (SELECT table_id FROM {_SEATS} WHERE "key" = %s)' if of_seat else '"key" = %s'
    found = f"SELECT {_listed(Table, 't')} FROM {_TABLES} t WHERE {which} AND deleted_at IS NULL"
    locks = connections[DEFAULT_DB_ALIAS].features.has_select_for_update
    return f"{found} FOR UPDATE" if locks else found


def seats_of(table: Table, key: str | None = None) -> list[Seat]:
    """All of them, oldest first, or the one with this key."""
    found = _run(_seats_sql(key is not None), [table.pk] if key is None else [table.pk, key])
    return [_seat(table, row) for row in found]


def _seat(table: Table, row: Sequence[Any]) -> Seat:
    """A hero or a roll that the join did not find has no id."""
    hero_at = len(columns(Seat))
    roll_at = hero_at + len(columns(Hero))
    hero = row[hero_at] and load(Hero, row[hero_at:roll_at])
    roll = row[roll_at] and load(Roll, row[roll_at:])
    return load(Seat, row[:hero_at], table=table, owner=hero, roll=roll)


@cache
def _seats_sql(by_key: bool) -> str:
    heroes, rolls = Hero._meta.db_table, Roll._meta.db_table
    which = "AND s.key = %s" if by_key else "ORDER BY s.id"
    return (
        f"SELECT {_listed(Seat, 's')}, {_listed(Hero, 'h')}, {_listed(Roll, 'r')} FROM {_SEATS} s"
        f" LEFT JOIN {heroes} h ON h.id = s.owner_id LEFT JOIN {rolls} r ON r.id = s.roll_id"
        f" WHERE s.table_id = %s {which}"
    )


def holds(device: str, hero_id: int | None) -> bool:
    sql = f"SELECT 1 FROM {Holding._meta.db_table} WHERE device = %s AND hero_id = %s"
    return bool(_run(sql, [device, hero_id]))


def hosts(device: str, table_id: int) -> bool:
    sql = f"SELECT 1 FROM {Keeper._meta.db_table} WHERE device = %s AND table_id = %s AND is_gm"
    return bool(_run(sql, [device, table_id]))


def shown_contests(table: Table) -> list[Contest]:
    return [load(Contest, row) for row in _run(_contests_sql(), [table.pk])]


@cache
def _contests_sql() -> str:
    found = f"SELECT {_listed(Contest, 'c')} FROM {Contest._meta.db_table} c"
    return f"{found} WHERE table_id = %s AND shown = TRUE ORDER BY id"


def was_sent(table: Table, once: str) -> bool:
    """Worded so that SQLite uses the index of tokens, and does not read the whole log."""
    found = "once = %s AND table_id + 0 = %s AND NOT (once = '')"
    return bool(_run(f"SELECT 1 FROM {Event._meta.db_table} WHERE {found}", [once, table.pk]))


def update(row: models.Model, names: Iterable[str]) -> None:
    sql, changed = _update_sql(type(row), frozenset(names))
    _run(sql, [*values(row, changed), row.pk])


@cache
def _update_sql(model: type[models.Model], names: frozenset[str]) -> tuple[str, list[Column]]:
    changed: list[Column] = [model._meta.get_field(name) for name in sorted(names)]
    changes = ", ".join(f'"{each.column}" = %s' for each in changed)
    return f"UPDATE {model._meta.db_table} SET {changes} WHERE id = %s", changed


def insert(row: models.Model) -> None:
    connection = connections[DEFAULT_DB_ALIAS]
    returns_id = connection.vendor != "sqlite"
    sql, given = _insert_sql(type(row))
    with connection.cursor() as cursor:
        cursor.execute(f"{sql} RETURNING id" if returns_id else sql, values(row, given))
        row.pk = cursor.fetchone()[0] if returns_id else cursor.lastrowid
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


@cache
def _insert_sql(model: type[models.Model]) -> tuple[str, list[Column]]:
    given = [each for each in columns(model) if not each.primary_key]
    names, slots = ", ".join(f'"{each.column}"' for each in given), ["%s"] * len(given)
    return f'INSERT INTO "{model._meta.db_table}" ({names}) VALUES ({", ".join(slots)})', given


def _run(sql: str, slots: Sequence[Any]) -> list[tuple[Any, ...]]:
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(sql, slots)
        return list(cursor.fetchall()) if sql.startswith("SELECT") else []


def _listed(model: type[models.Model], alias: str) -> str:
    return ",".join(f'{alias}."{each.column}"' for each in columns(model))
