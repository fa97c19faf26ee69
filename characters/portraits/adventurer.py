"""Pieces of DiceBear's Adventurer style, by Lisa Wischofsky (CC BY 4.0)."""

import json
from functools import cache
from importlib.resources import files
from xml.etree.ElementTree import Element, fromstring

from dicebear import Avatar, Style

from characters.portraits.paths import rounded

INK = "#211511"
# Stands in for skin and hair, so that one piece serves every colour.
STAND_IN = "#010203"
OPTIONS = {
    "earringsProbability": 0,
    "skinColor": STAND_IN,
    "hairColor": STAND_IN,
    "inkColor": INK,
    "eyesColor": INK,
    "glassesColor": INK,
}

# Eyes, eyebrows and mouth. Most mixtures look glum, so children pick from whole faces.
FACES = {
    "happy": ("variant01", "variant10", "variant01"),
    "starry": ("variant23", "variant11", "variant30"),
    "laughing": ("variant19", "variant10", "variant26"),
    "winking": ("variant22", "variant11", "variant01"),
    "brave": ("variant24", "variant09", "variant01"),
    "calm": ("variant26", "variant10", "variant02"),
    "cheeky": ("variant21", "variant11", "variant16"),
    "grinning": ("variant25", "variant13", "variant25"),
    "excited": ("variant03", "variant15", "variant27"),
    "clever": ("variant02", "variant08", "variant02"),
    "dreamy": ("variant20", "variant12", "variant30"),
    "amazed": ("variant23", "variant06", "variant28"),
}
CHEERING = ("variant19", "variant10", "variant30")
OOPS = ("variant03", "variant11", "variant03")
HAIR = {
    "tousled": "short08",
    "short": "short11",
    "swept": "short01",
    "floppy": "short07",
    "spiky": "short16",
    "crest": "short15",
    "curls": "short17",
    "big_curls": "short03",
    "twists": "short18",
    "top_knot": "short05",
    "pixie": "long21",
    "bob": "long01",
    "fringe": "long07",
    "long": "long09",
    "waves": "long24",
    "ponytail": "long19",
    "bunches": "long14",
    "pigtails": "long15",
    "plait": "long16",
    "buns": "long23",
    "shaved": "short19",
}
GLASSES = {"glasses": "variant04", "big_glasses": "variant02"}


@cache
def style() -> Style:
    """The style is slow to load, so nothing may call this during import."""
    return Style(json.loads(files("dicebear_styles").joinpath("adventurer.json").read_bytes()))


@cache
def piece(component: str, variant: str) -> str:
    """One component, in its place on the head. Skin and hair take `currentColor`."""
    options = {**OPTIONS, f"{component}Variant": variant, f"{component}Probability": 100}
    avatar = fromstring(str(Avatar(style(), options)))
    for use in avatar.iterfind(".//{*}use"):
        name = use.attrib["href"].removeprefix("#")
        if name.startswith(f"{component}-{variant}-"):
            shapes = _lightened(avatar.findall(f".//*[@id='{name}']/*"))
            return f'<g transform="{use.attrib["transform"]}">{shapes}</g>'
    # DiceBear silently ignores a variant that it does not know.
    raise LookupError(f"Adventurer has no {component} called {variant}.")


def _lightened(shapes: list[Element]) -> str:
    """The style lays skin and hair on a slightly larger shape in ink.

    A line around the colour looks the same, and saves nearly half of the bytes.
    """
    first, *rest = shapes
    if first.get("fill") != INK or not any(_is_tinted(each) for each in rest):
        return "".join(map(_markup, shapes))
    line = f'<g stroke="{INK}" stroke-width="17" paint-order="stroke">{{}}</g>'
    return "".join((line if _is_tinted(each) else "{}").format(_markup(each)) for each in rest)


def _is_tinted(shape: Element) -> bool:
    return shape.get("fill") == STAND_IN


def _markup(shape: Element) -> str:
    tag = shape.tag.partition("}")[2]
    values = {name: value for name, value in shape.items() if name != "clip-rule"}
    if "d" in values:
        values["d"] = rounded(values["d"])
    if values.get("fill") == STAND_IN:
        values["fill"] = "currentColor"
    if values.get("fill") == INK and "opacity" not in values:
        # The style's lines are too fine to see in a small picture.
        values["stroke"] = INK
    opening = " ".join([tag, *(f'{name}="{value}"' for name, value in values.items())])
    inside = "".join(map(_markup, shape))
    return f"<{opening}>{inside}</{tag}>" if inside else f"<{opening}/>"
