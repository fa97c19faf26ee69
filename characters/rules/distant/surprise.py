"""A whole hero's choices, made by chance."""

from collections.abc import Iterable
from random import Random

from characters.rules.distant.archetypes import ARCHETYPES, Archetype
from characters.rules.distant.checks import check_choices, clash
from characters.rules.distant.choices import FOLLOWERS, Choices, Details, NamedItem
from characters.rules.distant.inheritances import INHERITANCES, Inheritance
from characters.rules.distant.suggestions import ANIMALS, ITEM_NAMES, ITEM_USES
from characters.rules.distant.traits import Talent, Trait
from characters.rules.language import _
from characters.rules.refusal import require


def surprise(
    chance: Random,
    archetypes: Iterable[Archetype] = tuple(ARCHETYPES.values()),
    inheritances: Iterable[Inheritance] = tuple(INHERITANCES.values()),
) -> Choices:
    """The second Inheritance sleeps only when none on offer goes with the first."""
    on_offer = tuple(archetypes)
    require(on_offer, _("There is no Archetype to pick from."))
    archetype = chance.choice(on_offer)
    inherited = _pick_inheritances(chance, tuple(inheritances))
    choices = Choices(
        archetype=archetype,
        extra_die=chance.choice(list(Trait)),
        inheritances=inherited,
        talents=tuple(
            Talent(trait, chance.choice(trait.suggested_talents)) for trait in archetype.open_traits
        ),
        details=surprise_details(chance, inherited),
    )
    check_choices(choices)
    return choices


def surprise_details(chance: Random, inheritances: Iterable[Inheritance]) -> Details:
    item = NamedItem(*chance.choice(list(zip(ITEM_NAMES, ITEM_USES, strict=True))))
    return Details(item, chance.choice(ANIMALS), chance.choice(FOLLOWERS)).needed_by(inheritances)


def _pick_inheritances(
    chance: Random, on_offer: tuple[Inheritance, ...]
) -> tuple[Inheritance, ...]:
    require(on_offer, _("There is no Inheritance to pick from."))
    first = chance.choice(on_offer)
    partners = [other for other in on_offer if not clash(first, other)]
    return (first, chance.choice(partners)) if partners else (first,)
