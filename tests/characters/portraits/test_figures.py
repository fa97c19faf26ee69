import gzip
import re
from importlib.resources import files
from random import Random
from xml.etree.ElementTree import fromstring

import pytest
from django.urls import reverse

from characters.portraits import (
    BODY_PARTS,
    PARTS,
    Figure,
    Portrait,
    Pose,
    body,
    dressed,
    figure_from_code,
    figure_svg,
    surprise,
    things,
)
from characters.portraits.paths import reshaped

PLAIN = Figure(Portrait())
# Heroes and files hold these. Add to them, and never take one away.
PUBLISHED = {
    "outfit": """tunic royal cloak robe ranger tabard explorer minstrel sailor jerkin overalls gown
        furs healer wrap coat""",
    "clothes_colour": "red orange gold green teal blue indigo purple pink brown white black",
    "build": "middle small tall mighty stout barefoot",
    "companion": """none cat dog fox wolf bear horse rabbit otter mouse frog owl bird hawk goose
        dragon""",
    "armour_look": "none light medium heavy",
    "aid": "none wheelchair stick",
}


def any_figures(count):
    chance = Random(1)
    for _ in range(count):
        look = {part.key: chance.choice(part.options).key for part in BODY_PARTS}
        yield Figure(surprise(chance)).wearing(look)


def weight(figure, pose=Pose.CHEER):
    return len(gzip.compress(figure_svg(figure, pose).encode(), 6))


@pytest.mark.parametrize("part", BODY_PARTS, ids=lambda part: part.key)
def test_every_option_draws_something_different_and_keeps_its_key(part):
    figures = [PLAIN.wearing({part.key: option.key}) for option in part.options]
    assert len(set(map(figure_svg, figures))) == len(part.options)
    assert [figure_from_code(figure.code) for figure in figures] == figures
    assert set(PUBLISHED.get(part.key, "").split()) <= {option.key for option in part.options}


def test_a_figure_stands_cheers_and_says_oops():
    for figure in any_figures(20):
        assert len({figure_svg(figure, pose) for pose in Pose}) == 3


def test_even_the_heaviest_figure_is_under_6_kb():
    heaviest = PLAIN
    for part in (*PARTS, *BODY_PARTS) * 2:
        tried = (heaviest.wearing({part.key: option.key}) for option in part.options)
        heaviest = max(tried, key=weight)
    assert max(weight(heaviest, pose) for pose in Pose) < 6000
    assert max(map(weight, any_figures(100))) <= weight(heaviest)


def test_an_outline_is_black_and_white_with_no_shading():
    for figure in any_figures(100):
        picture = figure_svg(figure, outline=True)
        assert fromstring(picture).tag.endswith("svg")
        colours = set(re.findall(r'(?:fill|stroke|color)="([^"]*)"', picture))
        assert colours == {"#000", "#fff", "none", "currentColor"}
        assert "opacity" not in picture


def test_every_thing_has_a_drawing_and_a_name_of_its_own():
    drawn = files("characters.portraits").joinpath("art/things").iterdir()
    assert {each.name.removesuffix(".svg") for each in drawn} == set(things.THINGS)
    assert len({thing.name for thing in things.THINGS.values()}) == len(things.THINGS)
    assert len(things.TREASURE) >= 40
    assert set(body.TO_HOLD) - {"none"} <= set(things.THINGS)
    assert all(len(fromstring(things.svg(key))[0][0]) for key in things.THINGS)


@pytest.mark.parametrize(
    ("words", "picked", "picture"),
    [
        ("Glimmer the Lamp", "", "lantern"),
        ("A dragon’s egg", "", "egg"),
        ("GREAT SWORD", "", "great_sword"),
        ("A pony", "", "horse"),
        ("A pony", "boat", "boat"),
        ("A pony", "no-such-picture", "horse"),
        ("小明", "", "present"),
    ],
)
def test_a_thing_with_no_picture_gets_one_from_its_words(words, picked, picture):
    assert things.picture_for(words, picked) == picture


def test_picks_win_over_what_fits_and_the_backpack_over_both():
    picked = {"outfit": "gown", "also_held": "flag", "from_backpack": "egg"}
    fitting = {"outfit": "robe", "held": "staff", "hat": "wizard"}
    worn = dressed(picked, fitting)
    assert (worn.body.outfit, worn.body.held, worn.body.also_held) == ("gown", "staff", "flag")
    assert worn.head == Portrait()
    assert dressed(picked, fitting, ["egg"]).body.also_held == "egg"
    assert dressed(picked | {"aid": "stick"}, fitting, ["egg"]).body.held == "egg"


def test_reshaping_moves_every_point():
    assert reshaped("M1 1h2q1 1 2 9z", lambda point: point * 2) == "m2 2l4 0q2 2 4 18z"


def test_anyone_may_fetch_a_picture_and_keep_it(client):
    addresses = [reverse("figure", args=[PLAIN.code, pose]) for pose in (*Pose, "outline")]
    replies = [client.get(each) for each in (*addresses, reverse("thing", args=["pie"]))]
    assert len({reply.content for reply in replies}) == 5
    for reply in replies:
        assert reply["Content-Type"] == "image/svg+xml"
        assert "immutable" in reply["Cache-Control"]


@pytest.mark.parametrize(
    "address",
    [
        "/things/banana.svg",
        f"/figures/{PLAIN.code}/dance.svg",
        f"/figures/{PLAIN.code.replace('tunic', 'banana')}/stand.svg",
        f"/figures/{PLAIN.code}-more/stand.svg",
        f"/colour-in/{PLAIN.code[:-5]}/",
    ],
)
def test_an_unknown_picture_is_not_found(db, client, address):
    assert client.get(address).status_code == 404


def test_a_released_colouring_address_shows_that_head_on_a_whole_figure(db, client):
    page = client.get(reverse("colour-in", args=[Portrait().code])).text
    assert reverse("figure", args=[PLAIN.code, "outline"]) in page
