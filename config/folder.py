"""The data folder, which holds everything that a server keeps."""

import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from itertools import chain, count
from pathlib import Path

from filelock import FileLock, Timeout

from config.problem import Problem


@dataclass(frozen=True)
class DataFolder:
    path: Path

    @property
    def database(self) -> Path:
        return self.path / "hearthroll.sqlite3"

    @property
    def key_file(self) -> Path:
        return self.path / "secret-key"

    @property
    def static(self) -> Path:
        # Emptied at will, so not "static": the host may have a folder of that name here.
        return self.path / "collected-static"

    def new_backup_path(self, reason: str, suffix: str = "") -> Path:
        backups = self.path / "backups"
        backups.mkdir(mode=0o700, exist_ok=True)
        stem = f"{reason}-{datetime.now():%Y-%m-%d-%H%M%S}"
        stems = chain([stem], (f"{stem}-{number}" for number in count(2)))
        return next(path for name in stems if not (path := backups / f"{name}{suffix}").exists())

    def secret_key(self) -> str:
        """The key, or "" where there is none to read. Reading settings never writes to disk."""
        try:
            return self.key_file.read_text(encoding="ascii").strip()
        except (OSError, UnicodeError):
            return ""

    def require_data(self) -> None:
        if not (self.secret_key() and self.database.is_file()):
            raise Problem(
                f"There is no Hearthroll data to read in {self.path}. "
                "Name the right folder with --data-dir."
            )

    def create(self) -> None:
        try:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=self.path).close()
        except OSError as error:
            raise Problem(
                f"Hearthroll cannot write to the folder {self.path} ({error.strerror}). "
                "Choose another with --data-dir."
            ) from None

    def ensure_key(self) -> None:
        if self.secret_key():
            return
        if self.key_file.exists() and self.key_file.stat().st_size:
            raise Problem(f"Hearthroll cannot read its secret key, {self.key_file}.")
        self.write_key(secrets.token_urlsafe(48))

    def write_key(self, key: str) -> None:
        handle, draft = tempfile.mkstemp(dir=self.path)
        with os.fdopen(handle, "w", encoding="ascii") as file:
            file.write(key)
            file.flush()
            os.fsync(handle)
        Path(draft).replace(self.key_file)

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """Keep other servers out. The system drops the lock when this process ends, however."""
        self.create()
        try:
            lock = FileLock(self.path / "server.lock").acquire(blocking=False)
        except Timeout:
            raise Problem(
                f"Hearthroll is already running with the folder {self.path}. Stop it first."
            ) from None
        with lock:
            yield
