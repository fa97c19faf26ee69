"""What a child can pick from.

Saved heroes hold the keys, and picture addresses hold the marks. Never change or reuse either.
A new option takes an unused mark, and may go anywhere in its list.
"""

from dataclasses import dataclass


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
    "Face",
    (
        Option("a", "happy", "Happy"),
        Option("b", "starry", "Starry"),
        Option("c", "laughing", "Laughing"),
        Option("d", "winking", "Winking"),
        Option("e", "brave", "Brave"),
        Option("f", "calm", "Calm"),
        Option("g", "cheeky", "Cheeky"),
        Option("h", "grinning", "Grinning"),
        Option("i", "excited", "Excited"),
        Option("j", "clever", "Clever"),
        Option("k", "dreamy", "Dreamy"),
        Option("l", "amazed", "Amazed"),
    ),
)

SKIN = Part(
    "skin",
    "Skin",
    (
        Option("a", "pearl", "Pearl", "#fde3d0"),
        Option("b", "peach", "Peach", "#f7cba6"),
        Option("c", "sand", "Sand", "#eabb85"),
        Option("d", "honey", "Honey", "#dba066"),
        Option("e", "amber", "Amber", "#c4854f"),
        Option("f", "bronze", "Bronze", "#a86b3c"),
        Option("g", "chestnut", "Chestnut", "#8a5433"),
        Option("h", "ebony", "Ebony", "#6b412b"),
        Option("i", "green", "Leaf green", "#9ccb78"),
        Option("j", "blue", "Frost blue", "#9ccbea"),
        Option("k", "purple", "Moon purple", "#bfa3e0"),
        Option("l", "red", "Fire red", "#ec8570"),
        Option("m", "grey", "Stone grey", "#b4b8bd"),
    ),
)

HAIR = Part(
    "hair",
    "Hair",
    (
        Option("a", "tousled", "Tousled"),
        Option("b", "short", "Short"),
        Option("c", "swept", "Swept"),
        Option("d", "floppy", "Floppy"),
        Option("e", "spiky", "Spiky"),
        Option("f", "crest", "Crest"),
        Option("g", "curls", "Short curls"),
        Option("h", "big_curls", "Big curls"),
        Option("i", "twists", "Twists"),
        Option("w", "afro", "Afro"),
        Option("x", "braids", "Braids"),
        Option("j", "top_knot", "Top knot"),
        Option("k", "pixie", "Pixie"),
        Option("l", "bob", "Bob"),
        Option("m", "fringe", "Long fringe"),
        Option("n", "long", "Long"),
        Option("o", "waves", "Waves"),
        Option("p", "ponytail", "Ponytail"),
        Option("q", "bunches", "Bunches"),
        Option("r", "pigtails", "Pigtails"),
        Option("s", "plait", "Plait"),
        Option("t", "buns", "Two buns"),
        Option("u", "shaved", "Shaved"),
        Option("v", "none", "No hair"),
    ),
)

HAIR_COLOUR = Part(
    "hair_colour",
    "Hair colour",
    (
        Option("a", "black", "Black", "#453a42"),
        Option("b", "dark_brown", "Dark brown", "#5e3b28"),
        Option("c", "brown", "Brown", "#8f5a2e"),
        Option("d", "red", "Red", "#b83a22"),
        Option("e", "ginger", "Ginger", "#e07a2c"),
        Option("f", "gold", "Gold", "#f2c75c"),
        Option("g", "silver", "Silver", "#b9bcc6"),
        Option("h", "white", "White", "#f7f3ea"),
        Option("i", "pink", "Pink", "#f08fb4"),
        Option("j", "purple", "Purple", "#8557b8"),
        Option("k", "blue", "Blue", "#3f8ad6"),
        Option("l", "green", "Green", "#49a565"),
    ),
)

HAT = Part(
    "hat",
    "Hat",
    (
        Option("a", "none", "No hat"),
        Option("b", "wizard", "Wizard hat"),
        Option("c", "crown", "Crown"),
        Option("d", "helmet", "Knight’s helmet"),
        Option("e", "horns", "Horned helmet"),
        Option("f", "hood", "Hood"),
        Option("g", "feather", "Feathered cap"),
        Option("h", "flowers", "Flower crown"),
        Option("i", "headscarf", "Headscarf"),
        Option("j", "turban", "Turban"),
        Option("k", "pirate", "Pirate hat"),
        Option("l", "circlet", "Jewel band"),
        Option("m", "goggles", "Goggles"),
        Option("n", "toadstool", "Toadstool cap"),
    ),
)

BEARD = Part(
    "beard",
    "Beard",
    (
        Option("a", "none", "No beard"),
        Option("b", "short", "Short beard"),
        Option("c", "bushy", "Bushy beard"),
        Option("d", "long", "Long beard"),
        Option("e", "plaited", "Plaited beard"),
        Option("f", "moustache", "Moustache"),
    ),
)

EARS = Part(
    "ears",
    "Ears",
    (
        Option("a", "round", "Round ears"),
        Option("b", "pointed", "Pointed ears"),
        Option("c", "long", "Long ears"),
    ),
)

EXTRA = Part(
    "extra",
    "Extra",
    (
        Option("a", "none", "Nothing"),
        Option("b", "freckles", "Freckles"),
        Option("c", "rosy", "Rosy cheeks"),
        Option("d", "glasses", "Round glasses"),
        Option("e", "big_glasses", "Big glasses"),
        Option("f", "patch", "Eye patch"),
        Option("g", "paint", "Face paint"),
        Option("h", "hearing_aid", "Hearing aid"),
    ),
)

BACKDROP = Part(
    "backdrop",
    "Background",
    (
        Option("a", "sun", "Sun", "#f9d277"),
        Option("b", "sky", "Sky", "#a5d2f3"),
        Option("c", "meadow", "Meadow", "#b2dc9c"),
        Option("d", "rose", "Rose", "#f9bcc6"),
        Option("e", "lilac", "Lilac", "#cdb8f0"),
        Option("f", "sea", "Sea", "#8fdad0"),
        Option("g", "sunset", "Sunset", "#f7a877"),
        Option("h", "night", "Night", "#6a5cb0"),
    ),
)

PARTS = (FACE, SKIN, HAIR, HAIR_COLOUR, HAT, BEARD, EARS, EXTRA, BACKDROP)
