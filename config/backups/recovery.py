"""The two ways on from a lost or damaged database: a backup, or a fresh start."""

import os
import shlex
import shutil
import sqlite3
import subprocess
import tempfile
from contextlib import suppress
from datetime import UTC
from pathlib import Path

from config.backups import archive, integrity, versions
from config.errors import FatalError
from config.folder import DataFolder


def loss(folder: DataFolder) -> str:
    """Says so if the folder has had a database, and now has none or an empty one."""
    with suppress(sqlite3.Error, UnicodeError):
        if folder.was_used and not versions.applied(folder.database):
            state = "empty" if folder.database.exists() else "missing"
            return f"This folder has been used before, but {folder.database} is {state}."
    return ""


def advice(folder: DataFolder) -> str:
    where = f"--data-dir {_quoted(folder.path)}"
    fresh = f"`hearthroll fresh-start {where}` begins again with no heroes or tables."
    if backup := newest_backup(folder):
        restoring = f"`hearthroll restore {_quoted(backup)} {where}`"
        return f"{restoring} brings back the newest backup, of {made_on(backup)}. {fresh}"
    return f"No backup was found. `hearthroll restore FILE {where}` brings one back. {fresh}"


def made_on(backup: Path) -> str:
    made = archive.made_at(backup)
    return f"{made.astimezone(UTC):%Y-%m-%d %H:%M} UTC" if made else "an unknown day"


def newest_backup(folder: DataFolder) -> Path | None:
    """Of those that would restore. The last one saved comes first, whatever the clock said."""
    near = [*folder.path.glob("*.zip"), *folder.path.glob("backups/*.zip")]
    dated = sorted(((made, file) for file in near if (made := archive.made_at(file))), reverse=True)
    for file in filter(None, [folder.last_backup, *(file for _, file in dated)]):
        with suppress(FatalError, OSError), tempfile.TemporaryDirectory(dir=folder.path) as scratch:
            _unpack_checked(file, DataFolder(Path(scratch)))
            return file
    return None


def restore(folder: DataFolder, file: Path) -> None:
    """The caller holds the folder's lock."""
    with tempfile.TemporaryDirectory(dir=folder.path) as scratch:
        incoming = DataFolder(Path(scratch))
        _unpack_checked(file, incoming)
        aside = _set_aside(folder)
        incoming.key_file.replace(folder.key_file)
        incoming.database.replace(folder.database)
    folder.note_use(True)
    print(f"Restored {file} into {folder.path}.")
    if aside:
        print(f"What was there before is now in {aside}.")


def start_fresh(folder: DataFolder) -> None:
    """The caller holds the folder's lock."""
    if aside := _set_aside(folder, "before-fresh-start"):
        print(f"What was left is now in {aside}.")
    folder.note_use(False)
    folder.ensure_key()


def is_sound(folder: DataFolder) -> bool:
    return not integrity.fault(folder.database) and bool(versions.applied(folder.database))


def _unpack_checked(file: Path, into: DataFolder) -> None:
    archive.unpack(file, into)
    if not archive.is_restorable(into.database, into.secret_key()):
        raise archive.damaged(file)
    if versions.is_newer(versions.applied(into.database)):
        raise archive.too_new(file)


def _set_aside(folder: DataFolder, reason: str = "before-restore") -> Path | None:
    """Move the old data to backups/. Its -wal file, if left, would corrupt the new database."""
    # Daily backups of what comes next will push out the last one of what was here.
    if daily := folder.daily_backups:
        shutil.copy(daily[0], folder.new_backup_path(f"{reason}-last-daily", ".zip"))
    files = [*folder.path.glob(f"{folder.database.name}*"), *folder.path.glob(folder.key_file.name)]
    if not files:
        return None
    aside = folder.new_backup_path(reason)
    aside.mkdir(mode=0o700)
    for file in files:
        file.replace(aside / file.name)
    return aside


def _quoted(path: Path) -> str:
    return subprocess.list2cmdline([path]) if os.name == "nt" else shlex.quote(str(path))
