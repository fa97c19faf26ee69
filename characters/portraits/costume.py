"""Our own drawings, which are the SVG files in art/.

A piece of a portrait is drawn over Adventurer's head: a circle of radius 224 about (367, 387),
with its ear at (600, 435). `KEY.svg` goes in front of the head and `KEY.back.svg`, if there is one,
behind it. `currentColor` is the wearer's skin, hair or cloak. A shape with an `opacity` is shading,
which a picture to colour in leaves out.
"""

import re
from importlib.resources import files

from characters.portraits.adventurer import INK

WRAPPING = re.compile(r"</?svg[^>]*>\s*|(?<=>)\s+")
SHADING = re.compile(r'<g opacity="[^>]*>.*?</g>|<\w+ [^>]*opacity="[^>]*/>')
COLOUR = re.compile(r'(?<=")#[0-9a-f]{3,6}(?=")')

UNDER_A_BRIM = "M-30 800V560Q70 470 142 280Q367 150 596 280Q730 360 800 520V800z"
UNDER_A_HOOD = "M130 390a237 237 0 0 1 474 0 237 237 0 0 1-474 0z"

_BRIMMED = ("wizard", "helmet", "horns", "feather", "pirate", "toadstool")
# Where hair may show, for each hat that hides some of it.
HAIR_ROOM = dict.fromkeys(_BRIMMED, UNDER_A_BRIM) | {"hood": UNDER_A_HOOD}
HIDES_HAIR = {"headscarf", "turban"}

# The cloak that stands out from each backdrop.
CLOAKS = {
    "sun": "#2f6fb5",
    "sky": "#c8431f",
    "meadow": "#7a4bab",
    "rose": "#1f7f86",
    "lilac": "#2f7d4f",
    "sea": "#c23b62",
    "sunset": "#463a8c",
    "night": "#e0782a",
}


def drawn(name: str, line_width: float = 9) -> str:
    """The shapes in art/NAME.svg, or nothing for a choice with no drawing, such as no hat."""
    file = files("characters.portraits").joinpath(f"art/{name}.svg")
    if not file.is_file():
        return ""
    shapes = WRAPPING.sub("", file.read_text("utf-8"))
    return f'<g stroke="{INK}" stroke-width="{line_width}">{shapes}</g>'


def framed(shapes: str, view_box: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}" fill="none"'
        f' stroke-width="4" stroke-linecap="round" stroke-linejoin="round">{shapes}</svg>'
    )


def line_art(picture: str) -> str:
    """Black lines on white, to colour in."""
    return COLOUR.sub(lambda hex_: "#000" if hex_[0] == INK else "#fff", SHADING.sub("", picture))
