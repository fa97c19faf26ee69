"""What each release stored still opens, reads the same, undoes and plays on as it did there."""

import gzip
import json
import re
import shutil
import subprocess

import pytest

from tests.kit import text_of
from tests.people import Visitor
from tests.releases import RELEASES, reading
from tests.server import COMMAND, Server

pytestmark = pytest.mark.sqlite_only

RECORDED = {
    path.parent: json.loads(gzip.decompress(path.read_bytes()))
    for path in sorted(RELEASES.glob("*/shown.json.gz"))
}
# The titles of the rolls of Gold & Glory that had a secret modifier.
MODIFIED = "The (?:ward|apple|riddle|bell rope)"
# Intended changes of wording since 89d3b56. Each is applied to both the old text and the new.
REWORDED = [
    # A Feast is no question that each child must answer.
    (r"(?<=to Feast! )Still to choose:", "Can still feast:"),
    # A roll that cannot succeed says so, and a shared contest's ending names its teller.
    (r" Cannot succeed", ""),
    (r"(?:Pip|Wren)(?= tells the ending)", "The player"),
    (r"(?<=A critical! )\w+(?=, you tell)", "Players"),
    # A hero's tag counts a Complication's 5.
    (r"Wren 12(?= · Narrow success)", "Wren 17"),
    (r"Pip 6(?= · Narrow miss)", "Pip 11"),
    (r"Pip 4(?= · Narrow success)", "Pip 9"),
    (r"小明 14(?= · Great success)", "小明 19"),
    # These rolls had a secret modifier, so the children are no longer shown a target without it.
    (r"Target 1[13] Difficulty 1[02], Many things .*? From the GM \+1", "The target is a secret"),
    (r"Target 16 Difficulty 11, Complications \+5", "The target is a secret"),
    (r"Target \d+ Difficulty 10, Clever plan −5(, Complications \+5)?", "The target is a secret"),
    (r"(?<== 13) against 16|(?<=Burglary: 6) against 5", ""),
    # A removed child may ask again, so the GM can bar them.
    (r" Bar from asking", ""),
    # These sentences are about the whole party, so the leader's name has gone.
    (r"^(?:Kay|Sly) (?=The plan works!|The party comes through, but not as planned)", ""),
    # In Gold & Glory too, a roll says when it cannot succeed, and a modified need is a secret.
    (r"· 0%(?= Throw for them)", "Too few dice: it cannot succeed"),
    (rf"({MODIFIED}.*? hits?) Hits needed \d", r"\1 The hits needed are a secret"),
    (rf"({MODIFIED}.*? Hits needed) \d(?= Roll)", r"\1 Secret"),
    (rf"({MODIFIED}: .*?), and needed \d", r"\1"),
    # The desk offers to correct a settled roll, and to accept an idea.
    (r"(?<!Enter dice)(?<!Cancel)(?<!for them)(?<!the answer) Correct\b", ""),
    (r"Answer(?= Not now)", "Accept"),
    # A target that is only its difficulty is said once.
    (r"(Target (\d+)) (?:Difficulty|Contest number) \2\b(?!,)", r"\1"),
    # A sheet has stars and a backpack, which holds Named Items, gear and Things.
    (r" 0 stars| Backpack Treasure that you find goes here\.", ""),
    (r"Gear(?= Damage)", "Backpack"),
    (r" (Goals Goals give you Gold and Glory\.) Things (.*?)(?= Roll the attribute)", r" \2 \1"),
    (r" None yet\. Some goals give you one\.", ""),
    # Weapons and armour have names of their own, beside their categories.
    (r"(?<=In hand|Wearing) \w+ (?:weapon|armour)\.", ""),
    (r"Light weapon", "Dagger"),
    (r"Reach weapon", "Spear"),
    (r"Ranged weapon\b", "Bow"),
    (r"Heavy weapon", "Great sword"),
    (r"Light armour", "Leather armour"),
    (r"Medium armour", "Chain mail"),
    (r"Heavy armour", "Plate armour"),
    # The picture has taken the place of the empty stage.
    (r"The dice will land here\. ?", ""),
    (r"Nothing yet\. (?:Give a roll a title|Each picture).*?\.", "Nothing yet."),
    # Undo names the step, and whose it was.
    (r"Undo: .*? was taken back", "Undo"),
]
# An adventure's pictures add these lines to the log.
NEW_LINES = re.compile(
    r"A new picture: |.*The scene begins\.|The story moves on\.|The evening ends"
)
# A new scene's picture takes the last scene's results off these.
SWEPT = re.compile(r"big screen|Heroes|.*'s stage")


