import os
import subprocess

import httpx
import pytest

from tests.config import probe
from tests.server import COMMAND, Server

PUBLIC_URL = "https://games.example.org"


@pytest.fixture(scope="package")
def probed(tmp_path_factory):
    """A server as it runs behind a tunnel. Its public name is only ever sent as a header."""
    folder = tmp_path_factory.mktemp("probed")
    with Server(folder, "--public-url", PUBLIC_URL, command=probe.COMMAND) as server:
        yield server


@pytest.fixture
def web(probed):
    with httpx.Client(base_url=probed.url, trust_env=False, timeout=30) as client:
        yield client


@pytest.fixture
def environment(tmp_path):
    """The real settings, with a default data folder that is not the user's."""
    return os.environ | {
        "DJANGO_SETTINGS_MODULE": "config.settings",
        "HEARTHROLL_DATA_DIR": str(tmp_path / "default"),
        "PYTHONUNBUFFERED": "1",
    }


@pytest.fixture
def hearthroll(tmp_path, environment):
    """Run the command to its end."""

    def run(*args, command=COMMAND, **env):
        return subprocess.run(
            [*command, *map(str, args)],
            env=environment | env,
            cwd=tmp_path,
            capture_output=True,
            text=True,
            timeout=120,
        )

    return run


@pytest.fixture
def refused(hearthroll):
    """Run a command that must fail with one plain line, and return the line."""

    def run(*args, **env):
        result = hearthroll(*args, **env)
        assert result.returncode in (1, 2)
        assert len(result.stderr.splitlines()) == 1, result.stderr
        return result.stderr

    return run
