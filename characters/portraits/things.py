"""Pictures of things and animals, which are the SVG files in art/things/.

Heroes and hero files store the keys, so never change or reuse one. Each is drawn upright in a
square of 100. An animal stands on the bottom edge, and faces left.
"""

import re
from dataclasses import dataclass
from functools import cache

from characters.portraits import costume
from characters.rules import language
from characters.rules.language import Text, _
from characters.rules.refusal import require


@dataclass(frozen=True)
class Thing:
    key: str
    # What a voice calls it.
    name: str
    # Its size beside a hero, and the point where a hand takes hold of it.
    scale: float = 0.8
    grip: tuple[int, int] = (50, 88)
    # A long thing leans in its own picture, to fill the square.
    is_long: bool = False


def _long(key: str, name: str, scale: float, grip: tuple[int, int] = (50, 82)) -> Thing:
    return Thing(key, name, scale, grip, is_long=True)


def _named(**names: str) -> tuple[Thing, ...]:
    return tuple(Thing(key, name) for key, name in names.items())


# fmt: off
# What a GM may give.
TREASURE = (
    _long("sword", Text("Sword"), 1.6),
    _long("great_sword", Text("Great sword"), 1.9),
    _long("dagger", Text("Dagger"), 1.1, (50, 76)),
    _long("spear", Text("Spear"), 2.2, (50, 68)),
    _long("bow", Text("Bow"), 1.45, (45, 50)),
    _long("axe", Text("Axe"), 1.5),
    _long("hammer", Text("Hammer"), 1.4),
    _long("club", Text("Big stick"), 1.5),
    _long("slingshot", Text("Slingshot"), 1),
    Thing("shield", Text("Shield"), 1.1, (76, 50)),
    _long("staff", Text("Staff"), 2.2, (51, 66)),
    _long("wand", Text("Wand"), 1.2),
    _long("lute", Text("Lute"), 1.4, (50, 32)),
    _long("paddle", Text("Paddle"), 1.6, (50, 54)),
    _long("spanner", Text("Spanner"), 1.1, (50, 76)),
    _long("pan", Text("Frying pan"), 1.2),
    _long("broom", Text("Broom"), 1.6, (50, 54)),
    _long("torch", Text("Torch"), 1.3),
    _long("key", Text("Key"), 1, (50, 52)),
    _long("spyglass", Text("Spyglass"), 1.1),
    _long("lens", Text("Magnifying glass"), 1),
    _long("feather", Text("Feather"), 1.1, (50, 90)),
    Thing("flower", Text("Flower"), 1.1),
    Thing("flag", Text("Flag"), 1.2, (75, 82)),
    Thing("net", Text("Net"), 1.2, (70, 82)),
    Thing("lantern", Text("Lantern"), 0.8, (50, 5)),
    Thing("bag", Text("Healer’s bag"), 0.8, (50, 12)),
    Thing("bell", Text("Bell"), 0.7, (50, 12)),
    Thing("rope", Text("Rope"), 0.8, (48, 14)),
    Thing("necklace", Text("Necklace"), 0.7, (50, 8)),
    Thing("medal", Text("Medal"), 0.7, (50, 8)),
    Thing("purse", Text("Purse"), 0.7, (50, 22)),
    Thing("teddy", Text("Teddy bear"), 0.9, (82, 62)),
    Thing("map", Text("Map"), 0.9, (84, 66)),
    Thing("horn", Text("Horn"), 0.9, (36, 54)),
    Thing("mask", Text("Mask"), 0.8, (70, 66)),
    Thing("letter", Text("Letter"), 0.7, (70, 78)),
    *_named(
        book=Text("Book"), scroll=Text("Scroll"), compass=Text("Compass"), drum=Text("Drum"),
        boots=Text("Boots"), cloak=Text("Cloak"), hat=Text("Pointy hat"), crown=Text("Crown"),
        ring=Text("Ring"), gem=Text("Jewel"), trophy=Text("Trophy"), coins=Text("Coins"),
        chest=Text("Treasure chest"), crystal_ball=Text("Crystal ball"), egg=Text("Dragon’s egg"),
        shell=Text("Shell"), potion=Text("Red potion"), blue_potion=Text("Blue potion"),
        apple=Text("Apple"), pie=Text("Pie"), cake=Text("Cake"), cheese=Text("Cheese"),
        bread=Text("Bread"), honey=Text("Honey"), berries=Text("Berries"),
        mushroom=Text("Toadstool"), teacup=Text("Teacup"), cauldron=Text("Cauldron"),
        herbs=Text("Herbs"), boat=Text("Boat"), tree_house=Text("Tree house"),
        castle=Text("Castle"), music=Text("Song"), present=Text("Present"),
    ),
)
ANIMALS = tuple(
    Thing(key, name, scale, (50, 96))
    for key, name, scale in (
        ("cat", Text("Cat"), 1.1), ("dog", Text("Dog"), 1.15), ("fox", Text("Fox"), 1.15),
        ("wolf", Text("Wolf"), 1.25), ("bear", Text("Bear"), 1.3), ("horse", Text("Pony"), 1.3),
        ("rabbit", Text("Rabbit"), 1.05), ("otter", Text("Otter"), 1.1),
        ("mouse", Text("Mouse"), 0.85), ("frog", Text("Frog"), 0.9), ("owl", Text("Owl"), 0.95),
        ("bird", Text("Bird"), 0.85), ("hawk", Text("Hawk"), 1.05), ("goose", Text("Goose"), 1.2),
        ("dragon", Text("Baby dragon"), 1.25),
    )
)
# The rest of the shop's gear, and the pictures of Talents and moves.
_OTHERS = _named(
    smoke=Text("Smoke bomb"), quiver=Text("Quiver"), leather=Text("Leather armour"),
    mail=Text("Chain mail"), plate=Text("Plate armour"), backpack=Text("Backpack"),
    star=Text("Star"), heart=Text("Heart", "picture"), sun=Text("Sun", "in the sky"),
    moon=Text("Moon"),
    lightning=Text("Lightning"), fire=Text("Fire"), snowflake=Text("Snowflake"),
    mountain=Text("Mountain"), tree=Text("Tree"), bush=Text("Hiding place"),
    footprints=Text("Footprints"), target=Text("Target", "picture"), weights=Text("Weights"),
    jigsaw=Text("Jigsaw piece"), scales=Text("Scales"), cage=Text("Cage"),
    jester=Text("Jester’s hat"), granny=Text("Granny"), friends=Text("Friends"),
    long_nose=Text("Long nose"), ear=Text("Ear"), eye=Text("Eye"), speech=Text("Speech bubble"),
    fish=Text("Fish"), door=Text("Door"),
)
# fmt: on
THINGS = {thing.key: thing for thing in (*TREASURE, *ANIMALS, *_OTHERS)}

