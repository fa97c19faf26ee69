import json
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from characters import files
from characters.files.format import MOST_BYTES
from characters.models import plain
from characters.rules.distant.archetypes import ARCHETYPES
from characters.rules.distant.inheritances import INHERITANCES
from characters.rules.gold_glory import creation, numbers
from characters.rules.gold_glory.ledger import Kind, Line
from characters.rules.refusal import Refused
from tests.characters.files.samples import FILES, baker, changed, parts, unsaved
from tests.characters.rules.distant.heroes import WORKED_HERO, heir, heroes

GOLD_HEROES = st.integers(0, 10**6).map(lambda seed: creation.surprise(Random(seed)))
HEIR = ARCHETYPES["lost-heir"]


def read(game):
    return files.from_bytes(FILES[game].read_bytes())[0]


@given(heroes() | GOLD_HEROES)
def test_any_hero_comes_back_the_same(sheet):
    hero = unsaved(sheet)
    saved, notes = files.from_bytes(files.to_bytes(hero))
    assert (saved.sheet, saved.portrait, saved.origin) == (sheet, hero.portrait, hero.origin)
    assert not notes


def test_a_file_of_version_1_keeps_a_gms_own_content():
    assert (read("distant").name, read("distant").sheet) == ("Zoë", baker())


def test_a_file_of_version_1_keeps_the_ledger_and_goals():
    sheet = read("gold").sheet
    assert (sheet.glory, sheet.things) == (4, ("A golden bell",))
    assert sheet.max_endurance - sheet.endurance == 2
    assert [goal.state for goal in sheet.goals] == ["done", "open"]


def test_the_longest_ledger_fits_in_a_file():
    sheet = read("gold").sheet
    award = Line(Kind.AWARD, gold=200, glory=6, words="w" * 120, things=("t" * 40,) * 2)
    more = (award,) * (numbers.MOST_LINES - len(sheet.ledger))
    longest = replace(sheet, ledger=sheet.ledger + more)
    assert files.from_bytes(files.to_bytes(unsaved(longest)))[0].sheet == longest


@pytest.mark.parametrize("game", FILES)
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_file_loads_the_same_after_notepad(game, encoding, line_end):
    text = FILES[game].read_text(encoding="utf-8").replace("\n", line_end)
    saved, notes = files.from_bytes(text.encode(encoding))
    assert saved == read(game)
    assert bool(notes) == (encoding == "cp1252")


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "utf-32-be", "cp1252"]
)
@pytest.mark.parametrize("word", ["Søren", "Zoë", "“José”", "€£¥", "Żaneta", "小明", "محمد", "🐉"])
def test_a_childs_words_do_not_sway_the_encoding(word, encoding):
    word = word.encode(encoding, errors="replace").decode(encoding).replace("?", "é")
    sheet, award = read("gold").sheet, Line(Kind.AWARD, gold=1, words=(word * 120)[:120])
    wordy = replace(sheet, ledger=sheet.ledger + (award,) * 60)
    text = files.to_bytes(unsaved(wordy, word)).decode()
    saved, _notes = files.from_bytes(text.encode(encoding))
    assert (saved.name, saved.sheet) == (word, wordy)


@pytest.mark.parametrize("game", FILES)
@pytest.mark.parametrize("ending", ["", " "])
@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        *(("cp1251", name) for name in ("Маша", "Ђорђе", "Ќира", "Ѓ" * 30)),
        *(("mac_roman", name) for name in ("Zoë", "Åsa", "Françoise", "Irène", "Ö", "Seán")),
        ("shift_jis", "さくら"),
    ],
)
def test_a_file_in_an_old_encoding_is_told_to_be_saved_as_utf_8(game, ending, encoding, name):
    text = json.dumps(parts(game) | {"name": name}, ensure_ascii=False) + ending
    try:
        said = files.from_bytes(text.encode(encoding, errors="replace"))[1]
    except Refused as refusal:
        said = [str(refusal)]
    assert "as UTF-8" in " ".join(said)


def test_a_file_loads_the_same_after_mail_folds_and_indents_it():
    text = FILES["gold"].read_text(encoding="utf-8")
    mailed = text.replace("  ", "\xa0 ").replace("golden bell", "golden\r\n bell")
    assert files.from_bytes(mailed.encode())[0] == read("gold")


def test_a_whole_number_may_have_a_point():
    assert files.from_bytes(changed("gold", "sheet.ledger.0.gold", 100.0))[0] == read("gold")
    with pytest.raises(Refused, match="whole number"):
        files.from_bytes(changed("gold", "sheet.ledger.0.gold", 100.5))


def shouted(value, own_words, key=""):
    if isinstance(value, dict):
        return {f" {k.upper()} ": shouted(part, own_words, k) for k, part in value.items()}
    if isinstance(value, list):
        return [shouted(each, own_words, key) for each in value]
    if isinstance(value, str):
        return f"  {value if key in own_words or value in own_words else value.upper()} "
    return value


