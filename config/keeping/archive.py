"""A backup file: a zip of the database, the secret key and a note of the format."""

import json
import os
import shutil
import sqlite3
import tempfile
import zipfile
import zlib
from contextlib import closing
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

from config.folder import DataFolder
from config.problem import Problem

FORMAT = 1
NOTE, DATABASE, KEY = "hearthroll-backup.json", "hearthroll.sqlite3", "secret-key"
SMALL_MEMBER_BYTES = 4096


def write(folder: DataFolder, file: Path) -> None:
    """`file` appears whole or not at all, so a failure never costs an earlier backup."""
    try:
        with tempfile.TemporaryDirectory(dir=file.parent, prefix=".hearthroll-") as scratch:
            copy, draft = Path(scratch, DATABASE), Path(scratch, "backup.zip")
            snapshot(folder.database, copy)
            _pack(draft, copy, folder.secret_key())
            draft.replace(file)
    except OSError as error:
        raise Problem(f"The backup could not be saved as {file} ({error.strerror}).") from None
    except sqlite3.Error as error:
        raise Problem(f"{folder.database} could not be backed up ({error}).") from None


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
    # zipfile reports each kind of damage in its own way.
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        RuntimeError,
        KeyError,
        TypeError,
        ValueError,
    ):
        raise damaged(file) from None


def damaged(file: Path) -> Problem:
    return Problem(f"{file} is damaged. Nothing was changed.")


def too_new(file: Path) -> Problem:
    return Problem(f"{file} is from a newer Hearthroll. Update Hearthroll first.")


def snapshot(database: Path, target: Path) -> None:
    """One read transaction: consistent during play, and it holds up no roll."""
    with closing(sqlite3.connect(f"{database.as_uri()}?mode=rw", uri=True)) as source:
        source.execute("VACUUM INTO ?", [str(target)])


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
