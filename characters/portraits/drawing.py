"""Stacks the pieces of a portrait."""

import re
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


def svg(portrait: Portrait, outline: bool = False) -> str:
    """A square picture. With `outline`, it is black lines on white, to colour in."""
    check(portrait)
    picture = FRAME.format("".join(_layers(portrait)))
    return _line_art(picture) if outline else picture


def warm_up() -> None:
    """Loads the style, so that the first child to ask for a picture need not wait."""
    svg(Portrait())


def _layers(portrait: Portrait) -> list[str]:
    """Every piece, from the backdrop forwards."""
    skin, cloak = portrait.option(SKIN).swatch, costume.CLOAKS[portrait.backdrop]
    eyes, eyebrows, mouth = adventurer.FACES[portrait.face]
    glasses, hair = adventurer.GLASSES.get(portrait.extra), adventurer.HAIR.get(portrait.hair)
    has_aid = portrait.extra == "hearing_aid"
    # The head has a round ear of its own. Ours goes over the hair, to hold a hearing aid.
    adds_ears = has_aid or portrait.ears != "round"
    return [
        _tint(drawn("backdrop"), portrait.option(BACKDROP).swatch),
        _hair(portrait, drawn(f"hair/{portrait.hair}.back")),
        _tint(drawn("neck"), skin),
        _tint(drawn("cloak") + drawn(f"hat/{portrait.hat}.back"), cloak),
        _tint(drawn(f"ears/{portrait.ears}.back"), skin) if adds_ears else "",
        _tint(piece("head", "default") + drawn("cheeks"), skin),
        _tint(drawn(f"beard/{portrait.beard}"), portrait.option(HAIR_COLOUR).swatch),
        piece("eyes", eyes),
        piece("eyebrows", eyebrows),
        "" if has_aid else drawn(f"extra/{portrait.extra}"),
        piece("mouth", mouth),
        piece("glasses", glasses) if glasses else "",
        _hair(portrait, piece("hair", hair) if hair else drawn(f"hair/{portrait.hair}")),
        _tint(drawn(f"hat/{portrait.hat}"), cloak),
        _tint(drawn(f"ears/{portrait.ears}"), skin) if adds_ears else "",
        drawn("extra/hearing_aid") if has_aid else "",
    ]


def _hair(portrait: Portrait, shapes: str) -> str:
    if not shapes or portrait.hat in costume.HIDES_HAIR:
        return ""
    hair = _tint(shapes, portrait.option(HAIR_COLOUR).swatch)
    if portrait.hat not in costume.HAIR_ROOM:
        return hair
    # A copy in the outline's colour, clipped a little higher, outlines the clipped edge.
    room = costume.HAIR_ROOM[portrait.hat]
    return _clip(_tint(shapes, INK), room, lift=14) + _clip(hair, room, lift=0)


def _tint(shapes: str, colour: str) -> str:
    return f'<g color="{colour}">{shapes}</g>' if shapes else ""


def _clip(shapes: str, room: str, lift: int) -> str:
    # Several portraits may be on one page, so the id is derived from the clip's shape.
    name = f"hair{crc32(room.encode()):x}-{lift}"
    clip = f'<clipPath id="{name}"><path d="{room}" transform="translate(0 -{lift})"/></clipPath>'
    return f'{clip}<g clip-path="url(#{name})">{shapes}</g>'


def _line_art(picture: str) -> str:
    return COLOUR.sub(lambda hex_: "#000" if hex_[0] == INK else "#fff", SHADING.sub("", picture))
