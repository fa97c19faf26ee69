"""A table's own Archetypes and Inheritances, and which of all there are it offers."""

from dataclasses import dataclass, replace
from itertools import combinations
from typing import Generic, TypeVar

from characters.rules.distant.archetypes import ARCHETYPES, Archetype
from characters.rules.distant.checks import clash
from characters.rules.distant.inheritances import INHERITANCES, Inheritance
from characters.rules.language import _
from characters.rules.refusal import require

MOST_OF_A_KIND = 30

Content = TypeVar("Content", Archetype, Inheritance)


@dataclass(frozen=True)
class Shelf(Generic[Content]):
    """It lists what is left out, so that anything new is on offer from the start."""

    own: tuple[Content, ...] = ()
    left_out: tuple[str, ...] = ()

    def written(self, content: Content) -> "Shelf[Content]":
        own = {each.key: each for each in self.own} | {content.key: content}
        require(
            len(own) <= MOST_OF_A_KIND,
            _(
                "A table can have %(most)s of these of its own. Delete one first.",
                most=MOST_OF_A_KIND,
            ),
        )
        return replace(self, own=tuple(own.values()))

    def without(self, key: str) -> "Shelf[Content]":
        own = tuple(each for each in self.own if each.key != key)
        return Shelf(own, tuple(each for each in self.left_out if each != key))


@dataclass(frozen=True)
class OwnWorld:
    archetypes: Shelf[Archetype] = Shelf()
    inheritances: Shelf[Inheritance] = Shelf()

    @property
    def all_archetypes(self) -> tuple[Archetype, ...]:
        return (*self.archetypes.own, *ARCHETYPES.values())

    @property
    def all_inheritances(self) -> tuple[Inheritance, ...]:
        return (*self.inheritances.own, *INHERITANCES.values())

    @property
    def offered_archetypes(self) -> tuple[Archetype, ...]:
        left_out = self.archetypes.left_out
        return tuple(each for each in self.all_archetypes if each.key not in left_out)

    @property
    def offered_inheritances(self) -> tuple[Inheritance, ...]:
        left_out = self.inheritances.left_out
        return tuple(each for each in self.all_inheritances if each.key not in left_out)


def check(world: OwnWorld) -> None:
    """A child must be able to make a whole hero from what is on offer."""
    require(world.offered_archetypes, _("The table must offer at least one Archetype."))
    require(
        any(not clash(*pair) for pair in combinations(world.offered_inheritances, 2)),
        _("The table must offer two Inheritances that one hero can have. A hero has only one kin."),
    )
