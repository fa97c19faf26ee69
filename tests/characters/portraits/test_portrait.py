from dataclasses import fields, replace
from random import Random

import msgspec
import pytest

from characters.portraits import PARTS, Portrait, check, from_code, surprise
from characters.rules.refusal import Refused

# The keys behind the marks a, b, c and so on. Add to the ends, and never change what is here.
PUBLISHED = {
    "face": (
        "happy starry laughing winking brave calm cheeky grinning excited clever dreamy amazed"
    ),
    "skin": ("pearl peach sand honey amber bronze chestnut ebony green blue purple red grey"),
    "hair": (
        "tousled short swept floppy spiky crest curls big_curls twists top_knot pixie bob "
        "fringe long waves ponytail bunches pigtails plait buns shaved none afro braids"
    ),
    "hair_colour": ("black dark_brown brown red ginger gold silver white pink purple blue green"),
    "hat": (
        "none wizard crown helmet horns hood feather flowers headscarf turban pirate circlet "
        "goggles toadstool"
    ),
    "beard": ("none short bushy long plaited moustache"),
    "ears": ("round pointed long"),
    "extra": ("none freckles rosy glasses big_glasses patch paint hearing_aid"),
    "backdrop": ("sun sky meadow rose lilac sea sunset night"),
}
EVERY_OPTION = [Portrait(**{part.key: option.key}) for part in PARTS for option in part.options]


def test_a_child_can_pick_every_part_of_a_portrait():
    assert [part.key for part in PARTS] == [field.name for field in fields(Portrait)]


def test_every_option_comes_back_from_its_code():
    assert [from_code(portrait.code) for portrait in EVERY_OPTION] == EVERY_OPTION


@pytest.mark.parametrize(("place", "part"), list(enumerate(PUBLISHED)))
def test_old_codes_keep_their_meaning(place, part):
    for mark, key in zip("abcdefghijklmnopqrstuvwxyz", PUBLISHED[part].split(), strict=False):
        code = "a" * place + mark + "a" * (len(PUBLISHED) - place - 1)
        assert getattr(from_code(code), part) == key


@pytest.mark.parametrize(
    "code", ["", "aaaaaaaa", "aaaaaaaaaa", "aaaaaaaaz", "AAAAAAAAA", "aaaa aaaa", "aaaaaaaaé"]
)
def test_a_bad_code_is_refused(code):
    with pytest.raises(Refused, match="do not know that picture"):
        from_code(code)


@pytest.mark.parametrize("part", PARTS, ids=lambda part: part.key)
def test_an_unknown_option_is_refused_by_the_name_of_its_part(part):
    with pytest.raises(Refused, match=part.label.lower()):
        check(replace(Portrait(), **{part.key: "banana"}))


def test_a_portrait_survives_json():
    portrait = surprise(Random(1))
    assert msgspec.json.decode(msgspec.json.encode(portrait), type=Portrait) == portrait


def test_surprises_follow_their_seed():
    assert surprise(Random(1)) == surprise(Random(1)) != surprise(Random(2))


def test_surprises_reach_every_option_but_seldom_have_a_beard():
    chance = Random(1)
    portraits = [surprise(chance) for _ in range(1000)]
    for part in PARTS:
        assert {portrait.option(part) for portrait in portraits} == set(part.options)
    assert sum(portrait.beard != "none" for portrait in portraits) < 200
