"""A hero's picture: the parts a child picks from, and the drawings made of them."""

from characters.portraits.body import BODY_PARTS, Body
from characters.portraits.drawing import svg, warm_up
from characters.portraits.figure import Figure, Look, Pose, check_figure, dressed, figure_from_code
from characters.portraits.figure_drawing import figure_svg
from characters.portraits.parts import PARTS, Option, Part
from characters.portraits.portrait import Portrait, check, from_code, surprise

__all__ = [
    "BODY_PARTS",
    "PARTS",
    "Body",
    "Figure",
    "Look",
    "Option",
    "Part",
    "Portrait",
    "Pose",
    "check",
    "check_figure",
    "dressed",
    "figure_from_code",
    "figure_svg",
    "from_code",
    "surprise",
    "svg",
    "warm_up",
]
