"""All of a figure that is not its head, and what a child can pick for it.

Heroes, hero files and picture addresses hold the keys. Never change or reuse one.
"""

from dataclasses import dataclass, replace

from characters.portraits.parts import Option, Part
from characters.portraits.things import ANIMALS, THINGS
from characters.rules.refusal import Refused


def _options(**labels: str) -> tuple[Option, ...]:
    return tuple(Option(key, key, label) for key, label in labels.items())


# fmt: off
_COLOURS = tuple(
    Option(key, key, key.capitalize(), swatch)
    for key, swatch in (
        ("red", "#de4a30"), ("orange", "#f07d2b"), ("gold", "#f4b63f"), ("green", "#4aa565"),
        ("teal", "#2aa5a0"), ("blue", "#4a8fd6"), ("indigo", "#5a55b5"), ("purple", "#9560c4"),
        ("pink", "#ee7fae"), ("brown", "#a56a38"), ("white", "#fff8ea"), ("black", "#57507a"),
    )
)
OUTFIT = Part("outfit", "Clothes", _options(
    tunic="Tunic", royal="Royal cape", cloak="Cloak", robe="Starry robe", ranger="Leafy tunic",
    tabard="Knight’s coat", explorer="Explorer’s jacket", minstrel="Singer’s suit",
    sailor="Sailor’s stripes", jerkin="Waistcoat", overalls="Dungarees", gown="Gown", furs="Furs",
    healer="Healer’s apron", wrap="Belted jacket", coat="Captain’s coat",
))
BUILD = Part("build", "Size", _options(
    middle="Middle-sized", small="Small", tall="Tall", mighty="Mighty", stout="Short and stout",
    barefoot="Tiny, with bare feet",
))
# What the builder offers to hold. Anything else has to be found in play.
TO_HOLD = (
    "none", "sword", "great_sword", "dagger", "spear", "bow", "axe", "hammer", "shield", "staff",
    "wand", "book", "map", "lantern", "key", "spyglass", "lute", "paddle", "spanner", "bag",
    "flag", "pan", "flower", "teddy",
)
# fmt: on
_ANY_THING = _options(none="Nothing", **{key: thing.name for key, thing in THINGS.items()})

CLOTHES_COLOUR = Part("clothes_colour", "Main colour", _COLOURS)
TRIM_COLOUR = Part("trim_colour", "Second colour", _COLOURS)
HELD = Part("held", "In one hand", _ANY_THING)
ALSO_HELD = Part("also_held", "In the other hand", _ANY_THING)
COMPANION = Part(
    "companion", "Animal friend", _options(none="No animal", **{a.key: a.name for a in ANIMALS})
)
ARMOUR = Part(
    "armour_look",
    "Armour",
    _options(none="No armour", light="Leather armour", medium="Chain mail", heavy="Plate armour"),
)
AID = Part(
    "aid", "Getting about", _options(none="On foot", wheelchair="Wheelchair", stick="Walking stick")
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
        raise Refused(f"We cannot draw that choice for “{part.label}”. Pick one from the list.")


PLAIN = Body("tunic", "blue", "gold", "middle", "none", "none", "none", "none", "none")
