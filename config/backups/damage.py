"""Keeps a copy of a backup that is about to go, if a hero has been damaged since it was made."""

import shutil
import sqlite3
import sys
import tempfile
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from django.apps import apps

from config.backups import archive, integrity
from config.errors import FatalError
from config.folder import DataFolder

COLUMNS = ("data", "looks", "draft")


def keep_earlier(file: Path, damaged: int) -> None:
    """Keeps the file that would be replaced, if it has fewer damaged heroes than there are now."""
    if not archive.is_backup(file):
        return
    with suppress(FatalError), tempfile.TemporaryDirectory(dir=file.parent) as scratch:
        earlier = DataFolder(Path(scratch).absolute())
        archive.unpack(file, earlier)
        if damaged_heroes(earlier.database) >= damaged:
            return
    names = (file.with_stem(f"{file.stem}-before-damage-{n}") for n in count(1))
    kept = next(name for name in names if not name.exists())
    shutil.copy(file, kept)
    print(f"The earlier backup may have them whole, so it is kept as {kept}.", file=sys.stderr)


def damaged_heroes(database: Path) -> int:
    """It asks only for columns that every release has, as the database may not be migrated yet."""
    if not integrity.size_of(database):
        return 0
    model: Any = apps.get_model("characters.Hero")
    damaged = 0
    stored = ", ".join(f"CAST({column} AS BLOB)" for column in COLUMNS)
    # Whatever stops this will stop the backup too, which says why.
    with suppress(sqlite3.Error, UnicodeError), integrity.connect(database) as connection:
        query = f"SELECT id, game, version, {stored} FROM {integrity.HEROES}"
        for pk, game, version, *texts in connection.execute(query):
            values = {
                column: model._meta.get_field(column).from_db_value(text, None, None)
                for column, text in zip(COLUMNS, texts, strict=True)
            }
            damaged += bool(model(pk=pk, game=game, version=version, **values).damage)
    return damaged
