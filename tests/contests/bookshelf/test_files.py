"""Adventure files: as people really save them, broken, at the limits, and from the command."""

import json
import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from characters.rules.refusal import Refused
from config.command import main
from contests.bookshelf import display, files
from contests.bookshelf.records import Book
from contests.engine.games import GAMES
from contests.models import OwnAdventure
from contests.rules.adventures import drafts, limits
from contests.rules.adventures.shape import Kind, Outcome, Scene, Step, When
from contests.rules.pictures import Picture
from tests.contests.adventures.kit import BELL, PIE, adventure, load, tell
from tests.contests.bookshelf.kit import key_in, press, saved, upload
from tests.kit import Person, text_of

TEXT = files.to_bytes(BELL).decode()
AS_SAVED = {
    "notepad": TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
    "notepad unicode": TEXT.encode("utf-16"),
    "big end": TEXT.encode("utf-16-be"),
    "old windows": TEXT.encode("cp1252"),
    "mail indents": TEXT.replace("\t", "\xa0 ").encode(),
    "mail folds": TEXT.replace("in its pyjamas", "in its\r\n pyjamas").encode(),
    "one line": json.dumps(json.loads(TEXT), sort_keys=True).encode(),
    "capitals": re.sub(
        r'"(title|scenes|roll|easy|town|perception)"', lambda m: m[0].upper(), TEXT
    ).encode(),
}


@pytest.mark.parametrize("how", AS_SAVED)
def test_a_file_as_people_save_it_reads_the_same(how):
    read, notes = files.from_bytes(AS_SAVED[how])
    assert read == BELL and bool(notes) == (how == "old windows")


@pytest.mark.parametrize("title", ["Søren", "Владимир", "小明的冒险", "🐉🐉 Ñ", "𠮷" * 80])
@pytest.mark.parametrize("indent", [None, 2])
def test_a_title_in_any_letters_does_not_mislead_the_reader(title, indent):
    text = json.dumps(json.loads(TEXT) | {"title": title}, ensure_ascii=False, indent=indent)
    assert files.from_bytes(text.encode()) == (replace(BELL, title=title), [])


def changed(change):
    parts = json.loads(TEXT)
    change(parts, parts["scenes"][1])
    return json.dumps(parts).encode()


BROKEN = [
    (b"", "This file is empty"),
    (b"\x89PNG....", "a picture, not an adventure"),
    (b'{"format": "hearthroll-hero", "version": 2}', "not a Hearthroll adventure"),
    (TEXT[:900].encode(), "stops too soon"),
    (f"Dear Sam,\n{TEXT}".encode(), "more text before the adventure"),
    (b" " * 10_000_001, "too big"),
    (changed(lambda all, _: all.update(version=2, dragons=1)), "newer Hearthroll"),
    (changed(lambda all, _: all.update(game="chess")), "“chess”"),
    (changed(lambda all, _: all.update(title=" ")), "title needs some words"),
    (changed(lambda all, _: all.update(language='"><b>')), "must be a code"),
    (changed(lambda all, _: all.update(scenes=[])), "has no scenes"),
    (changed(lambda all, _: all.pop("scenes")), "needs its “scenes”"),
    (changed(lambda all, one: all.update(scenes=[one] * 201)), "200 scenes at most"),
    (changed(lambda _, one: one.update(id="clues")), "Scene 2 (“clues”): An earlier scene"),
    (changed(lambda _, one: one.update(id="a/b")), "Scene 2 (“a/b”): An id has"),
    (
        changed(lambda _, one: one.update(read=7)),
        "Scene 2 (“goose”): A part of this file must be words",
    ),
    (
        changed(lambda _, one: one.update(script="x")),
        "Scene 2 (“goose”): This file has a part that",
    ),
    (changed(lambda _, one: one.update(title="W" * 81)), "(“goose”): “title” can have 80"),
    (changed(lambda _, one: one["step"].update(kind="dance")), "(“goose”): This file has a name"),
    (changed(lambda _, one: one["outcomes"][0].update(next="*")), "(“goose”): A “next” is the id"),
    (
        changed(lambda _, one: one["outcomes"][0].update(next="moon")),
        "(“goose”): It leads to “moon”",
    ),
    (changed(lambda _, one: one["picture"].update(place="Mars")), "(“goose”): We have no picture"),
    (changed(lambda _, one: one["step"].update(kind="fight")), "(“goose”): Its step, “fight”"),
]


@pytest.mark.parametrize(("content", "said"), BROKEN, ids=[said for _, said in BROKEN])
def test_the_loader_and_the_command_name_the_cause_and_save_nothing(
    db, tmp_path, capsys, content, said
):
    response = upload(Person(), content)
    assert response.status_code == 422 and said in text_of(response)
    assert not OwnAdventure.objects.exists()
    (file := tmp_path / "a.json").write_bytes(content)
    assert main(["adventure", "check", str(file), "--json"]) == 1
    problems = json.loads(capsys.readouterr().out)["problems"]
    assert problems and all(each in text_of(response) for each in problems)


