"""Records a release: `python -m tests.releases.record NAME`.

Run it with the release's own code, and never touch an earlier recording.
"""

import gzip
import json
import os
import re
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from tests.people import eventually  # noqa: E402
from tests.releases import RELEASES, reading, surface  # noqa: E402
from tests.releases.players import GM  # noqa: E402
from tests.server import COMMAND, Server  # noqa: E402


def play(server, evening):
    gm = GM(server)
    everyone = {"gm": gm, **reading.EVENINGS[evening][0](gm)}
    child = list(everyone.values())[1]
    return {
        "people": {
            name: {part: value for part, value in vars(person).items() if part != "server"}
            for name, person in everyone.items()
        },
        "links": {
            re.search(r"/gm/\w+/", gm.get("table-options", gm.key).text)[0]: gm.key,
            re.search(r"/card/[A-Z0-9]+/", child.get("seat-card", child.key).text)[0]: child.key,
        },
    }


def erase_deleted_heroes(database):
    """Otherwise a recording would change when their thirty days were up. Starting erases them."""
    deleted = "deleted_at IS NOT NULL"
    with closing(sqlite3.connect(database, isolation_level=None)) as db:
        db.execute(f"UPDATE characters_hero SET deleted_at = '2000-01-01' WHERE {deleted}")
        with Server(database.parent):
            eventually(lambda: not [*db.execute(f"SELECT 1 FROM characters_hero WHERE {deleted}")])


def record(release, folder):
    database = folder / "hearthroll.sqlite3"
    with Server(folder) as server:
        tables = {evening: play(server, evening) for evening in reading.EVENINGS}
    erase_deleted_heroes(database)
    release.mkdir()
    subprocess.run([*COMMAND, "backup", release / "backup.zip", "--data-dir", folder], check=True)
    as_left = database.read_bytes()
    for way in (reading.undoing, reading.playing_on):
        database.write_bytes(as_left)
        with Server(folder) as server:
            for evening, table in tables.items():
                people = reading.returning(server, table["people"])
                shown = reading.as_left(*people)
                assert table.setdefault("as_left", shown) == shown
                table[way.__name__] = list(way(evening, *people))
    shown = json.dumps(tables, indent=1, ensure_ascii=False).encode()
    (release / "hearthroll.sqlite3.gz").write_bytes(gzip.compress(as_left))
    (release / "shown.json.gz").write_bytes(gzip.compress(shown))
    surface.write(release / "surface.json")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        record(RELEASES / sys.argv[1], Path(scratch))
