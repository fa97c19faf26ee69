"""Checks the SQLite database in the background, because a damaged page can lie unread for weeks.

Play writes to the -wal file, so the database's own file seldom changes. It is checked when it
does, and hourly, but never for more than a fiftieth of the time.
"""

import logging
import sqlite3
import threading
import time
from contextlib import suppress

from django.conf import settings
from django.db import connection

from characters.site import storage
from config.backups import integrity, recovery
from config.folder import DataFolder

LOOK_EVERY_SECONDS = 1
CHECK_EVERY_SECONDS = 60 * 60
REST_PER_SECOND_OF_CHECKING = 50
# A database too big to check in this time is served while the check goes on.
FIRST_CHECK_SECONDS = 2

logger = logging.getLogger(__name__)
_stopping, _checked = threading.Event(), threading.Event()
# Held while a backup is tried out, so that stopping leaves no unpacked copy behind.
_advising = threading.Lock()


def start() -> None:
    folder = DataFolder(settings.DATA_DIR)
    if connection.settings_dict["NAME"] == folder.database:
        _stopping.clear()
        threading.Thread(target=_watch, args=[folder], name="watchdog", daemon=True).start()
        _checked.wait(FIRST_CHECK_SECONDS)


def stop() -> None:
    with _advising:
        _stopping.set()


def _watch(folder: DataFolder) -> None:
    checked_as, rested_at, due_at = None, 0.0, 0.0
    while not storage.damage:
        began, stamp = time.monotonic(), _stamp(folder)
        if checked_as and stamp and stamp[0] != checked_as[0]:
            # Open connections would go on writing to the old file, which no longer has a name.
            storage.report_damage("another file has taken its place")
        elif not stamp or (began >= rested_at and (stamp != checked_as or began >= due_at)):
            with suppress(sqlite3.Error, OSError):
                storage.report_damage(integrity.fault(folder.database))
                checked_as, due_at = stamp, began + CHECK_EVERY_SECONDS
            rested_at = began + (time.monotonic() - began) * REST_PER_SECOND_OF_CHECKING
        if not storage.damage:
            _checked.set()
            if _stopping.wait(LOOK_EVERY_SECONDS):
                return
    with _advising:
        logger.critical("Stop Hearthroll. %s", recovery.advice(folder))
    _checked.set()


def _stamp(folder: DataFolder) -> tuple[int, int, int] | None:
    """Which file it is, and what changes when it is written. None if it is gone or empty."""
    with suppress(OSError):
        if (found := folder.database.stat()).st_size:
            return found.st_ino, found.st_size, found.st_mtime_ns
    return None
