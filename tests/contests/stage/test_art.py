import gzip
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from django.contrib.staticfiles import finders
from django.urls import reverse

from contests.pictures import places
from contests.rules.gold_glory.foes import BESTIARY
from contests.rules.pictures import CAST, PLACES, named_in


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
