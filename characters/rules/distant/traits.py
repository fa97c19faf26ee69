"""The six Traits, and the Talents that belong to them."""

from dataclasses import dataclass
from enum import StrEnum

# No roll throws more dice than this, however many the hero has.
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
        return _ABOUT[self][0]

    @property
    def purpose(self) -> str:
        return _ABOUT[self][1]

    @property
    def suggested_talents(self) -> tuple[str, ...]:
        return _SUGGESTED_TALENTS[self]


@dataclass(frozen=True)
class Talent:
    trait: Trait
    name: str
    about: str = ""


def talents_in(**names: str) -> tuple[Talent, ...]:
    return tuple(Talent(Trait(trait), name) for trait, name in names.items())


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


_ABOUT = {
    Trait.ATHLETICS: ("run", "Run, climb, lift and keep going."),
    Trait.BURGLARY: ("hood", "Sneak, hide and pinch things."),
    Trait.EDUCATION: ("open-book", "Know about the world and its folk."),
    Trait.LINEAGE: ("family-tree", "Win friends with your good name."),
    Trait.PERCEPTION: ("eyeball", "Spot things, and trust your senses."),
    Trait.WARCRAFT: ("crossed-swords", "Fight, with any weapon."),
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
