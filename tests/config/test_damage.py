"""A database that is damaged, emptied or deleted is never passed off as sound."""

import os
import pty
import shlex
import shutil
import subprocess
import sys
from random import Random

import httpx
import pytest

from config.backups import archive
from config.command import main
from config.errors import FatalError
from config.folder import DataFolder
from tests.config import harm
from tests.config.test_manage import MANAGE
from tests.server import COMMAND, Server

pytestmark = pytest.mark.sqlite_only
HEROES = "SELECT count(*) FROM characters_hero"


@pytest.fixture
def folder(tmp_path):
    """As release 89d3b56 leaves one that it has served."""
    made = harm.played_folder(tmp_path / "our heroes")
    (made.path / "server.lock").touch()
    return made


@pytest.fixture
def here(monkeypatch, capsys):
    """Runs a command in this process, which is quicker. Gives its exit code and its output."""
    for name in ("HEARTHROLL_DATA_DIR", "DJANGO_SETTINGS_MODULE"):
        monkeypatch.setenv(name, os.environ.get(name, ""))

    def run(*args):
        return main(list(map(str, args))), "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize("kind", harm.HARMS)
def test_a_backup_of_a_damaged_database_fails_and_the_good_file_stays(folder, here, tmp_path, kind):
    good = shutil.copy(harm.PLAYED, tmp_path / "good.zip")
    harm.HARMS[kind](folder)
    code, said = here("backup", good, "--data-dir", folder.path)
    assert code == 1 and "Nothing was saved" in said
    assert good.read_bytes() == harm.PLAYED.read_bytes()


def test_whatever_is_saved_can_be_restored(folder, here, tmp_path):
    whole, chance, saved = folder.database.read_bytes(), Random(8), 0
    for _ in range(25):
        folder.database.write_bytes(whole)
        harm.overwrite(
            folder, chance.randrange(len(whole)), chance.randbytes(chance.choice([1, 9]))
        )
        try:
            archive.write(folder, tmp_path / "b.zip")
        except FatalError:
            continue
        saved += 1
        assert here("restore", tmp_path / "b.zip", "--data-dir", tmp_path / "new")[0] == 0
    assert 0 < saved < 25


def test_a_damaged_hero_is_backed_up_but_never_over_the_last_good_copy(folder, here, tmp_path):
    file = tmp_path / "b.zip"
    assert "amaged" not in here("backup", file, "--data-dir", folder.path)[1].replace(str(file), "")
    good = file.read_bytes()
    harm.scribble(folder, "characters_hero", "data")
    for _night in range(2):
        code, said = here("backup", file, "--data-dir", folder.path)
        assert code == 0 and "Damaged heroes" in said
    assert [each.read_bytes() for each in tmp_path.glob("b-before-damage*")] == [good]
    assert here("restore", file, "--data-dir", tmp_path / "new")[0] == 0


def test_a_damaged_database_is_not_upgraded(folder, hearthroll):
    harm.zero_root(folder, "sqlite_autoindex_characters_hero_1")
    before = folder.database.read_bytes()
    result = hearthroll(
        "migrate", "contests", "0001", command=MANAGE, HEARTHROLL_DATA_DIR=str(folder.path)
    )
    assert result.returncode == 1 and "is damaged" in result.stderr
    assert folder.database.read_bytes() == before and not list(folder.path.glob("backups/*"))


@pytest.mark.parametrize("loss", ["emptied", "deleted"])
def test_a_lost_database_stops_the_start_and_the_newest_backup_is_offered(
    folder, here, refused, tmp_path, loss
):
    shutil.copy(harm.PLAYED, folder.path / "older.zip")
    here("backup", tmp_path / "kept elsewhere.zip", "--data-dir", folder.path)
    heroes = harm.sql(folder, HEROES)
    folder.database.write_bytes(b"") if loss == "emptied" else folder.database.unlink()
    for _again in range(2):
        said = refused("--port", 0, "--data-dir", folder.path)
    assert "hearthroll fresh-start" in said and "kept elsewhere.zip" in said
    restore = next(part for part in said.split("`") if part.startswith("hearthroll restore"))
    assert here(*shlex.split(restore)[1:])[0] == 0
    assert harm.sql(folder, HEROES) == heroes


def test_a_backup_that_would_not_restore_is_not_offered(folder, refused):
    shutil.copy(harm.PLAYED, folder.path / "older.zip")
    archive.write(folder, newer := folder.path / "newer.zip")
    data = newer.read_bytes()
    newer.write_bytes(data[:5000] + bytes(50) + data[5050:])
    folder.database.unlink()
    assert "older.zip" in refused("--port", 0, "--data-dir", folder.path)


