"""`hearthroll restore FILE`"""

import argparse

import django

from config import database
from config.backups import archive, recovery
from config.errors import FatalError
from config.folder import DataFolder
from config.options import data_dir


def run(arguments: argparse.Namespace) -> None:
    folder, file = DataFolder(data_dir()), arguments.file.expanduser()
    if database.url():
        raise FatalError(
            f"Nothing was changed: the heroes are in {database.describe()}. Restore a dump into "
            'an empty database with `pg_restore --no-owner --dbname="$DATABASE_URL" FILE`. For a '
            "zip, restore it without DATABASE_URL, then run `hearthroll move-to-postgresql`."
        )
    if not file.is_file():
        raise FatalError(f"There is no file called {file}.")
    if not archive.is_backup(file):
        raise FatalError(f"{file} is not a whole Hearthroll backup. Nothing was changed.")
    django.setup()
    with folder.locked():
        recovery.restore(folder, file)
