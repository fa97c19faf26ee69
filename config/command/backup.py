"""`hearthroll backup FILE`"""

import argparse

from config import database
from config.folder import DataFolder
from config.keeping import archive
from config.options import data_dir
from config.problem import Problem


def run(arguments: argparse.Namespace) -> None:
    folder, file = DataFolder(data_dir()), arguments.file.expanduser()
    if database.url():
        raise Problem(
            f"Nothing was saved: the heroes are in {database.describe()}. Back it up with "
            '`pg_dump --format=custom --file=heroes.dump "$DATABASE_URL"`.'
        )
    folder.require_data()
    if file.is_dir():
        raise Problem(f"{file} is a folder. Name a file, such as {file / 'heroes.zip'}.")
    if file.exists() and file.stat().st_size and not archive.is_backup(file):
        raise Problem(f"{file} already exists and is not a backup. Choose another name.")
    archive.write(folder, file)
    print(f"Saved every hero and table to {file}. Keep it private: it opens them all.")
