"""The data folder, which holds everything that a server keeps."""

import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import chain, count
from pathlib import Path

from filelock import FileLock, Timeout

from characters import codes
from config.errors import FatalError

# Connecting to a missing database makes a file of this size, which is no sign of any use.
BLANK_DATABASE_BYTES = 4096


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
    def host_code_file(self) -> Path:
        return self.path / "host-code"

    @property
    def static(self) -> Path:
        # Collecting empties this folder, so its name must not be one that a host might use.
        return self.path / "collected-static"

    @property
    def lock_file(self) -> Path:
        return self.path / "server.lock"

    @property
    def was_used(self) -> bool:
        """Whether it has had a database, and so should have one still."""
        size = self.database.stat().st_size if self.database.is_file() else None
        if size and size > BLANK_DATABASE_BYTES:
            return True
        if noted := self._read_note("used"):
            return noted != "no"
        # Earlier releases left no note. One sign is too few: any manage.py command makes a key.
        signs = [file.exists() for file in (self.key_file, self.static, self.lock_file)]
        return sum([*signs, size == 0, any(self.path.glob("backups/before-*"))]) >= 2

    def note_use(self, used: bool) -> None:
        self._write_note("used", "yes" if used else "no")

    @property
    def last_backup(self) -> Path | None:
        return Path(noted) if (noted := self._read_note("last-backup")) else None

    def note_backup(self, file: Path) -> None:
        self._write_note("last-backup", str(file.absolute()))
        self.note_use(True)

    @property
    def own_address(self) -> str:
        """The last one that the host typed, to offer again."""
        return self._read_note("own-address")

    def note_own_address(self, address: str) -> None:
        self._write_note("own-address", address)

    @property
    def running_port(self) -> int | None:
        """The port of the server that has this folder now, if one has."""
        if (noted := self._read_note("port")).isdecimal() and self.lock_file.exists():
            try:
                FileLock(self.lock_file).acquire(blocking=False).lock.release()
            except Timeout:
                return int(noted)
        return None

    def _read_note(self, name: str) -> str:
        try:
            return (self.path / f".hearthroll-{name}").read_text(encoding="utf-8").strip("\0\n")
        except (OSError, UnicodeError):
            return ""

    def _write_note(self, name: str, text: str) -> None:
        """A note is only a hint, so a full disk that refuses one stops nothing."""
        if self._read_note(name) != text:
            with suppress(OSError, UnicodeError):
                (self.path / f".hearthroll-{name}").write_text(text, encoding="utf-8")

    @property
    def backups(self) -> Path:
        return self.path / "backups"

    @property
    def daily_backups(self) -> list[Path]:
        """The newest first."""
        return sorted(self.backups.glob("daily-????-??-??.zip"), reverse=True)

    def new_backup_path(self, reason: str, suffix: str = "") -> Path:
        backups = self.backups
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
            raise FatalError(
                f"There is no Hearthroll data to read in {self.path}. "
                "Name the right folder with --data-dir."
            )

    def create(self) -> None:
        try:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=self.path).close()
            # From here on, our own lock and key would look like signs of earlier use.
            self.note_use(self.was_used)
        except OSError as error:
            raise FatalError(
                f"Hearthroll cannot write to the folder {self.path} ({error.strerror}). "
                "Choose another with --data-dir."
            ) from None

    def ensure_key(self) -> None:
        if self.secret_key():
            return
        if self.key_file.exists() and self.key_file.stat().st_size:
            raise FatalError(f"Hearthroll cannot read its secret key, {self.key_file}.")
        self.write_key(secrets.token_urlsafe(48))

    def write_key(self, key: str) -> None:
        self._write_secret(self.key_file, key)

    def host_code(self) -> str:
        """The secret in the host link, or "" where there is none. No backup holds it."""
        with suppress(OSError, UnicodeError):
            code = codes.read(self.host_code_file.read_text(encoding="ascii"))
            return code if len(code) == codes.HOST_LENGTH else ""
        return ""

    def host_link(self, port: int) -> str:
        """It is always localhost, because a browser's cookie works at only one host name."""
        return f"http://localhost:{port}/host/{self.host_code()}/"

    def ensure_host_code(self) -> None:
        if not self.host_code():
            self.replace_host_code()

    def replace_host_code(self) -> None:
        self._write_secret(self.host_code_file, codes.new_code(codes.HOST_LENGTH))

    def _write_secret(self, target: Path, secret: str) -> None:
        handle, draft = tempfile.mkstemp(dir=self.path)
        with os.fdopen(handle, "w", encoding="ascii") as file:
            file.write(secret)
            file.flush()
            os.fsync(handle)
        Path(draft).replace(target)

    @contextmanager
    def locked(self, port: int | None = None) -> Iterator[None]:
        """Keep other servers out. The system releases the lock even if this process is killed."""
        self.create()
        try:
            lock = FileLock(self.lock_file).acquire(blocking=False)
        except Timeout:
            raise self.in_use() from None
        with lock:
            self._write_note("port", str(port or ""))
            yield

    def in_use(self) -> FatalError:
        return FatalError(
            f"Hearthroll is already running with the folder {self.path}. Stop it first."
        )
