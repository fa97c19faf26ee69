"""An Archetype fixes 12 Trait dice and the Talents of two Traits."""

from dataclasses import dataclass
from enum import StrEnum

from characters.rules.distant.traits import Talent, Trait, TraitDice, talents_in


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
        "lost-heir", "Lost Heir", TraitDice(2, 1, 2, 3, 1, 3),
        talents_in(education="My Lost Kingdom", lineage="Rightful Heir"),
        "Your crown was lost. You will win it back!", "crown", Colour.GOLD,
    ),
    Archetype(
        "reluctant-burglar", "Reluctant Burglar", TraitDice(2, 3, 2, 2, 2, 1),
        talents_in(burglary="Quiet Feet", education="Riddles"),
        "You love your home, but you are great at sneaking.", "keyring", Colour.BROWN,
    ),
    Archetype(
        "wandering-wizard", "Wandering Wizard", TraitDice(1, 1, 3, 3, 3, 1),
        talents_in(education="Old Secrets", lineage="Known Everywhere"),
        "You roam far and wide, and you know old secrets.", "pointy-hat", Colour.PURPLE,
    ),
    Archetype(
        "forest-scout", "Forest Scout", TraitDice(3, 2, 1, 1, 3, 2),
        talents_in(athletics="Climbing Trees", perception="Tracking"),
        "You climb tall trees and find each trail.", "forest", Colour.GREEN,
    ),
    Archetype(
        "shield-bearer", "Shield Bearer", TraitDice(3, 1, 1, 2, 2, 3),
        talents_in(athletics="Heavy Lifting", warcraft="Guarding Friends"),
        "You are strong, and you keep your friends safe.", "round-shield", Colour.RED,
    ),
    Archetype(
        "map-keeper", "Map Keeper", TraitDice(1, 2, 3, 2, 3, 1),
        talents_in(education="Maps and Runes", perception="Hidden Doors"),
        "You read old maps and find secret doors.", "treasure-map", Colour.INDIGO,
    ),
    Archetype(
        "travelling-singer", "Travelling Singer", TraitDice(2, 2, 3, 3, 1, 1),
        talents_in(education="Songs and Tales", lineage="Welcome Guest"),
        "Your songs make friends in each town.", "lyre", Colour.PINK,
    ),
    Archetype(
        "river-runner", "River Runner", TraitDice(3, 3, 1, 2, 2, 1),
        talents_in(athletics="Boats and Swimming", burglary="Stowing Away"),
        "You swim, you sail, and you slip away.", "canoe", Colour.BLUE,
    ),
    Archetype(
        "town-archer", "Town Archer", TraitDice(2, 1, 1, 2, 3, 3),
        talents_in(perception="Weak Spots", warcraft="Longbow"),
        "You guard your town with sharp eyes and a bow.", "bow-arrow", Colour.TEAL,
    ),
    Archetype(
        "clever-tinker", "Clever Tinker", TraitDice(2, 3, 3, 1, 2, 1),
        talents_in(burglary="Locks", education="Gadgets"),
        "You pick locks and build neat things.", "gears", Colour.ORANGE,
    ),
)
# fmt: on

ARCHETYPES = {archetype.key: archetype for archetype in _ARCHETYPES}
