"""Between a database row and a model instance, with as little work as the columns allow."""

from collections.abc import Callable, Sequence
from datetime import UTC
from functools import cache
from typing import Any, TypeVar

import msgspec
from django.db import DEFAULT_DB_ALIAS, connection, models
from django.db.models.base import ModelState

M = TypeVar("M", bound=models.Model)
Column = Any

# Both databases give JSON as text, and SQLite gives times with no zone.
_CONVERTERS: dict[type, Callable[[Any], Any]] = {
    models.JSONField: msgspec.json.decode,
    models.DateTimeField: lambda time: time.replace(tzinfo=time.tzinfo or UTC),
}


@cache
def columns(model: type[models.Model]) -> list[Column]:
    return list(model._meta.concrete_fields)


def load(model: type[M], row: Sequence[Any], **related: models.Model | None) -> M:
    """Built as unpickling builds it: no default is needed, and nothing listens for a signal."""
    names, converted = _reading(model)
    loaded = model.__new__(model)
    values = loaded.__dict__
    values.update(zip(names, row, strict=True))
    for name, convert in converted:
        if values[name] is not None:
            values[name] = convert(values[name])
    state = loaded._state = ModelState()
    state.adding, state.db, state.fields_cache = False, DEFAULT_DB_ALIAS, related
    return loaded


@cache
def _reading(model: type[models.Model]) -> tuple[list[str], list[tuple[str, Any]]]:
    special = [each for each in columns(model) if type(each) in _CONVERTERS]
    names = [each.attname for each in columns(model)]
    return names, [(each.attname, _CONVERTERS[type(each)]) for each in special]


def values(row: models.Model, of: list[Column]) -> list[Any]:
    return [_stored(column, getattr(row, column.attname)) for column in of]


def _stored(column: Column, value: Any) -> Any:
    if value is None:
        return None
    if type(column) is models.JSONField:
        return msgspec.json.encode(value).decode()
    return value if type(value) in (str, int, bool) else column.get_db_prep_save(value, connection)
