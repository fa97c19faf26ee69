"""`hearthroll backup FILE`"""

import argparse
import sys

import django

from config import database
from config.backups import archive, damage
from config.errors import FatalError
from config.folder import DataFolder
from config.options import data_dir


def run(arguments: argparse.Namespace) -> None:
    folder, file = DataFolder(data_dir()), arguments.file.expanduser()
    if database.url():
        raise FatalError(
            f"Nothing was saved: the heroes are in {database.describe()}. Back it up with "
            '`pg_dump --format=custom --file=heroes.dump "$DATABASE_URL"`.'
        )
    folder.require_data()
    if file.is_dir():
        raise FatalError(f"{file} is a folder. Name a file, such as {file / 'heroes.zip'}.")
    if file.exists() and file.stat().st_size and not archive.is_backup(file):
        raise FatalError(f"{file} already exists and is not a backup. Choose another name.")
    django.setup()
    if damaged := damage.damaged_heroes(folder.database):
        print(f"Damaged heroes, which are backed up as they are: {damaged}.", file=sys.stderr)
        damage.keep_earlier(file, damaged)
    archive.write(folder, file)
    print(f"Saved every hero and table to {file}. Keep it private: it opens them all.")
