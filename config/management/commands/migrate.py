import sqlite3
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.commands import migrate
from django.db import connection

from config import database, postgresql
from config.backups import archive, recovery, versions
from config.errors import FatalError
from config.folder import DataFolder


class Command(migrate.Command):
    """Django's migrate, with a version check and a backup first. `hearthroll` runs it too."""

    def execute(self, *args: Any, **options: Any) -> Any:
        if options["plan"] or options["check_unapplied"]:
            return super().execute(*args, **options)
        if database.url():
            with postgresql.plain_errors(), postgresql.setup_lock():
                postgresql.refuse_newer()
                return super().execute(*args, **options)
        folder = DataFolder(settings.DATA_DIR)
        if connection.settings_dict["NAME"] != folder.database:
            return super().execute(*args, **options)
        # `hearthroll` has asked the host by now. Whoever runs this by hand asks for a database.
        if lost := recovery.loss(folder):
            self.stderr.write(f"{lost} Making a new one. `hearthroll restore` can replace it.")
            recovery.start_fresh(folder)
        if backup := _check_and_back_up(folder, going_back=bool(options["migration_name"])):
            self.stdout.write(f"Saved a backup before changing the database: {backup}")
        output = super().execute(*args, **options)
        folder.note_use(True)
        return output


def _check_and_back_up(folder: DataFolder, *, going_back: bool) -> Path | None:
    """Refuse an unreadable or newer database, and back up one that is about to change."""
    try:
        applied = versions.applied(folder.database)
    except (sqlite3.Error, UnicodeError) as error:
        raise FatalError(
            f"{folder.database} cannot be read ({error}), and was left as it is. "
            f"{recovery.advice(folder)}"
        ) from None
    if versions.is_newer(applied):
        raise FatalError(
            f"{folder.database} is from a newer Hearthroll, and was left as it is. "
            "Update Hearthroll, or restore an older backup."
        )
    if not applied or not (going_back or versions.is_behind(applied)):
        return None
    backup = folder.new_backup_path("before-upgrade", ".zip")
    archive.write(folder, backup)
    return backup
