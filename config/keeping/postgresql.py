"""What the machines that share a PostgreSQL database must agree on: its version and its key."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import Error, connection
from django.db.migrations.recorder import MigrationRecorder

from config import database
from config.keeping import versions
from config.problem import Problem

# An advisory lock's number means nothing, but must differ from that of housekeeping.
PREPARING = 0x4845_4152_0001


@contextmanager
def explained() -> Iterator[None]:
    """Turns the database's complaint into one line for the host."""
    try:
        yield
    except Error as error:
        cause = str(error).strip().partition("\n")[0]
        raise Problem(f"Hearthroll cannot use {database.describe()} ({cause}).") from None


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """Waits for any other machine that is preparing the database. It may be nested."""
    with connection.cursor() as cursor:
        cursor.execute("SET lock_timeout = 0")
        cursor.execute("SELECT pg_advisory_lock(%s)", [PREPARING])
    try:
        yield
    finally:
        if connection.connection and connection.is_usable():
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_unlock(%s)", [PREPARING])


def refuse_newer() -> None:
    if versions.is_newer(set(MigrationRecorder(connection).applied_migrations())):
        raise Problem(
            f"A newer Hearthroll, or another program, made {database.describe()}. "
            "It was left as it is. Update Hearthroll, or name another database."
        )


def store_key(key: str, *, replace: bool = False) -> str:
    """Returns the key that the database holds. The first to be stored stays, unless replaced."""
    with one_at_a_time(), connection.cursor() as cursor:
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
    """Rate limits and signed messages work across machines only if all sign alike."""
    with explained():
        settings.SECRET_KEY = os.environ[database.KEY_VARIABLE] = store_key(settings.SECRET_KEY)
