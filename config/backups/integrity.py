"""Whether a SQLite database is whole. Checking reads all of it, and holds up no writer."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

# Damage to one hero's values is kept to that hero, by characters/sheets/damage.py.
HEROES = "characters_hero"
JSON_COLUMN = re.compile(r'JSON_VALID\("(\w+)"\)')
# Any other error, such as a lock or a full disk, says nothing about what the file holds.
DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def connect(database: Path) -> closing[sqlite3.Connection]:
    """For reading a database that a server may be using.

    A writable connection that closes last merges the -wal file into the database, which must not
    happen to a damaged one. With no -wal file, only a writable one tidies up after itself.
    """
    mode = "ro" if _wal(database).exists() else "rw"
    return closing(sqlite3.connect(f"{database.as_uri()}?mode={mode}", uri=True))


def fault(database: Path) -> str:
    """The first thing that is wrong, or "". Raises sqlite3.Error if it cannot tell."""
    if not size_of(database):
        return "it is empty" if database.exists() else "it is missing"
    try:
        with connect(database) as connection:
            return next(_faults(database, connection), "")
    except UnicodeError:
        return "its list of tables cannot be read"
    except sqlite3.Error as error:
        # Python's own error for text that is not UTF-8 has no code.
        if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF not in DAMAGE_CODES:
            raise
        return " ".join(str(error).split())


def _faults(database: Path, connection: sqlite3.Connection) -> Iterator[str]:
    # SQLite reads a last page that is cut short as if it ended in zeros.
    [[length]] = connection.execute(
        "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    )
    if not size_of(_wal(database)) and size_of(database) < length:
        yield "its end is cut off"
    # The only such constraints that matter are those on JSON, which are tried below.
    connection.execute("PRAGMA ignore_check_constraints=ON")
    [[verdict]] = connection.execute("PRAGMA integrity_check(1)")
    if verdict != "ok":
        yield verdict.splitlines()[-1]
    tables = connection.execute("SELECT name, sql FROM sqlite_master WHERE type = 'table'")
    for table, definition in tables.fetchall():
        broken = " OR ".join(
            f'("{column}" IS NOT NULL AND NOT json_valid("{column}"))'
            for column in JSON_COLUMN.findall(definition)
        )
        query = f'SELECT 1 FROM "{table}" WHERE {broken}'
        if broken and table != HEROES and connection.execute(query).fetchone():
            yield f"a value in {table} cannot be read"


def size_of(file: Path) -> int:
    try:
        return file.stat().st_size
    except FileNotFoundError:
        return 0


def _wal(database: Path) -> Path:
    return Path(f"{database}-wal")
