"""`hearthroll move-to-postgresql`: copy every row from SQLite to an empty database."""

import argparse
import sqlite3
import tempfile
from itertools import islice
from pathlib import Path

import django
from django.apps import apps
from django.conf import settings
from django.core.management import call_command
from django.db import DataError, connection, connections, models, transaction

from config import database, postgresql
from config.backups import archive, versions
from config.errors import FatalError
from config.folder import DataFolder
from config.options import data_dir

SOURCE = "sqlite"
BATCH = 500
# Rate-limit counts expire in minutes, and a visit to the empty server may have made some.
NOT_COPIED = "characters.Tally"


def run(arguments: argparse.Namespace) -> None:
    folder = DataFolder(data_dir())
    if not database.url():
        raise FatalError(f"Set {database.VARIABLE} to the empty PostgreSQL database to move to.")
    folder.require_data()
    with folder.locked(), tempfile.TemporaryDirectory(dir=folder.path) as scratch:
        copy = Path(scratch, folder.database.name)
        settings.DATABASES[SOURCE] = database.sqlite(copy)
        django.setup()
        _take_copy(folder, copy)
        try:
            with postgresql.plain_errors():
                copied = _move(folder.secret_key())
        finally:
            connections.close_all()
    heroes, tables = copied["characters.Hero"], copied["contests.Table"]
    print(f"Copied everything to {database.describe()} (heroes: {heroes}, tables: {tables}).")
    print(f"Keep {database.VARIABLE} set from now on. {folder.database} was left as it is.")


def _take_copy(folder: DataFolder, copy: Path) -> None:
    try:
        archive.snapshot(folder.database, copy)
        applied = versions.applied(copy)
    except sqlite3.Error as error:
        raise FatalError(f"{folder.database} cannot be read ({error}).") from None
    if versions.is_newer(applied):
        raise archive.too_new(folder.database)
    if versions.is_behind(applied):
        raise FatalError(
            f"{folder.database} is from an older Hearthroll. "
            f"Start Hearthroll once without {database.VARIABLE}, stop it, then move."
        )


def _move(key: str) -> dict[str, int]:
    """All or nothing. Returns how many rows of each model were copied."""
    with postgresql.setup_lock():
        postgresql.refuse_newer()
        _refuse_data()
        call_command("migrate", verbosity=0)
        with transaction.atomic():
            _lock_tables()
            _refuse_data()
            postgresql.store_key(key, replace=True)
            copied = {model._meta.label: _copy(model) for model in _models()}
            _continue_sequences()
    return copied


def _models() -> list[type[models.Model]]:
    every = apps.get_models(include_auto_created=True)
    return [model for model in every if model._meta.label != NOT_COPIED]


def _refuse_data() -> None:
    present = connection.introspection.table_names()
    if any(m._meta.db_table in present and m._base_manager.exists() for m in _models()):
        raise FatalError(
            f"There are heroes or tables in {database.describe()} already. "
            "Nothing was changed. Name an empty database."
        )


def _lock_tables() -> None:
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
        raise FatalError(
            f"PostgreSQL will not take a row of {model._meta.db_table} ({cause}). "
            "Nothing was moved."
        ) from None
    return model._base_manager.count()


def _continue_sequences() -> None:
    """Number new rows from the last id ever used, because Undo still refers to deleted rows."""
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
