"""What must hold before a migration may touch a host's database."""

import sqlite3
from pathlib import Path

from config.folder import DataFolder
from config.keeping import archive, versions
from config.problem import Problem


def safeguard(folder: DataFolder, *, going_back: bool = False) -> Path | None:
    """Refuse a database that is not ours to change. Back up one that is about to be."""
    try:
        applied = versions.applied(folder.database)
    except sqlite3.Error as error:
        raise Problem(
            f"{folder.database} cannot be read ({error}), and was left as it is. "
            "`hearthroll restore FILE` brings back a backup."
        ) from None
    if versions.is_newer(applied):
        raise Problem(
            f"{folder.database} is from a newer Hearthroll, and was left as it is. "
            "Update Hearthroll, or restore an older backup."
        )
    if not applied or not (going_back or versions.is_behind(applied)):
        return None
    backup = folder.new_backup_path("before-upgrade", ".zip")
    archive.write(folder, backup)
    return backup