def test_the_command_counts_scenes_and_endings(tmp_path, capsys):
    (file := tmp_path / "a.json").write_bytes(AS_SAVED["notepad"])
    assert main(["adventure", "check", str(file), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {"problems": [], "scenes": 12, "endings": 2}
    assert main(["adventure", "check", str(tmp_path / "none.json")]) == 1
    assert "none.json cannot be read" in capsys.readouterr().out


def test_the_manuals_example_is_ready_to_play():
    manual = Path(__file__).parents[3] / "docs/adventure-file.md"
    example = manual.read_text(encoding="utf-8").split("```json")[1].split("```")[0]
    assert Book(files.from_bytes(example.encode())[0]).problems == []


def test_an_unfinished_one_can_be_loaded_when_asked_for(db):
    person, unfinished = Person(), adventure(tell("a", "attic"))
    question = upload(person, unfinished)
    key = key_in(press(person, question, "Finish it in the editor"))
    assert key_in(press(person, question, "Finish it in the editor")) == key
    assert replace(saved(person, key), key="") == unfinished


def test_a_file_that_is_loaded_twice_asks_first(db):
    person = Person()
    key, question = key_in(upload(person, BELL)), upload(person, BELL)
    assert "You have this one already" in text_of(question) and OwnAdventure.objects.count() == 1
    assert key_in(press(person, question, "Make a second copy")) != key
    assert saved(person, key) == BELL


def test_the_largest_adventure_travels_whole_and_plays(gm, pip):
    long, short = "𠮷" * limits.PASSAGE_LIMIT, "𠮷" * 40
    picture = Picture(
        "bell-tower", True, ("sleeping-giant",) * 4, ("crystal_ball",) * 3, "𠮷" * 120
    )
    ids = [f"{short[:37]}{number}" for number in range(limits.MOST_SCENES)]
    scenes = [
        Scene(id, "𠮷" * 80, picture, long, long, long, Step(Kind.CHOICE), (card,) * 5)
        for id, to in zip(ids, [*ids[1:], None], strict=True)
        for card in [Outcome(When.CARD, short, "owl", "", long, picture, short, to)]
    ]
    largest = replace(adventure(*scenes, title="𠮷" * 80), key="big", pitch=long, truth=long)
    key = key_in(upload(gm, largest))
    assert saved(gm, key) == largest and len(files.file_name(largest).encode()) < 255
    gm.act("start-prepared", load(gm, key)[ids[0]].pk)
    assert "scene 1 of 200" in gm.sees() and short in pip.sees()


def test_text_stays_text_on_every_page(gm, pip):
    bad = '<b id="x">{{7}}%s'
    scene = Scene("ü 1", bad, Picture(caption=bad), bad, bad, bad, Step(Kind.CHOICE))
    card = Outcome(When.CARD, bad, words=bad, found=bad)
    scenes = (replace(scene, outcomes=(card, replace(card, needs=bad))),)
    key = key_in(upload(gm, replace(adventure(*scenes, title=bad), pitch=bad, truth=bad)))
    row = load(gm, key)["ü 1"]
    gm.act("start-prepared", row.pk)
    pages = [pip.page(), gm.page(), gm.get("adventures"), gm.get("edit-scene", key, "ü 1")]
    gm.act("pick-outcome", row.pk, outcome="card-1")
    pages += [gm.page(), gm.get("story", gm.key), gm.get("adventure", gm.key), gm.get("forget")]
    pages += [gm.get(route, key) for route in ("read-adventure", "edit-adventure")]
    for page in pages:
        assert "<b id=" not in page.text and "&lt;b id=" in page.text, page.request["PATH_INFO"]
    assert "<" not in gm.get("adventure-file", key)["Content-Disposition"]


ODD = [None, True, -1, 0, 31, 1.5, 10**8, "", "*", "x", "fair", "gold", "payment", "card", [], {}]
ODD += [[[]], [None], ["x"] * 30, {"kind": "goal"}, "\x00", "\ud800", "é" * 500, "goal"]


def holders(value):
    if isinstance(value, dict | list) and value:
        yield value
        for each in value.values() if isinstance(value, dict) else value:
            yield from holders(each)


def mutated(chance):
    content = files.to_bytes(chance.choice([BELL, PIE]))
    if chance.random() < 0.2:
        at = chance.randrange(len(content))
        return content[:at] + chance.randbytes(chance.randrange(3)) + content[at + 1 :]
    parts = json.loads(content)
    for holder in chance.sample(list(holders(parts)), chance.randint(1, 2)):
        name = chance.choice([*holder] if isinstance(holder, dict) else range(len(holder)))
        if chance.random() < 0.3:
            del holder[name]
        else:
            holder[name] = chance.choice(ODD)
    return json.dumps(parts).encode()


@pytest.mark.parametrize("seed", range(4))
def test_a_mutated_file_is_refused_kindly_or_else_can_be_shown_and_saved(seed):
    chance, verdicts = Random(seed), set()
    for _ in range(150):
        try:
            read = files.from_bytes(mutated(chance))[0]
        except Refused as refusal:
            assert 10 < len(str(refusal)) < 400
            verdicts.add("refused")
            continue
        assert files.from_bytes(files.to_bytes(read))[0] == read
        kept = drafts.finished(drafts.as_draft(read), GAMES[read.game].scenes.allowed)
        assert len(display.booklet(Book(kept))["leaves"]) == len(read.scenes)
        assert Book(read).problems or not Book(kept).problems
        verdicts.add("unfinished" if Book(read).problems else "ready")
    assert verdicts == {"refused", "unfinished", "ready"}
