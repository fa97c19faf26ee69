"""An Archetype fixes 12 Trait dice and the Talents of two Traits."""

from dataclasses import dataclass
from enum import StrEnum

from characters.rules.distant.traits import Talent, Trait, TraitDice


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


_ARCHETYPES = (
    Archetype(
        key="lost-heir",
        name="Lost Heir",
        dice=TraitDice(2, 1, 2, 3, 1, 3),
        talents=(
            Talent(Trait.EDUCATION, "My Lost Kingdom"),
            Talent(Trait.LINEAGE, "Rightful Heir"),
        ),
        line="Your crown was lost. You will win it back!",
        icon="crown",
        colour=Colour.GOLD,
    ),
    Archetype(
        key="reluctant-burglar",
        name="Reluctant Burglar",
        dice=TraitDice(2, 3, 2, 2, 2, 1),
        talents=(Talent(Trait.BURGLARY, "Quiet Feet"), Talent(Trait.EDUCATION, "Riddles")),
        line="You love your home, but you are great at sneaking.",
        icon="keyring",
        colour=Colour.BROWN,
    ),
    Archetype(
        key="wandering-wizard",
        name="Wandering Wizard",
        dice=TraitDice(1, 1, 3, 3, 3, 1),
        talents=(Talent(Trait.EDUCATION, "Old Secrets"), Talent(Trait.LINEAGE, "Known Everywhere")),
        line="You roam far and wide, and you know old secrets.",
        icon="pointy-hat",
        colour=Colour.PURPLE,
    ),
    Archetype(
        key="forest-scout",
        name="Forest Scout",
        dice=TraitDice(3, 2, 1, 1, 3, 2),
        talents=(Talent(Trait.ATHLETICS, "Climbing Trees"), Talent(Trait.PERCEPTION, "Tracking")),
        line="You climb tall trees and find each trail.",
        icon="forest",
        colour=Colour.GREEN,
    ),
    Archetype(
        key="shield-bearer",
        name="Shield Bearer",
        dice=TraitDice(3, 1, 1, 2, 2, 3),
        talents=(
            Talent(Trait.ATHLETICS, "Heavy Lifting"),
            Talent(Trait.WARCRAFT, "Guarding Friends"),
        ),
        line="You are strong, and you keep your friends safe.",
        icon="round-shield",
        colour=Colour.RED,
    ),
    Archetype(
        key="map-keeper",
        name="Map Keeper",
        dice=TraitDice(1, 2, 3, 2, 3, 1),
        talents=(
            Talent(Trait.EDUCATION, "Maps and Runes"),
            Talent(Trait.PERCEPTION, "Hidden Doors"),
        ),
        line="You read old maps and find secret doors.",
        icon="treasure-map",
        colour=Colour.INDIGO,
    ),
    Archetype(
        key="travelling-singer",
        name="Travelling Singer",
        dice=TraitDice(2, 2, 3, 3, 1, 1),
        talents=(
            Talent(Trait.EDUCATION, "Songs and Tales"),
            Talent(Trait.LINEAGE, "Welcome Guest"),
        ),
        line="Your songs make friends in each town.",
        icon="lyre",
        colour=Colour.PINK,
    ),
    Archetype(
        key="river-runner",
        name="River Runner",
        dice=TraitDice(3, 3, 1, 2, 2, 1),
        talents=(
            Talent(Trait.ATHLETICS, "Boats and Swimming"),
            Talent(Trait.BURGLARY, "Stowing Away"),
        ),
        line="You swim, you sail, and you slip away.",
        icon="canoe",
        colour=Colour.BLUE,
    ),
    Archetype(
        key="town-archer",
        name="Town Archer",
        dice=TraitDice(2, 1, 1, 2, 3, 3),
        talents=(Talent(Trait.PERCEPTION, "Weak Spots"), Talent(Trait.WARCRAFT, "Longbow")),
        line="You guard your town with sharp eyes and a bow.",
        icon="bow-arrow",
        colour=Colour.TEAL,
    ),
    Archetype(
        key="clever-tinker",
        name="Clever Tinker",
        dice=TraitDice(2, 3, 3, 1, 2, 1),
        talents=(Talent(Trait.BURGLARY, "Locks"), Talent(Trait.EDUCATION, "Gadgets")),
        line="You pick locks and build neat things.",
        icon="gears",
        colour=Colour.ORANGE,
    ),
)

ARCHETYPES = {archetype.key: archetype for archetype in _ARCHETYPES}
