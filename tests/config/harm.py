"""Ways in which a database file gets damaged, and a played data folder to try them on."""

import sqlite3
from contextlib import closing
from pathlib import Path

from config.backups import archive
from config.folder import DataFolder

PAGE = 4096
PLAYED = Path(__file__).parents[1] / "fixtures/releases/89d3b56/backup.zip"


def played_folder(path):
    folder = DataFolder(path)
    folder.path.mkdir()
    archive.unpack(PLAYED, folder)
    sql(folder, "PRAGMA journal_mode=WAL")
    return folder


def sql(folder, *statements):
    with closing(sqlite3.connect(folder.database, isolation_level=None)) as database:
        return [database.execute(each).fetchall() for each in statements][-1]


def overwrite(folder, place, data):
    with folder.database.open("r+b") as file:
        file.seek(place)
        file.write(data)


def zero_page(folder, number):
    overwrite(folder, (number - 1) * PAGE, bytes(PAGE))


def zero_root(folder, name):
    [[root]] = sql(folder, f"SELECT rootpage FROM sqlite_master WHERE name = '{name}'")
    zero_page(folder, root)


def cut(folder, length):
    folder.database.write_bytes(folder.database.read_bytes()[:-length])


def scribble(folder, table, column):
    """Leaves every page in order, but one value no longer JSON."""
    first = f"(SELECT min(id) FROM {table})"
    spoil = f"UPDATE {table} SET {column} = '{{\"cut sho' WHERE id = {first}"
    sql(folder, "PRAGMA ignore_check_constraints=ON", spoil)


HARMS = {
    "one byte cut off": lambda folder: cut(folder, 1),
    "100 bytes cut off": lambda folder: cut(folder, 100),
    "a page cut off": lambda folder: cut(folder, PAGE),
    "half cut off": lambda folder: cut(folder, folder.database.stat().st_size // 2),
    "emptied": lambda folder: folder.database.write_bytes(b""),
    "no header": lambda folder: overwrite(folder, 0, bytes(100)),
    "no list of tables": lambda folder: overwrite(folder, 100, bytes(PAGE - 100)),
    "a table's page zeroed": lambda folder: zero_root(folder, "characters_hero"),
    "an index's page zeroed": lambda folder: zero_root(
        folder, "sqlite_autoindex_characters_hero_1"
    ),
    "an event scribbled on": lambda folder: scribble(folder, "contests_event", "changes"),
    "line ends converted": lambda folder: folder.database.write_bytes(
        folder.database.read_bytes().replace(b"\n", b"\r\n")
    ),
    "no record of migrations": lambda folder: sql(folder, "DROP TABLE django_migrations"),
}
