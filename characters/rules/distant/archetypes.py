"""An Archetype fixes 12 Trait dice and the Talents of two Traits."""

from dataclasses import dataclass
from enum import StrEnum

from characters.rules.distant.traits import Talent, Trait, TraitDice, talents_in
from characters.rules.language import N_


class Colour(StrEnum):
    RED = "red"
    ORANGE = "orange"
    GOLD = "gold"
    GREEN = "green"
    TEAL = "teal"
    BLUE = "blue"
    INDIGO = "indigo"
    PURPLE = "purple"
    PINK = "pink"
    BROWN = "brown"


@dataclass(frozen=True)
class Archetype:
    key: str
    name: str
    dice: TraitDice
    talents: tuple[Talent, ...]
    line: str = ""
    icon: str = "crown"
    colour: Colour = Colour.GOLD

    @property
    def open_traits(self) -> tuple[Trait, ...]:
        """The Traits whose Talents the player names."""
        fixed = {talent.trait for talent in self.talents}
        return tuple(trait for trait in Trait if trait not in fixed)


# fmt: off
_ARCHETYPES = (
    Archetype(
        "lost-heir", N_("Lost Heir"), TraitDice(2, 1, 2, 3, 1, 3),
        talents_in(education=N_("My Lost Kingdom"), lineage=N_("Rightful Heir")),
        N_("Your crown was lost. You will win it back!"), "crown", Colour.GOLD,
    ),
    Archetype(
        "reluctant-burglar", N_("Reluctant Burglar"), TraitDice(2, 3, 2, 2, 2, 1),
        talents_in(burglary=N_("Quiet Feet"), education=N_("Riddles")),
        N_("You love your home, but you are great at sneaking."), "keyring", Colour.BROWN,
    ),
    Archetype(
        "wandering-wizard", N_("Wandering Wizard"), TraitDice(1, 1, 3, 3, 3, 1),
        talents_in(education=N_("Old Secrets"), lineage=N_("Known Everywhere")),
        N_("You roam far and wide, and you know old secrets."), "pointy-hat", Colour.PURPLE,
    ),
    Archetype(
        "forest-scout", N_("Forest Scout"), TraitDice(3, 2, 1, 1, 3, 2),
        talents_in(athletics=N_("Climbing Trees"), perception=N_("Tracking")),
        N_("You climb tall trees and find each trail."), "forest", Colour.GREEN,
    ),
    Archetype(
        "shield-bearer", N_("Shield Bearer"), TraitDice(3, 1, 1, 2, 2, 3),
        talents_in(athletics=N_("Heavy Lifting"), warcraft=N_("Guarding Friends")),
        N_("You are strong, and you keep your friends safe."), "round-shield", Colour.RED,
    ),
    Archetype(
        "map-keeper", N_("Map Keeper"), TraitDice(1, 2, 3, 2, 3, 1),
        talents_in(education=N_("Maps and Runes"), perception=N_("Hidden Doors")),
        N_("You read old maps and find secret doors."), "treasure-map", Colour.INDIGO,
    ),
    Archetype(
        "travelling-singer", N_("Travelling Singer"), TraitDice(2, 2, 3, 3, 1, 1),
        talents_in(education=N_("Songs and Tales"), lineage=N_("Welcome Guest")),
        N_("Your songs make friends in each town."), "lyre", Colour.PINK,
    ),
    Archetype(
        "river-runner", N_("River Runner"), TraitDice(3, 3, 1, 2, 2, 1),
        talents_in(athletics=N_("Boats and Swimming"), burglary=N_("Stowing Away")),
        N_("You swim, you sail, and you slip away."), "canoe", Colour.BLUE,
    ),
    Archetype(
        "town-archer", N_("Town Archer"), TraitDice(2, 1, 1, 2, 3, 3),
        talents_in(perception=N_("Weak Spots"), warcraft=N_("Longbow")),
        N_("You guard your town with sharp eyes and a bow."), "bow-arrow", Colour.TEAL,
    ),
    Archetype(
        "clever-tinker", N_("Clever Tinker"), TraitDice(2, 3, 3, 1, 2, 1),
        talents_in(burglary=N_("Locks"), education=N_("Gadgets")),
        N_("You pick locks and build neat things."), "gears", Colour.ORANGE,
    ),
)
# fmt: on

ARCHETYPES = {archetype.key: archetype for archetype in _ARCHETYPES}
