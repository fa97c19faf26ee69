"""The six Traits, and the Talents that belong to them."""

from dataclasses import dataclass
from enum import StrEnum

from characters.rules.language import N_, Text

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
        return _LABELS[self]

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


_LABELS = {
    Trait.ATHLETICS: Text("Athletics"),
    Trait.BURGLARY: Text("Burglary"),
    Trait.EDUCATION: Text("Education"),
    Trait.LINEAGE: Text("Lineage"),
    Trait.PERCEPTION: Text("Perception"),
    Trait.WARCRAFT: Text("Warcraft"),
}
_ABOUT = {
    Trait.ATHLETICS: ("run", Text("Run, climb, lift and keep going.")),
    Trait.BURGLARY: ("hood", Text("Sneak, hide and pinch things.")),
    Trait.EDUCATION: ("open-book", Text("Know about the world and its folk.")),
    Trait.LINEAGE: ("family-tree", Text("Win friends with your good name.")),
    Trait.PERCEPTION: ("eyeball", Text("Spot things, and trust your senses.")),
    Trait.WARCRAFT: ("crossed-swords", Text("Fight, with any weapon.")),
}

# fmt: off
_SUGGESTED_TALENTS = {
    Trait.ATHLETICS: (
        N_("Fast Runner"), N_("Big Jumps"), N_("Rock Climbing"), N_("Swimming"),
        N_("Pony Riding"), N_("Rope Swinging"), N_("Super Strong"), N_("Never Tired"),
    ),
    Trait.BURGLARY: (
        N_("Hide and Seek"), N_("Tiptoeing"), N_("Disguises"), N_("Quick Fingers"),
        N_("Great Escapes"), N_("Setting Traps"), N_("Scouting"), N_("Funny Voices"),
    ),
    Trait.EDUCATION: (
        N_("Dragon Facts"), N_("Healing Herbs"), N_("The Stars"), N_("Secret Codes"),
        N_("Animal Facts"), N_("Cooking"), N_("Far Lands"), N_("Puzzles"),
    ),
    Trait.LINEAGE: (
        N_("Good Manners"), N_("Famous Granny"), N_("Lots of Cousins"), N_("Big Speeches"),
        N_("Fair Deals"), N_("Making Peace"), N_("Kind Words"), N_("Telling Jokes"),
    ),
    Trait.PERCEPTION: (
        N_("Sharp Ears"), N_("Good Nose"), N_("Finding Clues"), N_("Spotting Fibs"),
        N_("Night Watch"), N_("Never Lost"), N_("Sensing Danger"), N_("Finding Treasure"),
    ),
    Trait.WARCRAFT: (
        N_("Sword Play"), N_("Slingshot"), N_("Wrestling"), N_("Quick Dodge"),
        N_("Shield Block"), N_("Throwing Nets"), N_("Big Stick"), N_("Frying Pan"),
    ),
}
# fmt: on
