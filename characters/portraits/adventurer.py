"""Pieces of DiceBear's Adventurer style, by Lisa Wischofsky (CC BY 4.0)."""

import json
from functools import cache
from importlib.resources import files

from dicebear import Style

SVG = "{http://www.w3.org/2000/svg}"


@cache
def style() -> Style:
    """Slow to load, so nothing may call this during import."""
    return Style(json.loads(files("dicebear_styles").joinpath("adventurer.json").read_bytes()))
