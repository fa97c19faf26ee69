import gzip
import re
import subprocess
import sys
from random import Random
from xml.etree.ElementTree import fromstring

import pytest

from characters.portraits import PARTS, Portrait, surprise, svg
from characters.portraits.adventurer import piece
from characters.rules.refusal import Refused

EVERY_OPTION = [Portrait(**{part.key: option.key}) for part in PARTS for option in part.options]
SHAPES = {"svg", "g", "path", "circle", "ellipse", "rect", "clipPath"}


def surprises(count):
    chance = Random(1)
    return [surprise(chance) for _ in range(count)]


@pytest.mark.parametrize("part", PARTS, ids=lambda part: part.key)
def test_every_option_draws_something_different(part):
    pictures = {svg(Portrait(**{part.key: option.key})) for option in part.options}
    assert len(pictures) == len(part.options)


@pytest.mark.parametrize("part", [part for part in PARTS if part.options[0].swatch])
def test_a_swatch_is_the_colour_that_is_drawn(part):
    for option in part.options:
        assert f'color="{option.swatch}"' in svg(Portrait(**{part.key: option.key}))


def test_a_variant_that_the_style_lacks_is_an_error():
    with pytest.raises(LookupError, match="no hair called long99"):
        piece("hair", "long99")


def test_an_unknown_option_is_not_drawn():
    with pytest.raises(Refused, match="hat"):
        svg(Portrait(hat="banana"))


@pytest.mark.parametrize("outline", [False, True])
def test_a_picture_is_square_and_only_shapes(outline):
    for portrait in EVERY_OPTION + surprises(50):
        picture = fromstring(svg(portrait, outline))
        *_, width, height = picture.get("viewBox").split()
        assert width == height
        for shape in picture.iter():
            assert shape.tag.partition("}")[2] in SHAPES
            assert not re.search(r"style|href|\bon", " ".join(shape.keys()))
            assert not re.search(r"url\((?!#)", " ".join(shape.attrib.values()))


def test_an_outline_is_black_and_white_with_no_shading():
    for portrait in EVERY_OPTION:
        picture = svg(portrait, outline=True)
        colours = set(re.findall(r'(?:fill|stroke|color)="([^"]*)"', picture))
        assert colours == {"#000", "#fff", "none", "currentColor"}
        assert "opacity" not in picture


def test_a_headscarf_covers_all_hair():
    assert svg(Portrait(hat="headscarf", hair="afro")) == svg(Portrait(hat="headscarf", hair="bob"))


def test_portraits_on_one_page_agree_about_their_ids():
    page = "".join(svg(portrait) for portrait in EVERY_OPTION + surprises(50))
    clips = set(re.findall(r'<clipPath id="([^"]*)">(.*?)</clipPath>', page))
    assert len(clips) == len(dict(clips)) > 1


def test_six_average_portraits_weigh_under_20_kb():
    weights = [len(gzip.compress(svg(portrait).encode())) for portrait in surprises(120)]
    assert 6 * sum(weights) / len(weights) < 20_000


def test_the_style_loads_on_warming_up_and_not_on_import():
    script = """
from characters.portraits import adventurer, warm_up
print(adventurer.style.cache_info().currsize)
warm_up()
print(adventurer.style.cache_info().currsize)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["0", "1"]
