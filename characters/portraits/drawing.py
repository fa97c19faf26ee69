"""Stacks the pieces of a portrait, from the backdrop forwards."""

import re
from functools import lru_cache
from zlib import crc32

from characters.portraits import adventurer, costume
from characters.portraits.adventurer import INK, piece
from characters.portraits.costume import drawn
from characters.portraits.parts import BACKDROP, HAIR_COLOUR, SKIN
from characters.portraits.portrait import Portrait, check

FRAME = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-30 -60 820 820" fill="none"'
    ' stroke-width="4" stroke-linecap="round" stroke-linejoin="round">{}</svg>'
)
SHADING = re.compile(r'<g opacity="[^>]*>.*?</g>|<\w+ [^>]*opacity="[^>]*/>')
COLOUR = re.compile(r'(?<=")#[0-9a-f]{3,6}(?=")')


@lru_cache(maxsize=512)
def svg(portrait: Portrait, outline: bool = False) -> str:
    """A square picture. With `outline`, it is black lines on white, to colour in."""
    check(portrait)
    picture = FRAME.format(_behind(portrait) + _face(portrait) + _in_front(portrait))
    return _line_art(picture) if outline else picture


def warm_up() -> None:
    """Loads the style, so that the first child to ask for a picture need not wait."""
    svg(Portrait())


def _behind(portrait: Portrait) -> str:
    skin = portrait.option(SKIN).swatch
    return "".join(
        [
            _tint(drawn("backdrop"), portrait.option(BACKDROP).swatch),
            _hair(portrait, drawn(f"hair/{portrait.hair}.back")),
            _tint(drawn("neck"), skin),
            _tint(drawn("cloak") + drawn(f"hat/{portrait.hat}.back"), _cloak(portrait)),
            _tint(_ears(portrait, ".back"), skin),
        ]
    )


def _face(portrait: Portrait) -> str:
    eyes, eyebrows, mouth = adventurer.FACES[portrait.face]
    glasses = adventurer.GLASSES.get(portrait.extra)
    return "".join(
        [
            _tint(piece("head", "default") + drawn("cheeks"), portrait.option(SKIN).swatch),
            _tint(drawn(f"beard/{portrait.beard}"), portrait.option(HAIR_COLOUR).swatch),
            piece("eyes", eyes),
            piece("eyebrows", eyebrows),
            "" if _has_aid(portrait) else drawn(f"extra/{portrait.extra}"),
            piece("mouth", mouth),
            piece("glasses", glasses) if glasses else "",
        ]
    )


def _in_front(portrait: Portrait) -> str:
    variant = adventurer.HAIR.get(portrait.hair)
    hair = piece("hair", variant) if variant else drawn(f"hair/{portrait.hair}")
    return "".join(
        [
            _hair(portrait, hair),
            _tint(drawn(f"hat/{portrait.hat}"), _cloak(portrait)),
            _tint(_ears(portrait), portrait.option(SKIN).swatch),
            drawn("extra/hearing_aid") if _has_aid(portrait) else "",
        ]
    )


def _hair(portrait: Portrait, shapes: str) -> str:
    if not shapes or portrait.hat in costume.HIDES_HAIR:
        return ""
    hair = _tint(shapes, portrait.option(HAIR_COLOUR).swatch)
    if portrait.hat not in costume.HAIR_ROOM:
        return hair
    # An ink copy, cut a little higher, draws the line along the cut.
    room = costume.HAIR_ROOM[portrait.hat]
    return _clip(_tint(shapes, INK), room, lift=14) + _clip(hair, room, lift=0)


def _ears(portrait: Portrait, layer: str = "") -> str:
    """The head has a round ear of its own. Ours goes over the hair, to hold a hearing aid."""
    if portrait.ears == "round" and not _has_aid(portrait):
        return ""
    return drawn(f"ears/{portrait.ears}{layer}")


def _has_aid(portrait: Portrait) -> bool:
    return portrait.extra == "hearing_aid"


def _cloak(portrait: Portrait) -> str:
    return costume.CLOAKS[portrait.backdrop]


def _tint(shapes: str, colour: str) -> str:
    return f'<g color="{colour}">{shapes}</g>' if shapes else ""


def _clip(shapes: str, room: str, lift: int) -> str:
    # Portraits may share a page, so one id must always mean one shape.
    name = f"hair{crc32(room.encode()):x}-{lift}"
    clip = f'<clipPath id="{name}"><path d="{room}" transform="translate(0 -{lift})"/></clipPath>'
    return f'{clip}<g clip-path="url(#{name})">{shapes}</g>'


def _line_art(picture: str) -> str:
    return COLOUR.sub(lambda hex_: "#000" if hex_[0] == INK else "#fff", SHADING.sub("", picture))
