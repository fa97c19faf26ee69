"""`hearthroll fresh-start`: give up on a database that is lost or damaged."""

import argparse

from config import database
from config.backups import recovery
from config.errors import FatalError
from config.folder import DataFolder
from config.options import data_dir


def run(arguments: argparse.Namespace) -> None:
    folder = DataFolder(data_dir())
    if database.url():
        raise FatalError(
            f"Nothing was changed: the heroes are in {database.describe()}. "
            f"To begin again, point {database.VARIABLE} at an empty database."
        )
    with folder.locked():
        if recovery.is_sound(folder):
            raise FatalError(
                f"Nothing was changed: {folder.database} is sound. "
                "To begin again all the same, name a new folder with --data-dir."
            )
        recovery.start_fresh(folder)
    print("Hearthroll will start with no heroes or tables.")
