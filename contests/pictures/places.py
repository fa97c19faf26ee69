"""Draws a place from art/places/KEY.svg, by day or by night.

A place is 1000 by 500. Its top fifth may be cropped, and figures stand on its bottom quarter. It
has no sky of its own, and `<use href="#tree">` brings in art/parts/tree.svg.
"""

import re
from importlib.resources import files

from characters.portraits.costume import WRAPPING, framed
from contests.rules.pictures import PLACES

_PART = re.compile(r'href="#([a-z]+)"')
_COLOUR = re.compile(r'(?<=")#[0-9a-f]{3,6}(?=")')
# How much of red, green and blue is left at night.
_MOONLIGHT, _CANDLELIGHT = (0.62, 0.68, 0.86), (0.82, 0.72, 0.76)
# These do not darken: flames stay bright, windows light up, and the sky in a window goes out.
_AT_NIGHT = {"#ffd96b": "#ffd96b", "#ff9433": "#ff9433", "#bfe6ff": "#ffd96b", "#a8dcf7": "#2b2350"}


def svg(key: str, night: bool) -> str:
    sky = "" if PLACES[key].indoors else _shapes("parts/night" if night else "parts/day")
    land = _shapes(f"places/{key}")
    used = sorted(set(_PART.findall(sky + land)))
    parts = "".join(f'<g id="{name}">{_shapes(f"parts/{name}")}</g>' for name in used)
    land = f"<defs>{parts}</defs>{land}"
    if night:
        light = _CANDLELIGHT if PLACES[key].indoors else _MOONLIGHT
        land = _COLOUR.sub(lambda found: _darkened(found[0], light), land)
    return framed(sky + land, "0 0 1000 500")


def _shapes(name: str) -> str:
    return WRAPPING.sub("", files(__package__).joinpath(f"art/{name}.svg").read_text("utf-8"))


def _darkened(colour: str, light: tuple[float, ...]) -> str:
    digits = colour[1:] if len(colour) == 7 else "".join(digit * 2 for digit in colour[1:])
    dark = bytes(round(own * left) for own, left in zip(bytes.fromhex(digits), light, strict=True))
    return _AT_NIGHT.get(colour, f"#{dark.hex()}")