_BY_WORD = {thing.name.casefold(): key for key, thing in THINGS.items()}
_BY_WORD |= {key: key for key in THINGS} | {"lamp": "lantern", "knighthood": "medal"}
_BY_WORD |= {"gold": "coins", "favour": "letter", "house": "tree_house", "stone": "gem"}


def picture_for(words: str, picked: str = "") -> str:
    """The picture that was picked, or else the last thing that the words name, or a present."""
    if picked in THINGS:
        return picked
    named = [words.casefold(), *reversed(re.findall(r"\w+", words.casefold()))]
    by_word = _by_word_in(language.current())
    return next((by_word[word] for word in named if word in by_word), "present")


@cache
def _by_word_in(code: str) -> dict[str, str]:
    """Typed words are in the reader's language, and ours are stored in English."""
    return {str(thing.name).casefold(): key for key, thing in THINGS.items()} | _BY_WORD


def name_of(picture: str) -> str:
    """A picture that is given with no words becomes a Thing of this name."""
    return THINGS[picture].name if picture in THINGS else ""


def shapes(key: str, line_width: float) -> str:
    return costume.drawn(f"things/{key}", line_width)


def svg(key: str) -> str:
    require(key in THINGS, _("We do not know that picture."))
    lean = ' transform="rotate(35 50 50)"' if THINGS[key].is_long else ""
    return costume.framed(f"<g{lean}>{shapes(key, 3)}</g>", "-4 -4 108 108")
