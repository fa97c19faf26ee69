import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from config.backups import archive, versions
from config.folder import DataFolder
from tests.server import free_port

MANAGE = (sys.executable, str(Path(__file__).parents[2] / "manage.py"))


@pytest.fixture
def manage(hearthroll):
    def run(*args, **env):
        result = hearthroll(*args, command=MANAGE, **env)
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout

    return run


def test_the_deployment_check_is_clean_with_a_public_url(manage):
    output = manage("check", "--deploy", HEARTHROLL_PUBLIC_URL="https://games.example.org")
    assert "no issues" in output


def test_the_migrations_match_the_models(manage):
    assert "No changes" in manage("makemigrations", "--check", "--dry-run")


@pytest.mark.sqlite_only
def test_a_backup_is_made_before_any_migration_and_at_no_other_start(
    manage, start_server, tmp_path
):
    folder, saved = DataFolder(tmp_path / "default"), DataFolder(tmp_path)
    manage("migrate", "characters", "0001")
    old = versions.applied(folder.database)
    server = start_server(data_dir=folder.path).restart()
    [backup] = folder.path.glob("backups/*")
    assert str(backup) in server.output
    archive.unpack(backup, saved)
    assert versions.applied(saved.database) == old < versions.applied(folder.database)


def test_runserver_serves_static_files_and_speaks_websocket(manage, environment):
    manage("migrate")
    port = free_port()
    with subprocess.Popen(
        [*MANAGE, "runserver", "--noreload", str(port)],
        env=environment,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            assert any(f":{port}/" in line for line in process.stdout)
            styles = httpx.get(f"http://127.0.0.1:{port}/static/site.css", timeout=30)
            assert "@font-face" in styles.text
            with pytest.raises(InvalidStatus, match="403"), connect(f"ws://127.0.0.1:{port}/"):
                pass
        finally:
            process.terminate()
