"""One backup for each day of play, made with nobody asking. The newest seven are kept.

The day's backup is made when play begins, and again each hour and when the server stops.
"""

import logging
import threading
import time
from contextlib import closing, suppress
from datetime import date, datetime
from pathlib import Path

from django.apps import apps
from django.conf import settings
from django.db import DatabaseError, connection
from django.utils import timezone

from characters.site import storage
from config.backups import archive, damage
from config.errors import FatalError
from config.folder import DataFolder

KEPT = 7
LOOK_EVERY_SECONDS = 10
AGAIN_AFTER_SECONDS = 60 * 60

logger = logging.getLogger(__name__)
_making = threading.Lock()
_stopping, _stopped = threading.Event(), threading.Event()


def is_possible() -> bool:
    return bool(connection.settings_dict["NAME"] == DataFolder(settings.DATA_DIR).database)


def start() -> None:
    if is_possible():
        _stopping.clear()
        _stopped.clear()
        keeper = Schedule(DataFolder(settings.DATA_DIR))
        threading.Thread(target=_keep, args=[keeper], name="backups", daemon=True).start()


def stop() -> None:
    if is_possible():
        _stopping.set()
        _stopped.wait()


def make(folder: DataFolder) -> Path:
    """Makes or renews today's backup. Older ones go only once it is safely written."""
    file = _todays(folder)
    with _making:
        try:
            folder.backups.mkdir(mode=0o700, exist_ok=True)
            if damaged := damage.damaged_heroes(folder.database):
                damage.keep_earlier(file, damaged)
            archive.write(folder, file)
            earlier = [each for each in folder.daily_backups if each != file]
            for old in earlier[KEPT - 1 :]:
                if damaged:
                    damage.keep_earlier(old, damaged)
                old.unlink()
        except OSError as error:
            raise FatalError(f"No backup could be kept as {file} ({error.strerror}).") from None
    return file


def last_made(folder: DataFolder) -> datetime | None:
    """When the newest backup that we can find was made, daily or not."""
    files = filter(None, [folder.last_backup, *folder.backups.glob("*.zip")])
    return max(filter(None, map(archive.made_at, files)), default=None)


class Schedule:
    """Decides when a backup is due."""

    def __init__(self, folder: DataFolder) -> None:
        self.folder = folder
        self.saved_as = self._stamp()
        self.tried: Path | None = None
        self.due_at = 0.0

    def look(self, is_last_look: bool = False) -> None:
        stamp, file = self._stamp(), _todays(self.folder)
        is_due = is_last_look or file != self.tried or time.monotonic() >= self.due_at
        if storage.damage or not is_due or stamp == self.saved_as or not _was_played_today():
            return
        self.tried, self.due_at = file, time.monotonic() + AGAIN_AFTER_SECONDS
        try:
            make(self.folder)
            self.saved_as = stamp
        except FatalError as error:
            logger.error("Today's backup failed. %s", error)

    def _stamp(self) -> list[tuple[int, int]]:
        """It changes when anything is stored."""
        stamp = []
        for suffix in ("", "-wal"):
            with suppress(OSError):
                if (found := Path(f"{self.folder.database}{suffix}").stat()).st_size:
                    stamp.append((found.st_size, found.st_mtime_ns))
        return stamp


def _keep(keeper: Schedule) -> None:
    try:
        while not _stopping.wait(LOOK_EVERY_SECONDS):
            keeper.look()
        keeper.look(is_last_look=True)
    finally:
        _stopped.set()


def _todays(folder: DataFolder) -> Path:
    return folder.backups / f"daily-{date.today()}.zip"


def _was_played_today() -> bool:
    """A table that stays open past midnight is not opened again, but it has new events."""
    today = timezone.localdate()
    labels = ("contests.Event", "characters.Hero", "contests.Table", "contests.OwnAdventure")
    events, *opened = (apps.get_model(label).objects for label in labels)
    with suppress(DatabaseError), closing(connection):
        newest = events.order_by("-pk").values_list("at", flat=True).first()
        was_opened = any(rows.filter(opened_on__gte=today).exists() for rows in opened)
        return was_opened or bool(newest and newest.date() >= today)
    return False
