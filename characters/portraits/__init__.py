"""A hero's picture: the parts a child picks from, and the drawing made of them."""

from characters.portraits.drawing import svg, warm_up
from characters.portraits.parts import PARTS, Option, Part
from characters.portraits.portrait import Portrait, check, from_code, surprise

__all__ = [
    "PARTS",
    "Option",
    "Part",
    "Portrait",
    "check",
    "from_code",
    "surprise",
    "svg",
    "warm_up",
]
