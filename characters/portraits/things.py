"""Pictures of things and animals, which are the SVG files in art/things/.

Heroes and hero files store the keys, so never change or reuse one. Each is drawn upright in a
square of 100. An animal stands on the bottom edge, and faces left.
"""

import re
from dataclasses import dataclass

from characters.portraits import costume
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
    _long("sword", "Sword", 1.6),
    _long("great_sword", "Great sword", 1.9),
    _long("dagger", "Dagger", 1.1, (50, 76)),
    _long("spear", "Spear", 2.2, (50, 68)),
    _long("bow", "Bow", 1.45, (45, 50)),
    _long("axe", "Axe", 1.5),
    _long("hammer", "Hammer", 1.4),
    _long("club", "Big stick", 1.5),
    _long("slingshot", "Slingshot", 1),
    Thing("shield", "Shield", 1.1, (76, 50)),
    _long("staff", "Staff", 2.2, (51, 66)),
    _long("wand", "Wand", 1.2),
    _long("lute", "Lute", 1.4, (50, 32)),
    _long("paddle", "Paddle", 1.6, (50, 54)),
    _long("spanner", "Spanner", 1.1, (50, 76)),
    _long("pan", "Frying pan", 1.2),
    _long("broom", "Broom", 1.6, (50, 54)),
    _long("torch", "Torch", 1.3),
    _long("key", "Key", 1, (50, 52)),
    _long("spyglass", "Spyglass", 1.1),
    _long("lens", "Magnifying glass", 1),
    _long("feather", "Feather", 1.1, (50, 90)),
    Thing("flower", "Flower", 1.1),
    Thing("flag", "Flag", 1.2, (75, 82)),
    Thing("net", "Net", 1.2, (70, 82)),
    Thing("lantern", "Lantern", 0.8, (50, 5)),
    Thing("bag", "Healer’s bag", 0.8, (50, 12)),
    Thing("bell", "Bell", 0.7, (50, 12)),
    Thing("rope", "Rope", 0.8, (48, 14)),
    Thing("necklace", "Necklace", 0.7, (50, 8)),
    Thing("medal", "Medal", 0.7, (50, 8)),
    Thing("purse", "Purse", 0.7, (50, 22)),
    Thing("teddy", "Teddy bear", 0.9, (82, 62)),
    Thing("map", "Map", 0.9, (84, 66)),
    Thing("horn", "Horn", 0.9, (36, 54)),
    Thing("mask", "Mask", 0.8, (70, 66)),
    Thing("letter", "Letter", 0.7, (70, 78)),
    *_named(
        book="Book", scroll="Scroll", compass="Compass", drum="Drum", boots="Boots",
        cloak="Cloak", hat="Pointy hat", crown="Crown", ring="Ring", gem="Jewel", trophy="Trophy",
        coins="Coins", chest="Treasure chest", crystal_ball="Crystal ball", egg="Dragon’s egg",
        shell="Shell", potion="Red potion", blue_potion="Blue potion", apple="Apple", pie="Pie",
        cake="Cake", cheese="Cheese", bread="Bread", honey="Honey", berries="Berries",
        mushroom="Toadstool", teacup="Teacup", cauldron="Cauldron", herbs="Herbs", boat="Boat",
        tree_house="Tree house", castle="Castle", music="Song", present="Present",
    ),
)
ANIMALS = tuple(
    Thing(key, name, scale, (50, 96))
    for key, name, scale in (
        ("cat", "Cat", 1.1), ("dog", "Dog", 1.15), ("fox", "Fox", 1.15), ("wolf", "Wolf", 1.25),
        ("bear", "Bear", 1.3), ("horse", "Pony", 1.3), ("rabbit", "Rabbit", 1.05),
        ("otter", "Otter", 1.1), ("mouse", "Mouse", 0.85), ("frog", "Frog", 0.9),
        ("owl", "Owl", 0.95), ("bird", "Bird", 0.85), ("hawk", "Hawk", 1.05),
        ("goose", "Goose", 1.2), ("dragon", "Baby dragon", 1.25),
    )
)
# The rest of the shop's gear, and the pictures of Talents and moves.
_OTHERS = _named(
    smoke="Smoke bomb", quiver="Quiver", leather="Leather armour", mail="Chain mail",
    plate="Plate armour", backpack="Backpack", star="Star", heart="Heart", sun="Sun", moon="Moon",
    lightning="Lightning", fire="Fire", snowflake="Snowflake", mountain="Mountain", tree="Tree",
    bush="Hiding place", footprints="Footprints", target="Target", weights="Weights",
    jigsaw="Jigsaw piece", scales="Scales", cage="Cage", jester="Jester’s hat", granny="Granny",
    friends="Friends", long_nose="Long nose", ear="Ear", eye="Eye", speech="Speech bubble",
    fish="Fish", door="Door",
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
    return next((_BY_WORD[word] for word in named if word in _BY_WORD), "present")


def shapes(key: str, line_width: float) -> str:
    return costume.drawn(f"things/{key}", line_width)


def svg(key: str) -> str:
    require(key in THINGS, "We do not know that picture.")
    lean = ' transform="rotate(35 50 50)"' if THINGS[key].is_long else ""
    return costume.framed(f"<g{lean}>{shapes(key, 3)}</g>", "-4 -4 108 108")
