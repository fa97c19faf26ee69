"""A backup file: a zip of the database, the secret key and a note of the format."""

import json
import os
import shutil
import sqlite3
import tempfile
import zipfile
import zlib
from contextlib import suppress
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

from config.backups import integrity, versions
from config.errors import FatalError
from config.folder import DataFolder

FORMAT = 1
NOTE, DATABASE, KEY = "hearthroll-backup.json", "hearthroll.sqlite3", "secret-key"
SMALL_MEMBER_BYTES = 4096
# zipfile reports each kind of damage in its own way.
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, KeyError, TypeError, ValueError)


def write(folder: DataFolder, file: Path) -> None:
    """`file` appears whole or not at all, so a failure never costs an earlier backup."""
    try:
        with tempfile.TemporaryDirectory(dir=file.parent, prefix=".hearthroll-") as scratch:
            copy, draft = Path(scratch, DATABASE).absolute(), Path(scratch, "backup.zip")
            snapshot(folder.database, copy)
            if not is_restorable(copy, folder.secret_key()):
                raise _not_saved(folder.database, "its copy could not be restored")
            _pack(draft, copy, folder.secret_key())
            draft.replace(file)
    except OSError as error:
        raise FatalError(f"The backup could not be saved as {file} ({error.strerror}).") from None
    except sqlite3.Error as error:
        raise FatalError(f"{folder.database} could not be backed up ({error}).") from None
    folder.note_backup(file)


def is_restorable(database: Path, key: str) -> bool:
    """The one test of a backup's contents, both when it is made and when it is restored."""
    try:
        with versions.read_only(database) as connection:
            sound = connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return bool(sound and versions.applied(database) and key)
    except (sqlite3.Error, UnicodeError):
        return False


def made_at(file: Path) -> datetime | None:
    with suppress(OSError, *DAMAGE), zipfile.ZipFile(file) as archive:
        return datetime.fromisoformat(json.loads(_read_small(archive, NOTE))["made"]).astimezone()
    return None


def is_backup(file: Path) -> bool:
    try:
        with zipfile.ZipFile(file) as archive:
            return NOTE in archive.namelist()
    except (OSError, zipfile.BadZipFile):
        return False


def unpack(file: Path, into: DataFolder) -> None:
    try:
        with zipfile.ZipFile(file) as archive:
            if json.loads(_read_small(archive, NOTE))["format"] > FORMAT:
                raise too_new(file)
            into.write_key(_read_small(archive, KEY))
            with archive.open(DATABASE) as source, into.database.open("wb") as target:
                shutil.copyfileobj(source, target)
                target.flush()
                os.fsync(target.fileno())
    except DAMAGE:
        raise damaged(file) from None


def damaged(file: Path) -> FatalError:
    return FatalError(f"{file} is damaged. Nothing was changed.")


def too_new(file: Path) -> FatalError:
    return FatalError(f"{file} is from a newer Hearthroll. Update Hearthroll first.")


def snapshot(database: Path, target: Path) -> None:
    """Copy the database in one read transaction, which is consistent and blocks no writer."""
    # The copy of a damaged database can look sound, with rows missing.
    if fault := integrity.fault(database):
        raise _not_saved(database, fault)
    with integrity.connect(database) as source:
        source.execute("VACUUM INTO ?", [str(target)])


def _not_saved(database: Path, fault: str) -> FatalError:
    return FatalError(
        f"{database} is damaged ({fault}). Nothing was saved, and earlier backups are as they "
        "were. `hearthroll restore FILE` brings one back."
    )


def _pack(draft: Path, database: Path, key: str) -> None:
    made = datetime.now(UTC).isoformat(timespec="seconds")
    note = {"format": FORMAT, "hearthroll": version("hearthroll"), "made": made}
    draft.touch(mode=0o600)
    with draft.open("wb") as file:
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr(NOTE, json.dumps(note, indent=2))
            archive.writestr(KEY, key)
            archive.write(database, DATABASE)
        file.flush()
        os.fsync(file.fileno())


def _read_small(archive: zipfile.ZipFile, name: str) -> str:
    with archive.open(name) as member:
        return member.read(SMALL_MEMBER_BYTES).decode("ascii")
