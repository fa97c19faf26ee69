"""What a player chose when making the hero."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from characters.rules.distant.archetypes import Archetype
from characters.rules.distant.inheritances import Inheritance, Power
from characters.rules.distant.traits import Talent, Trait
from characters.rules.later import ADDED_LATER

FOLLOWERS = range(6, 13)


@dataclass(frozen=True)
class NamedItem:
    name: str
    good_for: str
    # The key of the picture that was picked for it, if any.
    picture: str = field(default="", metadata=ADDED_LATER)


@dataclass(frozen=True)
class Details:
    """What the player decides for the Named Item, Skin-Changer and Company Inheritances."""

    item: NamedItem | None = None
    animal: str = ""
    followers: int = 0

    def needed_by(self, inheritances: Iterable[Inheritance]) -> "Details":
        """These details, less any that none of the Inheritances asks for."""
        powers = {inheritance.power for inheritance in inheritances}
        return Details(
            item=self.item if Power.NAMED_ITEM in powers else None,
            animal=self.animal if Power.ANIMAL_SHAPE in powers else "",
            followers=self.followers if Power.COMPANY in powers else 0,
        )


NO_DETAILS = Details()


@dataclass(frozen=True)
class Rewording:
    """The player's own `words` for the fixed Talent of this Trait that is named `fixed`."""

    trait: Trait
    fixed: str
    words: str


@dataclass(frozen=True)
class Choices:
    """If there is only one Inheritance, the second is "sleeping" and is chosen later, in play."""

    archetype: Archetype
    extra_die: Trait
    inheritances: tuple[Inheritance, ...]
    talents: tuple[Talent, ...]
    rewordings: tuple[Rewording, ...] = ()
    details: Details = NO_DETAILS

    @property
    def fixed_talents(self) -> tuple[Talent, ...]:
        """The Talents that the player may reword, with their original names."""
        inherited = (talent for each in self.inheritances for talent in each.talents)
        return (*self.archetype.talents, *inherited)

    def reworded(self, talent: Talent) -> Talent:
        for rewording in self.rewordings:
            if (rewording.trait, rewording.fixed) == (talent.trait, talent.name):
                return Talent(talent.trait, rewording.words, talent.about)
        return talent