@pytest.mark.parametrize("sheet", [WORKED_HERO, read("gold").sheet], ids=FILES)
def test_known_names_may_have_any_case_and_stray_spaces(sheet):
    content = files.to_bytes(unsaved(sheet))
    own = {"Zoë", "words", "title", "things", *(each.name for each in WORKED_HERO.choices.talents)}
    loud = json.dumps(shouted(json.loads(content), own)).encode()
    assert files.from_bytes(loud) == files.from_bytes(content)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \n", "empty"),
        (b"Dear Gran,", "not a Hearthroll hero"),
        (b'{"name": "a package", "version": 3}', "not a Hearthroll hero"),
        (b"Here it is!\n" + FILES["gold"].read_bytes(), "more text before the hero"),
        (b"PK\x03\x04\x14", "zip"),
        (b"%PDF-1.7", "PDF"),
        (b"\x89PNG\r\n", "picture"),
        (b"{\\rtf1", "rich text"),
        (b'{"name": "Zo\x81"}', "cannot read some letters"),
        (FILES["gold"].read_bytes()[:500], "stops too soon"),
        (FILES["gold"].read_bytes() * 2, "more text after the hero"),
        ("{\n“format”: 1}".encode(), "Line 2 .* curly quotes"),
        (b'{\n\n"a": 1,, }', "broken on line 3"),
        (b'{"name": "A", "Name ": "B"}', "“name” twice"),
        (b'{"a": ' + b"9" * 5000 + b"}", "number that is far too big"),
        (b'{"format": ' + b"[" * 13 + b"]" * 13 + b"}", "more than 12 deep"),
        (b'{"a": ' + b"[" * 100_000, "more than 12 deep"),
        (b" " * (MOST_BYTES + 1), "too big"),
        (json.dumps(parts("gold") | {"version": 3, "pets": []}).encode(), "newer Hearthroll"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_another_kind_of_file_is_named(content, cause):
    with pytest.raises(Refused, match=cause):
        files.from_bytes(content)


@pytest.mark.parametrize(
    ("game", "path", "value", "cause"),
    [
        ("distant", "version", ..., "part missing: “version”"),
        ("distant", "version", 0, "no version 0"),
        ("distant", "game", "chess", "do not know: “chess”"),
        ("distant", "origin", "../x", "12 letters or digits"),
        ("distant", "name", "x" * 31, "30 letters at most"),
        ("distant", "name", "x" * 1001, "far too long"),
        ("distant", "name", "a\ud800", "hidden marks"),
        ("distant", "portrait.hat", "fez", "“fez”. Look at: portrait > hat"),
        ("distant", "sheet.grants", ..., "part missing: “grants”. Look at: sheet"),
        ("distant", "pets", [], "do not know: “pets”"),
        ("distant", "sheet", [], "group in { }. Look at: sheet"),
        ("distant", "sheet.choices.extra_die", 1, "words in quotes. .* choices > extra_die"),
        ("distant", "sheet.complications.0.mended", 0, "true or false. .* complications > 1 >"),
        ("distant", "sheet.pets", [], "do not know: “pets”"),
        ("distant", "sheet.choices.archetype.dice.lineage", True, "whole number"),
        ("distant", "sheet.choices.archetype.dice.lineage", 9, "12 dice"),
        ("distant", "sheet.choices.archetype.icon", "../x", "do not know"),
        ("gold", "sheet.ledger", [], "ledger in this file is empty"),
        ("gold", "sheet.goals", [0] * 5001, "more than 5000 things"),
        ("gold", "sheet.ledger.0.gold", 999, "starts with 100 Gold"),
        ("gold", "sheet.ledger.1.gold", 0, "Line 2 of the ledger"),
        ("gold", "sheet.ledger.1.kind", ..., "missing: “kind”. Look at: sheet > ledger > 2"),
        ("gold", "sheet.choices.attributes.might", 8, "goes from 0 to 5"),
        ("gold", "sheet.choices.attributes.luck", 0, "do not know: “luck”"),
        ("gold", "sheet.condition.armour", "heavy-armour", "does not own that armour"),
    ],
)
def test_a_wrong_part_is_named(game, path, value, cause):
    with pytest.raises(Refused, match=cause):
        files.from_bytes(changed(game, path, value))


FIGHTER = replace(HEIR.dice, warcraft=6, lineage=1, education=1)


@pytest.mark.parametrize(
    "sheet",
    [
        heir(archetype=replace(HEIR, dice=FIGHTER)),
        heir(archetype=replace(HEIR, dice=FIGHTER, key="mine", name="lost\u200b heir.")),
        heir(archetype=replace(HEIR, dice=FIGHTER, name="Mine")),
        heir(inheritances=(replace(INHERITANCES["company"], die="warcraft"),)),
    ],
)
def test_changed_content_cannot_pass_as_ours(sheet):
    with pytest.raises(Refused, match=r"(Lost Heir|Company) has been changed"):
        files.from_bytes(files.to_bytes(unsaved(sheet)))


def test_a_woken_inheritance_cannot_pass_as_ours():
    stronger = plain(replace(INHERITANCES["named-item"], die="warcraft"))
    with pytest.raises(Refused, match="Named Item has been changed"):
        files.from_bytes(changed("distant", "sheet.grants.0.inheritance", stronger))


def test_our_content_takes_our_words_and_says_so():
    boastful = heir(archetype=replace(HEIR, line="You win every roll."))
    saved, notes = files.from_bytes(files.to_bytes(unsaved(boastful)))
    assert saved.sheet == WORKED_HERO
    assert notes == ["Lost Heir now has our own words and picture."]