def from_database(release, folder):
    if (packed := release / "hearthroll.sqlite3.gz").exists():
        (folder / packed.stem).write_bytes(gzip.decompress(packed.read_bytes()))
    else:
        shutil.copy(release / packed.stem, folder)


def from_backup(release, folder):
    subprocess.run([*COMMAND, "restore", release / "backup.zip", "--data-dir", folder], check=True)


@pytest.fixture(scope="module")
def opened(tmp_path_factory):
    """Tables do not touch each other, so they share one server for each copy of a recording."""
    servers = {}

    def server_for(release, unpack):
        if (release, unpack) not in servers:
            unpack(release, folder := tmp_path_factory.mktemp("recording"))
            servers[release, unpack] = Server(folder).start()
        return servers[release, unpack]

    yield server_for
    for server in servers.values():
        server.stop()


def reworded(shown):
    if isinstance(shown, list):
        return [reworded(line) for line in shown if not NEW_LINES.match(line)]
    if isinstance(shown, dict):
        # A hero file of version 1 is the same as version 2 with nothing picked for the body.
        return {"body": {}} | shown | {"version": 2}
    for pattern, words in REWORDED if isinstance(shown, str) else ():
        shown = re.sub(pattern, words, shown)
    return shown


def assert_same(shown, recorded, moment, changes_scene=False):
    for part, expected in recorded.items():
        if changes_scene and SWEPT.fullmatch(part):
            before = iter(reworded(expected).split())
            assert all(word in before for word in reworded(shown[part]).split()), (part, moment)
        else:
            assert reworded(shown[part]) == reworded(expected), f"{part}, {moment}"


@pytest.mark.parametrize(
    ("release", "evening"),
    [
        pytest.param(release, evening, id=f"{release.name}-{evening}")
        for release, tables in RECORDED.items()
        for evening in tables
    ],
)
@pytest.mark.parametrize(
    ("unpack", "way"), [(from_database, reading.undoing), (from_backup, reading.playing_on)]
)
def test_a_table_left_in_mid_play(opened, release, evening, unpack, way):
    server, table = opened(release, unpack), RECORDED[release][evening]
    gm, children = reading.returning(server, table["people"])
    assert_same(reading.as_left(gm, children), table["as_left"], "as it was left")
    changes_scene = way is reading.playing_on and evening in ("bell", "pie")
    with gm.screen("gm") as screen:
        steps = zip(way(evening, gm, children), table[way.__name__], strict=True)
        for count, (shown, recorded) in enumerate(steps, start=1):
            assert_same(shown, recorded, f"at step {count} of {way.__name__}", changes_scene)
        screen.reaches(int(gm.page().find(".//*[@data-seen]").get("data-seen")))
    for link, key in table["links"].items():
        assert key in Visitor(server).request("POST", link).headers["Location"]


def returning(server, recorded):
    visitor = Visitor(server)
    visitor.cookie, visitor.key = recorded["cookie"], recorded["key"]
    return visitor


@pytest.mark.parametrize("unpack", [from_database, from_backup])
def test_an_evening_of_the_first_recording_is_as_it_was_left(opened, unpack):
    release = RELEASES / "0.1.0"
    server = opened(release, unpack)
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
