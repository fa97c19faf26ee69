"""Installed away from its source, the command still has its templates, art and languages."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.needs import missing

ROOT = Path(__file__).parents[2]
PACKAGED = ["config", "characters", "contests", "templates", "static", "locale"]
OFFLINE = ("Failed to fetch", "Failed to download", "Network connectivity", "error sending request")


def run(*command, cwd):
    if not shutil.which(command[0]):
        missing(f"Installing needs {command[0]}.")
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=600)
    if result.returncode and any(sign in result.stderr for sign in OFFLINE):
        missing("Packages cannot be fetched.")
    assert result.returncode == 0, result.stderr


def uv(*args, cwd):
    run(os.environ.get("UV", "uv"), *args, cwd=cwd)


def as_wheel(source):
    uv("build", cwd=source)
    return str(next(source.glob("dist/*.whl")))


def as_git_url(source):
    run("git", "init", cwd=source)
    run("git", "add", ".", cwd=source)
    author = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    run("git", *author, "commit", "--no-gpg-sign", "--message=Test", cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [as_wheel, pytest.param(as_git_url, marks=pytest.mark.slow)])
def test_an_installed_copy_serves_pages_and_static_files(package, tmp_path, start_server, refused):
    source = tmp_path / "source"
    for name in PACKAGED:
        shutil.copytree(ROOT / name, source / name)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, source)
    uv("venv", "--python", sys.executable, "venv", cwd=tmp_path)
    uv("pip", "install", "--python", "venv", package(source), cwd=tmp_path)
    source.rename(tmp_path / "out of reach")

    scripts = tmp_path / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
    server = start_server(command=[str(scripts / "hearthroll")], env={"DATABASE_URL": ""})
    with httpx.Client(base_url=server.url, trust_env=False, timeout=30) as web:
        files = set(re.findall(r'"(/static/[^"#]+)', web.get("/").text))
        assert {web.get(file).status_code for file in files} == {200}
        assert '<html lang="de">' in web.get("/", headers={"Accept-Language": "de"}).text
    # It has served with no psycopg, which only the extra brings.
    assert "[postgres]" in refused(
        "--port", 0, command=server.command, DATABASE_URL="postgresql://127.0.0.1/heroes"
    )