@pytest.mark.skipif(sys.platform == "win32", reason="It needs a pseudo-terminal.")
@pytest.mark.parametrize(("answer", "has_heroes"), [("r", True), ("F", False), ("", None)])
def test_at_a_terminal_the_host_is_asked(folder, environment, probed, answer, has_heroes):
    shutil.copytree(DataFolder(probed.data_dir).static, folder.static)
    shutil.copy(harm.PLAYED, folder.path / "day-1.zip")
    folder.database.unlink()
    keyboard, terminal = pty.openpty()
    command = [*COMMAND, "--port", "0", "--no-browser", "--data-dir", folder.path]
    said = ""
    with (
        subprocess.Popen(
            command, env=environment, stdin=terminal, stdout=terminal, stderr=terminal
        ) as process,
        os.fdopen(keyboard, "r+b", buffering=0) as screen,
    ):
        os.close(terminal)
        try:
            screen.write(f"{answer}\n".encode())
            while "is ready" not in said and "Nothing was changed" not in said:
                said += screen.read(1000).decode()
        finally:
            process.kill()
    assert "is missing" in said and "day-1.zip" in said
    assert has_heroes == (harm.sql(folder, HEROES) != [(0,)] if folder.database.exists() else None)


def test_a_fresh_start_sets_aside_what_is_left_but_never_a_sound_database(
    folder, here, start_server
):
    code, said = here("fresh-start", "--data-dir", folder.path)
    assert code == 1 and "Nothing was changed" in said
    harm.cut(folder, 100)
    left = folder.database.read_bytes()
    assert here("fresh-start", "--data-dir", folder.path)[0] == 0
    start_server(data_dir=folder.path)
    [aside] = folder.path.glob("backups/*/hearthroll.sqlite3")
    assert aside.read_bytes() == left and harm.sql(folder, HEROES) == [(0,)]


def test_a_folder_that_never_had_a_database_starts_and_then_counts_as_used(
    hearthroll, start_server, refused, tmp_path
):
    folder = DataFolder(tmp_path / "default")
    (folder.path / "backups").mkdir(parents=True)
    (folder.path / "backups/holiday.zip").write_text("photographs")
    assert hearthroll("showmigrations", command=MANAGE).returncode == 0
    (folder.path / "server.lock").touch()
    start_server(data_dir=folder.path).stop()
    folder.database.unlink()
    assert "No backup" in refused("--port", 0)
    migrated = hearthroll("migrate", command=MANAGE)
    assert migrated.returncode == 0 and "is missing" in migrated.stderr


class DamagedServer(Server):
    def _healthy(self):
        try:
            return bool(httpx.get(f"{self.url}/healthz", trust_env=False, timeout=30))
        except httpx.TransportError:
            return False


@pytest.mark.parametrize("when", ["before starting", "while running", "deleted while running"])
def test_the_host_is_told_of_damage_and_nothing_more_is_written(folder, hearthroll, when):
    hearthroll("migrate", command=MANAGE, HEARTHROLL_DATA_DIR=str(folder.path))
    shutil.copy(harm.PLAYED, folder.path / "day-1.zip")
    if when == "before starting":
        harm.zero_root(folder, "contests_goal")
    with (
        DamagedServer(folder.path) as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=30) as web,
    ):
        web.get("/host/")
        if when == "while running":
            harm.zero_root(folder, "contests_goal")
        elif when == "deleted while running":
            folder.database.unlink()
        health = next(
            (reply for _ in range(3000) if (reply := web.get("/healthz")).status_code != 200), None
        )
        assert health and health.status_code == 503 and "damaged" in health.text
        assert "saved games are damaged" in web.get("/privacy/").text
        form = {"game": "distant", "name": "New", "csrfmiddlewaretoken": web.cookies["csrftoken"]}
        refusal = web.post("/host/", data=form)
        assert refusal.status_code == 503 and "saved games are damaged" in refusal.text
    assert "is damaged" in server.output and "the newest backup" in server.output
    assert "Traceback" not in server.output
    if when != "deleted while running":
        assert not harm.sql(folder, "SELECT 1 FROM contests_table WHERE name = 'New'")


def test_damage_that_comes_a_second_time_keeps_the_last_good_backup_too(folder, here, tmp_path):
    file, good = tmp_path / "b.zip", []
    for turn in (1, 2):
        harm.sql(folder, f"UPDATE characters_hero SET name = 'Pip the {turn}'")
        here("backup", file, "--data-dir", folder.path)
        good.append(file.read_bytes())
        harm.scribble(folder, "characters_hero", "data")
        here("backup", file, "--data-dir", folder.path)
        kept = tmp_path / f"b-before-damage-{turn}.zip"
        assert here("restore", kept, "--data-dir", folder.path)[0] == 0
    assert [each.read_bytes() for each in sorted(tmp_path.glob("b-before-damage*"))] == good
