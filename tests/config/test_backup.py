import sqlite3
import threading
import zipfile
from contextlib import closing

import pytest

from config.backups import archive
from config.folder import DataFolder

pytestmark = pytest.mark.sqlite_only
FROM_THE_FUTURE = "INSERT INTO django_migrations VALUES (9999, 'characters', '9999_later', 0)"


def sql(folder, statement):
    with closing(sqlite3.connect(folder.database, isolation_level=None)) as database:
        return database.execute(statement).fetchall()


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.path.glob("hearthroll.sqlite3*")}


@pytest.fixture
def folder(probed, tmp_path):
    """A data folder of today's format, with one thing in it to lose."""
    made = DataFolder(tmp_path / "a folder #1?")
    made.create()
    archive.write(DataFolder(probed.data_dir), tmp_path / "seed.zip")
    archive.unpack(tmp_path / "seed.zip", made)
    sql(made, "PRAGMA journal_mode=WAL")
    sql(made, "CREATE TABLE purse AS SELECT 50 AS gold UNION ALL SELECT 50")
    return made


@pytest.fixture
def backup(folder, tmp_path):
    archive.write(folder, tmp_path / "heroes.zip")
    return tmp_path / "heroes.zip"


def test_a_backup_moves_everything_to_a_new_folder(folder, hearthroll, start_server, tmp_path):
    moved = DataFolder(tmp_path / "new computer")
    assert hearthroll("backup", "b.zip", "--data-dir", folder.path).returncode == 0
    assert hearthroll("restore", "b.zip", "--data-dir", moved.path).returncode == 0
    start_server(data_dir=moved.path)
    assert sql(moved, "SELECT sum(gold) FROM purse") == [(100,)]
    assert moved.secret_key() == folder.secret_key()


def test_a_backup_during_play_holds_no_half_made_change(folder, tmp_path):
    done, trading = threading.Event(), threading.Event()

    def trade():
        with closing(sqlite3.connect(folder.database)) as database:
            while not done.is_set():
                database.execute("UPDATE purse SET gold = gold - 1 WHERE rowid = 1")
                done.wait(0.001)
                database.execute("UPDATE purse SET gold = gold + 1 WHERE rowid = 2")
                database.commit()
                trading.set()

    trader, copy = threading.Thread(target=trade), DataFolder(tmp_path)
    trader.start()
    try:
        assert trading.wait(30)
        for _ in range(10):
            archive.write(folder, tmp_path / "b.zip")
            archive.unpack(tmp_path / "b.zip", copy)
            assert sql(copy, "SELECT sum(gold), max(gold) > 50 FROM purse") == [(100, 1)]
    finally:
        done.set()
        trader.join()


def test_restore_sets_aside_what_it_replaces_with_its_last_rolls(
    folder, backup, hearthroll, start_server
):
    server = start_server(data_dir=folder.path)
    with closing(sqlite3.connect(folder.database, isolation_level=None)) as database:
        database.execute("UPDATE purse SET gold = 7")
        unmerged = contents(folder)
        server.kill()
    for name, data in unmerged.items():
        (folder.path / name).write_bytes(data)
    result = hearthroll("restore", backup, "--data-dir", folder.path)
    [aside] = folder.path.glob("backups/before-restore-*")
    assert str(aside) in result.stdout
    assert sql(folder, "SELECT sum(gold) FROM purse") == [(100,)]
    assert sql(DataFolder(aside), "SELECT sum(gold) FROM purse") == [(14,)]


def test_restore_refuses_a_running_server(probed, backup, refused):
    assert "Stop it first" in refused("restore", backup, "--data-dir", probed.data_dir)


def replace_member(file, name, data):
    with zipfile.ZipFile(file) as old:
        members = {member: old.read(member) for member in old.namelist()} | {name: data}
    with zipfile.ZipFile(file, "w") as new:
        for member, content in members.items():
            new.writestr(member, content)


def flip_a_byte(file):
    data = bytearray(file.read_bytes())
    data[data.index(archive.DATABASE.encode()) + 100] ^= 0xFF
    file.write_bytes(data)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda file: file.unlink(), "no file"),
        (lambda file: file.write_bytes(file.read_bytes()[:400]), "not a whole"),
        (flip_a_byte, "damaged"),
        (lambda file: replace_member(file, archive.DATABASE, b"not a database" * 99), "damaged"),
        (lambda file: replace_member(file, archive.DATABASE, b""), "damaged"),
        (lambda file: replace_member(file, archive.KEY, b""), "damaged"),
        (lambda file: replace_member(file, archive.NOTE, b"[]"), "damaged"),
        (lambda file: replace_member(file, archive.NOTE, b'{"format": 2}'), "newer"),
    ],
)
def test_restore_checks_the_file_first(folder, backup, refused, spoil, message):
    before = contents(folder), folder.secret_key()
    spoil(backup)
    assert message in refused("restore", backup, "--data-dir", folder.path)
    assert (contents(folder), folder.secret_key()) == before


def test_a_newer_database_is_refused_untouched(folder, backup, refused):
    sql(folder, FROM_THE_FUTURE)
    before = contents(folder)
    assert "newer Hearthroll" in refused("--port", 0, "--data-dir", folder.path)
    assert contents(folder) == before
    archive.write(folder, backup)
    assert "newer Hearthroll" in refused("restore", backup)


def test_a_damaged_database_is_refused_untouched(folder, refused):
    folder.database.write_bytes(b"scribbles" * 500)
    assert "restore" in refused("--port", 0, "--data-dir", folder.path)
    assert contents(folder) == {"hearthroll.sqlite3": b"scribbles" * 500}


def test_backup_overwrites_nothing_but_a_backup(folder, backup, hearthroll, refused):
    assert hearthroll("backup", backup, "--data-dir", folder.path).returncode == 0
    assert "not a backup" in refused("backup", folder.database, "--data-dir", folder.path)


def test_backup_says_when_it_has_nothing_to_read_or_nowhere_to_write(folder, refused):
    assert "no Hearthroll data" in refused("backup", "b.zip")
    assert "could not be saved" in refused("backup", "nowhere/b.zip", "--data-dir", folder.path)
