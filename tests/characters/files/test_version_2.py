"""Version 2 adds the body, stars and the pictures of things."""

import json

import pytest

from characters import files
from characters.files.actions import unsaved
from characters.rules.refusal import Refused
from characters.site.games import figure_of
from tests.characters.files.samples import FILES, FOLDER

NEWEST = {game: FOLDER / f"{game}-2.json" for game in FILES}


def load(content):
    return unsaved(files.from_bytes(content)[0])


@pytest.mark.parametrize("game", NEWEST)
def test_it_loads_whole_and_is_saved_the_same(game):
    hero = load(NEWEST[game].read_bytes())
    assert files.to_bytes(hero) == NEWEST[game].read_bytes()
    body = figure_of(hero).body
    assert (body.aid, body.companion, body.also_held) == ("wheelchair", "owl", "egg")


def test_stars_travel():
    sheet = load(NEWEST["distant"].read_bytes()).distant
    assert (sheet.stars, sheet.stars_spent) == (4, 3)


@pytest.mark.parametrize("game", FILES)
def test_a_version_1_hero_keeps_their_face_and_is_dressed(game):
    figure = figure_of(load(FILES[game].read_bytes()))
    assert vars(figure.head) == json.loads(FILES[game].read_bytes())["portrait"]
    assert figure.body.outfit != "tunic"


@pytest.mark.parametrize(
    ("game", "old", "new", "cause"),
    [
        ("distant", '"wheelchair"', '"jetpack"', "do not know: “jetpack”. Look at: body > aid"),
        ("distant", '"companion"', '"wings"', "do not know: “wings”. Look at: body"),
        ("distant", '"picture": "egg"', '"picture": "ufo"', "“ufo”. Look at: sheet > grants"),
        ("distant", '"body"', '"figure"', "part missing: “body”"),
        ("distant", '"star": "evening"', '"star": "morning-bell"', "only one star"),
        ("gold", '\t"egg"', '\t"ufo"', "“ufo”. Look at: sheet > ledger"),
        ("gold", '\t"egg"', '\t"egg", "pie"', "Each picture needs a Thing"),
    ],
)
def test_an_unknown_part_is_named(game, old, new, cause):
    text = NEWEST[game].read_text("utf-8")
    assert old in text
    with pytest.raises(Refused, match=cause):
        load(text.replace(old, new).encode())


def test_names_may_have_any_letter_case():
    content = NEWEST["distant"].read_bytes()
    shouted = content.replace(b'"wheelchair"', b'" WheelChair"').replace(b'"egg"', b'"EGG"')
    assert files.to_bytes(load(shouted)) == content
