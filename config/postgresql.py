"""What the machines that share a PostgreSQL database must agree on: its version and its key."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import Error, connection
from django.db.migrations.recorder import MigrationRecorder

from config import database
from config.backups import versions
from config.errors import FatalError

# Any number will do for this advisory lock, if no other lock in Hearthroll uses it.
SETUP_LOCK_ID = 0x4845_4152_0001


@contextmanager
def plain_errors() -> Iterator[None]:
    """Turns the database's complaint into one line for the host."""
    try:
        yield
    except Error as error:
        cause = str(error).strip().partition("\n")[0]
        raise FatalError(f"Hearthroll cannot use {database.describe()} ({cause}).") from None


@contextmanager
def setup_lock() -> Iterator[None]:
    """Waits for any other machine that is preparing the database. It may be nested."""
    with connection.cursor() as cursor:
        cursor.execute("SET lock_timeout = 0")
        cursor.execute("SELECT pg_advisory_lock(%s)", [SETUP_LOCK_ID])
    try:
        yield
    finally:
        if connection.connection and connection.is_usable():
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_unlock(%s)", [SETUP_LOCK_ID])


def refuse_newer() -> None:
    if versions.is_newer(set(MigrationRecorder(connection).applied_migrations())):
        raise FatalError(
            f"A newer Hearthroll, or another program, made {database.describe()}. "
            "It was left as it is. Update Hearthroll, or name another database."
        )


def store_key(key: str, *, replace: bool = False) -> str:
    """Returns the key that the database holds. The first to be stored stays, unless replaced."""
    with setup_lock(), connection.cursor() as cursor:
        cursor.execute("CREATE TABLE IF NOT EXISTS hearthroll_secret (key text PRIMARY KEY)")
        if replace:
            cursor.execute("DELETE FROM hearthroll_secret")
        cursor.execute(
            "INSERT INTO hearthroll_secret SELECT %s "
            "WHERE NOT EXISTS (SELECT FROM hearthroll_secret)",
            [key],
        )
        cursor.execute("SELECT key FROM hearthroll_secret")
        return str(cursor.fetchone()[0])


def share_key() -> None:
    """Use the database's secret key, so that every machine signs cookies and rate limits alike."""
    with plain_errors():
        settings.SECRET_KEY = os.environ[database.KEY_VARIABLE] = store_key(settings.SECRET_KEY)
