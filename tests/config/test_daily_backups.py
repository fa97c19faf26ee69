"""The backups that are made with nobody asking."""

import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime

import pytest

from config.backups import archive, daily
from config.errors import FatalError
from config.folder import DataFolder
from contests.models import Event, Table
from tests.cloudflared import eventually
from tests.config.hosting.test_gate import Browser
from tests.kit import GM

pytestmark = pytest.mark.sqlite_only


def dailies(folder):
    return sorted(file.name for file in folder.backups.glob("daily-*"))


def tables_in(backup, scratch):
    archive.unpack(backup, unpacked := DataFolder(scratch))
    with closing(sqlite3.connect(unpacked.database)) as database:
        return database.execute("SELECT count(*) FROM contests_table").fetchone()[0]


@pytest.fixture
def played(start_server):
    """A stopped server's folder with one hero, and a week of earlier backups."""
    server = start_server()
    child = Browser(server.url)
    hero = child.post("/heroes/new/", game="distant").headers["Location"].split("/")[2]
    child.post(f"/heroes/{hero}/surprise/")
    server.stop()
    folder = DataFolder(server.data_dir)
    [made] = folder.backups.glob("daily-*")
    for day in range(1, 8):
        (folder.backups / f"daily-2020-01-0{day}.zip").write_bytes(made.read_bytes())
    made.unlink()
    return folder


@pytest.mark.slow
def test_a_day_of_play_is_backed_up_as_it_begins_and_again_at_the_end(start_server, tmp_path):
    server = start_server()
    folder, gm = DataFolder(server.data_dir), Browser(server.url)
    gm.get("/")
    server.restart()
    assert dailies(folder) == []
    gm.open_table()
    [name] = eventually(lambda: dailies(folder))
    assert tables_in(folder.backups / name, tmp_path) == 1
    gm.open_table()
    server.stop()
    assert tables_in(folder.last_backup, tmp_path) == 2


@pytest.mark.django_db(transaction=True)
def test_play_that_goes_on_past_midnight_is_a_day_of_play():
    gm = GM()
    gm.act("pause")
    Table.objects.update(opened_on=date(2020, 1, 1))
    assert daily._was_played_today()
    Event.objects.update(at=datetime(2020, 1, 1, tzinfo=UTC))
    assert not daily._was_played_today()


def test_the_newest_seven_are_kept_and_no_other_file_is_touched(played):
    (own := played.backups / "before-upgrade-2019-01-01-000000.zip").touch()
    daily.make(played)
    earlier = [f"daily-2020-01-0{day}.zip" for day in range(2, 8)]
    assert dailies(played) == [*earlier, f"daily-{date.today()}.zip"]
    assert own.exists()

    for day in range(1, 8):
        (played.backups / f"daily-2999-01-0{day}.zip").touch()
    assert daily.make(played).exists()


def test_damage_never_costs_the_last_good_backup(played):
    with closing(sqlite3.connect(played.database)) as database, database:
        database.execute("UPDATE characters_hero SET data = '[]'")
    daily.make(played)
    assert "daily-2020-01-01-before-damage-1.zip" in dailies(played)

    before = dailies(played)
    played.database.write_bytes(b"not a database" * 999)
    with pytest.raises(FatalError):
        daily.make(played)
    assert dailies(played) == before


def test_a_fresh_start_keeps_the_last_daily_backup_for_good(played, hearthroll):
    whole = daily.make(played).read_bytes()
    played.database.unlink()
    assert hearthroll("fresh-start", "--data-dir", played.path).returncode == 0
    [kept] = played.backups.glob("before-fresh-start-last-daily-*.zip")
    assert kept.read_bytes() == whole


@pytest.mark.slow
def test_a_day_of_writing_is_backed_up_too(start_server, tmp_path):
    server = start_server()
    writer = Browser(server.url)
    writer.post("/adventures/new/", game="gold", title="Moth Night")
    server.stop()
    archive.unpack(DataFolder(server.data_dir).last_backup, unpacked := DataFolder(tmp_path))
    with closing(sqlite3.connect(unpacked.database)) as database:
        [[stored]] = database.execute("SELECT data FROM contests_ownadventure")
    assert "Moth Night" in stored
