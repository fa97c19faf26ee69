"""What this process knows about the health of its database."""

import logging
import sqlite3
from collections.abc import Callable

from django.db import DatabaseError

# PostgreSQL's data_corrupted and index_corrupted.
CORRUPT_STATES = ("XX001", "XX002")

logger = logging.getLogger(__name__)
# What is wrong with the database. Once it is set, nothing is written until the next start.
damage = ""


def report_damage(fault: str) -> None:
    global damage
    if fault and not damage:
        logger.critical(
            "The database is damaged (%s). Nothing more will be saved until a backup is restored.",
            fault,
        )
        damage = fault


def notice_damage(error: Exception) -> None:
    """Reports the error if it is the database's way of saying that it is damaged."""
    code = getattr(error.__cause__, "sqlite_errorcode", 0) & 0xFF
    state = getattr(error.__cause__, "sqlstate", "")
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or state in CORRUPT_STATES:
        report_damage(str(error).partition("\n")[0])


def try_to_write(write: Callable[[], object]) -> bool:
    """For a write that a page can do without, as any by a GET must be: the disk may be full.

    Returns whether it was made. Do not call it inside a transaction.
    """
    if damage:
        return False
    try:
        write()
    except DatabaseError as error:
        notice_damage(error)
        logger.error("The database could not be written to: %s", error)
        return False
    return True
