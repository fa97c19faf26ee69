"""Copies every row of a SQLite database into an empty PostgreSQL one."""

from itertools import islice

from django.apps import apps
from django.core.management import call_command
from django.db import DataError, connection, connections, models, transaction

from config import database
from config.keeping import postgresql
from config.problem import Problem

SOURCE = "sqlite"
BATCH = 500
# Rate limits pass in minutes, and a visit to an empty server may have left some.
PASSING = "characters.Tally"


def move(key: str) -> dict[str, int]:
    """All or nothing. Returns how many rows of each model were copied."""
    with postgresql.one_at_a_time():
        postgresql.refuse_newer()
        _refuse_data()
        call_command("migrate", verbosity=0)
        with transaction.atomic():
            _shut_out_servers()
            _refuse_data()
            postgresql.store_key(key, replace=True)
            copied = {model._meta.label: _copy(model) for model in _models()}
            _continue_sequences()
    return copied


def _models() -> list[type[models.Model]]:
    every = apps.get_models(include_auto_created=True)
    return [model for model in every if model._meta.label != PASSING]


def _refuse_data() -> None:
    present = connection.introspection.table_names()
    if any(m._meta.db_table in present and m._base_manager.exists() for m in _models()):
        raise Problem(
            f"There are heroes or tables in {database.describe()} already. "
            "Nothing was changed. Name an empty database."
        )


def _shut_out_servers() -> None:
    names = ", ".join(connection.ops.quote_name(model._meta.db_table) for model in _models())
    with connection.cursor() as cursor:
        cursor.execute(f"LOCK TABLE {names} IN EXCLUSIVE MODE")


def _copy(model: type[models.Model]) -> int:
    """Foreign keys are checked at the commit, so the models may come in any order."""
    rows = model._base_manager.using(SOURCE).order_by("pk").iterator(BATCH)
    try:
        while batch := list(islice(rows, BATCH)):
            model._base_manager.bulk_create(batch)
    except DataError as error:
        cause = str(error).partition("\n")[0]
        raise Problem(
            f"PostgreSQL will not take a row of {model._meta.db_table} ({cause}). "
            "Nothing was moved."
        ) from None
    return model._base_manager.count()


def _continue_sequences() -> None:
    """From the last id ever used, not the highest left: Undo still names rows that have gone."""
    with connections[SOURCE].cursor() as cursor:
        cursor.execute("SELECT name, seq FROM sqlite_sequence WHERE seq > 0")
        last_ids = dict(cursor.fetchall())
    with connection.cursor() as cursor:
        for meta in (model._meta for model in _models()):
            if last := last_ids.get(meta.db_table):
                cursor.execute(
                    "SELECT setval(pg_get_serial_sequence(%s, %s), %s)",
                    [meta.db_table, meta.pk.column, last],
                )
