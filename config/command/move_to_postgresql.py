"""`hearthroll move-to-postgresql`"""

import argparse
import os
import sqlite3
import tempfile
from pathlib import Path

import django
from django.conf import settings
from django.db import connections

from config import database
from config.folder import DataFolder
from config.keeping import archive, moving, postgresql, versions
from config.options import data_dir
from config.problem import Problem


def run(arguments: argparse.Namespace) -> None:
    folder = DataFolder(data_dir())
    if not database.url():
        raise Problem(f"Set {database.VARIABLE} to the empty PostgreSQL database to move to.")
    folder.require_data()
    with folder.claimed(), tempfile.TemporaryDirectory(dir=folder.path) as scratch:
        copy = Path(scratch, folder.database.name)
        os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
        settings.DATABASES[moving.SOURCE] = database.sqlite(copy)
        django.setup()
        _take_copy(folder, copy)
        try:
            with postgresql.explained():
                copied = moving.move(folder.secret_key())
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
        raise Problem(f"{folder.database} cannot be read ({error}).") from None
    if versions.is_newer(applied):
        raise archive.too_new(folder.database)
    if versions.is_behind(applied):
        raise Problem(
            f"{folder.database} is from an older Hearthroll. "
            f"Start Hearthroll once without {database.VARIABLE}, stop it, then move."
        )
