"""`hearthroll restore FILE`"""

import argparse
import os
import sqlite3
import tempfile
from pathlib import Path

import django

from config import database
from config.folder import DataFolder
from config.keeping import archive, versions
from config.options import data_dir
from config.problem import Problem


def run(arguments: argparse.Namespace) -> None:
    folder, file = DataFolder(data_dir()), arguments.file.expanduser()
    if database.url():
        raise Problem(
            f"Nothing was changed: the heroes are in {database.describe()}. Restore a dump into "
            'an empty database with `pg_restore --no-owner --dbname="$DATABASE_URL" FILE`. For a '
            "zip, restore it without DATABASE_URL, then run `hearthroll move-to-postgresql`."
        )
    if not file.is_file():
        raise Problem(f"There is no file called {file}.")
    if not archive.is_backup(file):
        raise Problem(f"{file} is not a whole Hearthroll backup. Nothing was changed.")
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    django.setup()
    with folder.claimed(), tempfile.TemporaryDirectory(dir=folder.path) as scratch:
        incoming = DataFolder(Path(scratch))
        archive.unpack(file, incoming)
        _check(incoming, file)
        aside = _set_aside(folder)
        incoming.key_file.replace(folder.key_file)
        incoming.database.replace(folder.database)
    print(f"Restored {file} into {folder.path}.")
    if aside:
        print(f"What was there before is now in {aside}.")


def _check(incoming: DataFolder, file: Path) -> None:
    try:
        with versions.read_only(incoming.database) as connection:
            sound = connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        applied = versions.applied(incoming.database)
    except sqlite3.Error:
        sound, applied = False, set()
    if not (sound and applied and incoming.secret_key()):
        raise archive.damaged(file)
    if versions.is_newer(applied):
        raise archive.too_new(file)


def _set_aside(folder: DataFolder) -> Path | None:
    """The -wal file goes too: it may hold the last rolls, and would corrupt the new database."""
    files = [*folder.path.glob(f"{folder.database.name}*"), *folder.path.glob(folder.key_file.name)]
    if not files:
        return None
    aside = folder.new_backup_path("before-restore")
    aside.mkdir(mode=0o700)
    for file in files:
        file.replace(aside / file.name)
    return aside
