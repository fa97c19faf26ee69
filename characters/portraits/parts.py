"""What a child can pick from.

Saved heroes hold the keys, and picture addresses hold the marks. Never change or reuse either.
A new option takes an unused mark, and may go anywhere in its list.
"""

from dataclasses import dataclass

from characters.rules.language import Text


@dataclass(frozen=True)
class Option:
    mark: str
    key: str
    label: str
    swatch: str = ""


@dataclass(frozen=True)
class Part:
    key: str
    label: str
    options: tuple[Option, ...]


FACE = Part(
    "face",
    Text("Face"),
    (
        Option("a", "happy", Text("Happy")),
        Option("b", "starry", Text("Starry")),
        Option("c", "laughing", Text("Laughing")),
        Option("d", "winking", Text("Winking")),
        Option("e", "brave", Text("Brave")),
        Option("f", "calm", Text("Calm")),
        Option("g", "cheeky", Text("Cheeky")),
        Option("h", "grinning", Text("Grinning")),
        Option("i", "excited", Text("Excited")),
        Option("j", "clever", Text("Clever")),
        Option("k", "dreamy", Text("Dreamy")),
        Option("l", "amazed", Text("Amazed")),
    ),
)

SKIN = Part(
    "skin",
    Text("Skin"),
    (
        Option("a", "pearl", Text("Pearl"), "#fde3d0"),
        Option("b", "peach", Text("Peach"), "#f7cba6"),
        Option("c", "sand", Text("Sand"), "#eabb85"),
        Option("d", "honey", Text("Honey"), "#dba066"),
        Option("e", "amber", Text("Amber"), "#c4854f"),
        Option("f", "bronze", Text("Bronze"), "#a86b3c"),
        Option("g", "chestnut", Text("Chestnut"), "#8a5433"),
        Option("h", "ebony", Text("Ebony"), "#6b412b"),
        Option("i", "green", Text("Leaf green"), "#9ccb78"),
        Option("j", "blue", Text("Frost blue"), "#9ccbea"),
        Option("k", "purple", Text("Moon purple"), "#bfa3e0"),
        Option("l", "red", Text("Fire red"), "#ec8570"),
        Option("m", "grey", Text("Stone grey"), "#b4b8bd"),
    ),
)

HAIR = Part(
    "hair",
    Text("Hair"),
    (
        Option("a", "tousled", Text("Tousled")),
        Option("b", "short", Text("Short")),
        Option("c", "swept", Text("Swept")),
        Option("d", "floppy", Text("Floppy")),
        Option("e", "spiky", Text("Spiky")),
        Option("f", "crest", Text("Crest")),
        Option("g", "curls", Text("Short curls")),
        Option("h", "big_curls", Text("Big curls")),
        Option("i", "twists", Text("Twists")),
        Option("w", "afro", Text("Afro")),
        Option("x", "braids", Text("Braids")),
        Option("j", "top_knot", Text("Top knot")),
        Option("k", "pixie", Text("Pixie")),
        Option("l", "bob", Text("Bob")),
        Option("m", "fringe", Text("Long fringe")),
        Option("n", "long", Text("Long")),
        Option("o", "waves", Text("Waves")),
        Option("p", "ponytail", Text("Ponytail")),
        Option("q", "bunches", Text("Bunches")),
        Option("r", "pigtails", Text("Pigtails")),
        Option("s", "plait", Text("Plait")),
        Option("t", "buns", Text("Two buns")),
        Option("u", "shaved", Text("Shaved")),
        Option("v", "none", Text("No hair")),
    ),
)

HAIR_COLOUR = Part(
    "hair_colour",
    Text("Hair colour"),
    (
        Option("a", "black", Text("Black"), "#453a42"),
        Option("b", "dark_brown", Text("Dark brown"), "#5e3b28"),
        Option("c", "brown", Text("Brown"), "#8f5a2e"),
        Option("d", "red", Text("Red"), "#b83a22"),
        Option("e", "ginger", Text("Ginger"), "#e07a2c"),
        Option("f", "gold", Text("Gold", "colour"), "#f2c75c"),
        Option("g", "silver", Text("Silver"), "#b9bcc6"),
        Option("h", "white", Text("White"), "#f7f3ea"),
        Option("i", "pink", Text("Pink"), "#f08fb4"),
        Option("j", "purple", Text("Purple"), "#8557b8"),
        Option("k", "blue", Text("Blue"), "#3f8ad6"),
        Option("l", "green", Text("Green"), "#49a565"),
    ),
)

HAT = Part(
    "hat",
    Text("Hat"),
    (
        Option("a", "none", Text("No hat")),
        Option("b", "wizard", Text("Wizard hat")),
        Option("c", "crown", Text("Crown")),
        Option("d", "helmet", Text("Knight’s helmet")),
        Option("e", "horns", Text("Horned helmet")),
        Option("f", "hood", Text("Hood")),
        Option("g", "feather", Text("Feathered cap")),
        Option("h", "flowers", Text("Flower crown")),
        Option("i", "headscarf", Text("Headscarf")),
        Option("j", "turban", Text("Turban")),
        Option("k", "pirate", Text("Pirate hat")),
        Option("l", "circlet", Text("Jewel band")),
        Option("m", "goggles", Text("Goggles")),
        Option("n", "toadstool", Text("Toadstool cap")),
    ),
)

BEARD = Part(
    "beard",
    Text("Beard"),
    (
        Option("a", "none", Text("No beard")),
        Option("b", "short", Text("Short beard")),
        Option("c", "bushy", Text("Bushy beard")),
        Option("d", "long", Text("Long beard")),
        Option("e", "plaited", Text("Plaited beard")),
        Option("f", "moustache", Text("Moustache")),
    ),
)

EARS = Part(
    "ears",
    Text("Ears"),
    (
        Option("a", "round", Text("Round ears")),
        Option("b", "pointed", Text("Pointed ears")),
        Option("c", "long", Text("Long ears")),
    ),
)

EXTRA = Part(
    "extra",
    Text("Extra"),
    (
        Option("a", "none", Text("Nothing")),
        Option("b", "freckles", Text("Freckles")),
        Option("c", "rosy", Text("Rosy cheeks")),
        Option("d", "glasses", Text("Round glasses")),
        Option("e", "big_glasses", Text("Big glasses")),
        Option("f", "patch", Text("Eye patch")),
        Option("g", "paint", Text("Face paint")),
        Option("h", "hearing_aid", Text("Hearing aid")),
    ),
)

BACKDROP = Part(
    "backdrop",
    Text("Background"),
    (
        Option("a", "sun", Text("Sun", "in the sky"), "#f9d277"),
        Option("b", "sky", Text("Sky"), "#a5d2f3"),
        Option("c", "meadow", Text("Meadow"), "#b2dc9c"),
        Option("d", "rose", Text("Rose"), "#f9bcc6"),
        Option("e", "lilac", Text("Lilac"), "#cdb8f0"),
        Option("f", "sea", Text("Sea"), "#8fdad0"),
        Option("g", "sunset", Text("Sunset"), "#f7a877"),
        Option("h", "night", Text("Night"), "#6a5cb0"),
    ),
)

PARTS = (FACE, SKIN, HAIR, HAIR_COLOUR, HAT, BEARD, EARS, EXTRA, BACKDROP)
