"""What each release stored still opens, whole, and can be played on."""

import json
import shutil
import subprocess

import pytest

from tests.fixtures.record import RELEASES
from tests.kit import text_of
from tests.people import Visitor
from tests.server import COMMAND

pytestmark = pytest.mark.sqlite_only


def from_database(release, folder):
    shutil.copy(release / "hearthroll.sqlite3", folder)


def from_backup(release, folder):
    subprocess.run([*COMMAND, "restore", release / "backup.zip", "--data-dir", folder], check=True)


def returning(server, recorded):
    visitor = Visitor(server)
    visitor.cookie, visitor.key = recorded["cookie"], recorded["key"]
    return visitor


@pytest.mark.parametrize("release", sorted(RELEASES.iterdir()), ids=lambda path: path.name)
@pytest.mark.parametrize("unpack", [from_database, from_backup])
def test_an_evening_is_as_it_was_left(release, unpack, tmp_path, start_server):
    unpack(release, tmp_path)
    server = start_server(data_dir=tmp_path)
    for table in json.loads((release / "tables.json").read_text(encoding="utf-8")):
        gm, child, builder = (returning(server, table[who]) for who in ("gm", "child", "builder"))
        seen = text_of(child.get("seat", child.key).text)
        assert [words for words in table["shows"] if words not in seen] == []
        for page in ("table", "story", "table-paper"):
            assert "Żaneta 小明" in gm.get(page, gm.key).text
        assert builder.post("hero-surprise", builder.key).status_code == 302
        for link, owner in (("gm_link", gm), ("card_link", child)):
            assert owner.key in Visitor(server).request("POST", table[link]).headers["Location"]
        assert "was taken back" in gm.tap("undo", gm.key).text
