"""Which version of Hearthroll a database belongs to, found without writing to it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from django.db.migrations.loader import MigrationLoader

Migrations = set[tuple[str, str]]


def read_only(database: Path) -> closing[sqlite3.Connection]:
    # Even a reader leaves -wal and -shm files behind, unless it is told that nothing can change.
    mode = "mode=ro" if Path(f"{database}-wal").exists() else "immutable=1"
    return closing(sqlite3.connect(f"{database.as_uri()}?{mode}", uri=True))


def applied(database: Path) -> Migrations:
    # Opening an empty database would delete its -wal file, which may be all that is left of it.
    if not (database.exists() and database.stat().st_size):
        return set()
    with read_only(database) as connection:
        query = "SELECT 1 FROM sqlite_master WHERE name = 'django_migrations'"
        if not connection.execute(query).fetchone():
            return set()
        return set(connection.execute("SELECT app, name FROM django_migrations"))


def is_newer(migrations: Migrations) -> bool:
    on_disk = MigrationLoader(None).disk_migrations
    squashed = {old for migration in on_disk.values() for old in migration.replaces}
    return bool(migrations - set(on_disk) - squashed)


def is_behind(migrations: Migrations) -> bool:
    return bool(set(MigrationLoader(None).disk_migrations) - migrations)
