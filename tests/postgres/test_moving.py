"""From SQLite to PostgreSQL, and from one PostgreSQL database to another."""

import re
import shutil
import sqlite3
import subprocess
from contextlib import closing
from types import SimpleNamespace

import pytest

from config.folder import DataFolder
from tests.cluster import program
from tests.databases import new_database, sql
from tests.kit import text_of
from tests.people import Host, Visitor, key_in
from tests.server import Server

pytestmark = [pytest.mark.postgresql_only, pytest.mark.xdist_group("moving")]
MOVE = "move-to-postgresql"


def lite(folder, statement):
    with closing(sqlite3.connect(folder.database, isolation_level=None)) as database:
        return database.execute(statement).fetchall()


def pages(club, server):
    """What each person reads, and the heroes' files."""
    gm, child = club.gm.at(server), club.child.at(server)
    read = [gm.get("table", gm.key), child.get("seat", child.key), child.get("heroes")]
    read += [child.get("seat-sheet", child.key), child.get("hero-sheet", club.knight)]
    files = [child.get("hero-copy", key) for key in (child.hero, club.knight)]
    assert {reply.status_code for reply in read + files} == {200}
    words = [text_of(reply.text).replace(str(server.port), "") for reply in read]
    return words + [file.text for file in files]


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    """An evening on SQLite, with a roll waiting to be kept and a later one undone."""
    with Server(tmp_path_factory.mktemp("club"), env={"DATABASE_URL": ""}) as server:
        gm = Host(server)
        child, friend = gm.seat_child(server), gm.seat_child(server)
        gm.call(child)
        child.tap("throw", child.key, child.open_roll())
        gm.call(friend)
        undone = friend.open_roll()
        gm.act("undo")
        made = SimpleNamespace(gm=gm, child=child, friend=friend, undone=undone)
        made.knight, made.data_dir = child.make_hero("gold"), server.data_dir
        made.pages = pages(made, server)
    return made


@pytest.fixture
def folder(club, tmp_path):
    return DataFolder(shutil.copytree(club.data_dir, tmp_path / "default"))


def test_everyone_carries_on_after_a_move(club, folder, empty, hearthroll, start_server):
    before = folder.database.read_bytes()
    moved = hearthroll(MOVE, DATABASE_URL=empty)
    assert "heroes: 3, tables: 1" in moved.stdout, moved.stderr
    assert folder.database.read_bytes() == before
    assert sql(empty, "SELECT key FROM hearthroll_secret") == [(folder.secret_key(),)]

    server = start_server(env={"DATABASE_URL": empty})
    assert pages(club, server) == club.pages
    gm, child, friend = (each.at(server) for each in (club.gm, club.child, club.friend))
    [(gm_code,)] = lite(folder, "SELECT gm_code FROM contests_table")
    [(card,)] = lite(folder, f"SELECT card FROM characters_hero WHERE key = '{child.hero}'")
    assert key_in(Visitor(server).post("gm-link", gm_code)) == gm.key
    assert key_in(Visitor(server).post("use-card", card)) == child.key
    assert "roll was taken back" in gm.act("undo").text
    gm.call(friend)
    assert friend.open_roll() == club.undone + 1
    Host(server).seat_child(server)


def test_a_database_with_data_is_refused(folder, empty, hearthroll, refused):
    assert hearthroll(MOVE, DATABASE_URL=empty).returncode == 0
    sql(empty, "UPDATE contests_table SET name = 'Played since'")
    assert "already" in refused(MOVE, DATABASE_URL=empty)
    assert sql(empty, "SELECT name FROM contests_table") == [("Played since",)]


def test_a_row_that_will_not_fit_moves_nothing(folder, empty, hearthroll, refused):
    lite(folder, "UPDATE contests_table SET name = printf('%.500c', 'x')")
    assert "contests_table" in refused(MOVE, DATABASE_URL=empty)
    assert sql(empty, "SELECT count(*) FROM characters_hero") == [(0,)]
    lite(folder, "UPDATE contests_table SET name = 'Short'")
    assert hearthroll(MOVE, DATABASE_URL=empty).returncode == 0


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("INSERT INTO django_migrations VALUES (999, 'characters', '9999_later', 0)", "newer"),
        ("DELETE FROM django_migrations WHERE app = 'contests'", "older"),
    ],
)
def test_another_version_is_not_moved(folder, empty, refused, statement, message):
    lite(folder, statement)
    assert message in refused(MOVE, DATABASE_URL=empty)


def test_a_folder_in_use_is_not_moved(folder, empty, refused):
    with folder.locked():
        assert "Stop it first" in refused(MOVE, DATABASE_URL=empty)


def test_the_advice_of_backup_and_restore_works(
    club, folder, empty, hearthroll, refused, start_server, tmp_path
):
    def follow(advice, url):
        name, *args = re.search(r"`(pg_.*?)`", advice)[1].replace("FILE", "heroes.dump").split()
        args = [each.replace('"$DATABASE_URL"', url) for each in args]
        subprocess.run([program(name), *args], cwd=tmp_path, check=True)

    hearthroll(MOVE, DATABASE_URL=empty)
    follow(refused("backup", "b.zip", DATABASE_URL=empty), empty)
    follow(refused("restore", "b.zip", DATABASE_URL=(fresh := new_database())), fresh)
    server = start_server(data_dir=folder.path, env={"DATABASE_URL": fresh})
    assert pages(club, server) == club.pages
    assert "is not in use" in server.output
