"""The six Traits, and the Talents that belong to them."""

from dataclasses import dataclass
from enum import StrEnum

# However many dice a hero has for a roll.
MOST_THROWN = 5


class Trait(StrEnum):
    ATHLETICS = "athletics"
    BURGLARY = "burglary"
    EDUCATION = "education"
    LINEAGE = "lineage"
    PERCEPTION = "perception"
    WARCRAFT = "warcraft"

    @property
    def label(self) -> str:
        return self.value.capitalize()

    @property
    def icon(self) -> str:
        return _ICONS[self]

    @property
    def purpose(self) -> str:
        return _PURPOSES[self]

    @property
    def suggested_talents(self) -> tuple[str, ...]:
        return _SUGGESTED_TALENTS[self]


@dataclass(frozen=True)
class Talent:
    trait: Trait
    name: str
    about: str = ""


@dataclass(frozen=True)
class TraitDice:
    athletics: int
    burglary: int
    education: int
    lineage: int
    perception: int
    warcraft: int

    def of(self, trait: Trait) -> int:
        count: int = getattr(self, trait.value)
        return count

    @property
    def total(self) -> int:
        return sum(self.of(trait) for trait in Trait)


_ICONS = {
    Trait.ATHLETICS: "run",
    Trait.BURGLARY: "hood",
    Trait.EDUCATION: "open-book",
    Trait.LINEAGE: "family-tree",
    Trait.PERCEPTION: "eyeball",
    Trait.WARCRAFT: "crossed-swords",
}

_PURPOSES = {
    Trait.ATHLETICS: "Run, climb, lift and keep going.",
    Trait.BURGLARY: "Sneak, hide and pinch things.",
    Trait.EDUCATION: "Know about the world and its folk.",
    Trait.LINEAGE: "Win friends with your good name.",
    Trait.PERCEPTION: "Spot things, and trust your senses.",
    Trait.WARCRAFT: "Fight, with any weapon.",
}

# fmt: off
_SUGGESTED_TALENTS = {
    Trait.ATHLETICS: (
        "Fast Runner", "Big Jumps", "Rock Climbing", "Swimming",
        "Pony Riding", "Rope Swinging", "Super Strong", "Never Tired",
    ),
    Trait.BURGLARY: (
        "Hide and Seek", "Tiptoeing", "Disguises", "Quick Fingers",
        "Great Escapes", "Setting Traps", "Scouting", "Funny Voices",
    ),
    Trait.EDUCATION: (
        "Dragon Facts", "Healing Herbs", "The Stars", "Secret Codes",
        "Animal Facts", "Cooking", "Far Lands", "Puzzles",
    ),
    Trait.LINEAGE: (
        "Good Manners", "Famous Granny", "Lots of Cousins", "Big Speeches",
        "Fair Deals", "Making Peace", "Kind Words", "Telling Jokes",
    ),
    Trait.PERCEPTION: (
        "Sharp Ears", "Good Nose", "Finding Clues", "Spotting Fibs",
        "Night Watch", "Never Lost", "Sensing Danger", "Finding Treasure",
    ),
    Trait.WARCRAFT: (
        "Sword Play", "Slingshot", "Wrestling", "Quick Dodge",
        "Shield Block", "Throwing Nets", "Big Stick", "Frying Pan",
    ),
}
# fmt: on
