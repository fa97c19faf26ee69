"""Stacks the pieces of a portrait."""

from zlib import crc32

from characters.portraits import adventurer, costume
from characters.portraits.adventurer import INK, piece
from characters.portraits.costume import drawn
from characters.portraits.parts import BACKDROP, HAIR_COLOUR, SKIN
from characters.portraits.portrait import Portrait, check


def svg(portrait: Portrait, outline: bool = False) -> str:
    """A square picture. With `outline`, it is black lines on white, to colour in."""
    check(portrait)
    layers = [
        _tint(drawn("backdrop"), portrait.option(BACKDROP).swatch),
        hair_behind(portrait),
        _tint(drawn("neck"), portrait.option(SKIN).swatch),
        _tint(drawn("cloak"), costume.CLOAKS[portrait.backdrop]),
        head(portrait, adventurer.FACES[portrait.face]),
    ]
    picture = costume.framed("".join(layers), "-30 -60 820 820")
    return costume.line_art(picture) if outline else picture


def warm_up() -> None:
    """Loads the style, so that the first child to ask for a picture need not wait."""
    svg(Portrait())


def hair_behind(portrait: Portrait) -> str:
    """What hangs behind the shoulders."""
    return _hair(portrait, drawn(f"hair/{portrait.hair}.back"))


def head(portrait: Portrait, face: tuple[str, str, str]) -> str:
    """All that is in front of the shoulders, from the back forwards."""
    skin, cloak = portrait.option(SKIN).swatch, costume.CLOAKS[portrait.backdrop]
    eyes, eyebrows, mouth = face
    glasses, hair = adventurer.GLASSES.get(portrait.extra), adventurer.HAIR.get(portrait.hair)
    has_aid = portrait.extra == "hearing_aid"
    # The head has a round ear of its own. Ours goes over the hair, to hold a hearing aid.
    adds_ears = has_aid or portrait.ears != "round"
    layers = [
        _tint(drawn(f"hat/{portrait.hat}.back"), cloak),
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
    return "".join(layers)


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
