"""All of a figure that is not its head, and what a child can pick for it.

Heroes, hero files and picture addresses hold the keys. Never change or reuse one.
"""

from dataclasses import dataclass, replace

from characters.portraits.parts import Option, Part
from characters.portraits.things import ANIMALS, THINGS
from characters.rules.language import Text, _
from characters.rules.refusal import Refused


def _options(**labels: str) -> tuple[Option, ...]:
    return tuple(Option(key, key, label) for key, label in labels.items())


# fmt: off
_COLOURS = tuple(
    Option(key, key, label, swatch)
    for key, label, swatch in (
        ("red", Text("Red"), "#de4a30"), ("orange", Text("Orange"), "#f07d2b"),
        ("gold", Text("Gold", "colour"), "#f4b63f"), ("green", Text("Green"), "#4aa565"),
        ("teal", Text("Teal"), "#2aa5a0"), ("blue", Text("Blue"), "#4a8fd6"),
        ("indigo", Text("Indigo"), "#5a55b5"), ("purple", Text("Purple"), "#9560c4"),
        ("pink", Text("Pink"), "#ee7fae"), ("brown", Text("Brown"), "#a56a38"),
        ("white", Text("White"), "#fff8ea"), ("black", Text("Black"), "#57507a"),
    )
)
OUTFIT = Part("outfit", Text("Clothes"), _options(
    tunic=Text("Tunic"), royal=Text("Royal cape"), cloak=Text("Cloak"), robe=Text("Starry robe"),
    ranger=Text("Leafy tunic"), tabard=Text("Knight’s coat"), explorer=Text("Explorer’s jacket"),
    minstrel=Text("Singer’s suit"), sailor=Text("Sailor’s stripes"), jerkin=Text("Waistcoat"),
    overalls=Text("Dungarees"), gown=Text("Gown"), furs=Text("Furs"), healer=Text("Healer’s apron"),
    wrap=Text("Belted jacket"), coat=Text("Captain’s coat"),
))
BUILD = Part("build", Text("Size"), _options(
    middle=Text("Middle-sized"), small=Text("Small"), tall=Text("Tall"), mighty=Text("Mighty"),
    stout=Text("Short and stout"), barefoot=Text("Tiny, with bare feet"),
))
# What the builder offers to hold. Anything else has to be found in play.
TO_HOLD = (
    "none", "sword", "great_sword", "dagger", "spear", "bow", "axe", "hammer", "shield", "staff",
    "wand", "book", "map", "lantern", "key", "spyglass", "lute", "paddle", "spanner", "bag",
    "flag", "pan", "flower", "teddy",
)
# fmt: on
_ANY_THING = _options(none=Text("Nothing"), **{key: thing.name for key, thing in THINGS.items()})

CLOTHES_COLOUR = Part("clothes_colour", Text("Main colour"), _COLOURS)
TRIM_COLOUR = Part("trim_colour", Text("Second colour"), _COLOURS)
HELD = Part("held", Text("In one hand"), _ANY_THING)
ALSO_HELD = Part("also_held", Text("In the other hand"), _ANY_THING)
COMPANION = Part(
    "companion",
    Text("Animal friend"),
    _options(none=Text("No animal"), **{a.key: a.name for a in ANIMALS}),
)
ARMOUR = Part(
    "armour_look",
    Text("Armour"),
    _options(
        none=Text("No armour"),
        light=Text("Leather armour"),
        medium=Text("Chain mail"),
        heavy=Text("Plate armour"),
    ),
)
AID = Part(
    "aid",
    Text("Getting about"),
    _options(none=Text("On foot"), wheelchair=Text("Wheelchair"), stick=Text("Walking stick")),
)

BODY_PARTS = (OUTFIT, CLOTHES_COLOUR, TRIM_COLOUR, BUILD, HELD, ALSO_HELD, COMPANION, ARMOUR, AID)


@dataclass(frozen=True)
class Body:
    """A hero stores only what the child has picked. A blank part follows the hero's sheet."""

    outfit: str = ""
    clothes_colour: str = ""
    trim_colour: str = ""
    build: str = ""
    held: str = ""
    also_held: str = ""
    companion: str = ""
    armour_look: str = ""
    aid: str = ""
    # The picture of something in the backpack. It is in hand for as long as the hero has it.
    from_backpack: str = ""

    def over(self, beneath: "Body") -> "Body":
        """This body, with its blank parts filled in from the other."""
        return replace(beneath, **{part: key for part, key in vars(self).items() if key})

    def option(self, part: Part) -> Option:
        for option in part.options:
            if option.key == getattr(self, part.key):
                return option
        raise Refused(
            _("We cannot draw that choice for “%(part)s”. Pick one from the list.", part=part.label)
        )


PLAIN = Body("tunic", "blue", "gold", "middle", "none", "none", "none", "none", "none")
