import gzip
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from django.contrib.staticfiles import finders
from django.urls import reverse

from characters.portraits.things import THINGS
from contests.engine.games import GAMES
from contests.pictures import places
from contests.rules.gold_glory.foes import BESTIARY
from contests.rules.pictures import CAST, MOST_CAST, MOST_THINGS, PLACES, named_in


def test_every_place_is_small_and_whole_and_differs_by_night():
    assert len(PLACES) >= 20
    for key in PLACES:
        day, night = places.svg(key, night=False), places.svg(key, night=True)
        assert day != night
        for drawn in (day, night):
            ids = {each.get("id") for each in ElementTree.fromstring(drawn).iter()}
            assert set(re.findall(r'(?:href="|url\()#(\w+)', drawn)) <= ids, key
            assert len(gzip.compress(drawn.encode())) <= 12_000, key


def test_the_cast_are_all_drawn_and_small_and_include_every_foe():
    files = {each.stem: each for each in Path(finders.find("art/cast")).iterdir()}
    assert files.keys() == CAST.keys() >= BESTIARY.keys() and len(CAST) >= 40
    assert max(len(gzip.compress(each.read_bytes())) for each in files.values()) <= 6_000


@pytest.mark.parametrize("game", GAMES)
def test_every_scene_and_outcome_has_a_picture_of_its_own(game):
    scripts = [scene.script for scene in GAMES[game].adventure.scenes]
    pictures = [p for s in scripts for p in (s.picture, s.success_picture, s.miss_picture)]
    assert len(set(pictures)) == len(pictures)
    for each in pictures:
        assert each.place in PLACES and each.caption
        assert set(each.cast) <= CAST.keys() and len(each.cast) <= MOST_CAST
        assert set(each.things) <= THINGS.keys() and len(each.things) <= MOST_THINGS


def test_an_unknown_place_is_a_neutral_one_that_browsers_do_not_keep(client, db):
    known, unknown = (client.get(reverse("place", args=[key, "day"])) for key in ("mist", "mars"))
    assert unknown.status_code == 200 and unknown.content == known.content
    assert "immutable" in known["Cache-Control"]
    assert "immutable" not in unknown.get("Cache-Control", "")


@pytest.mark.parametrize(
    ("words", "key"),
    [
        ("Gingerbread knight", "gingerbread"),
        ("Ask the WIZARD!", "wizard"),
        ("Pirates", "pirate"),
        ("Giant rat", "rat"),
        ("Catapult", ""),
    ],
)
def test_words_find_their_picture(words, key):
    assert named_in(words, CAST) == key
