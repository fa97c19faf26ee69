"""A hero of A Distant Inheritance, arranged for showing."""

from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from characters.display.card import Card
from characters.display.page import Page
from characters.models import Hero
from characters.rules.distant.archetypes import Archetype
from characters.rules.distant.hero import Complication
from characters.rules.distant.hero import Hero as Sheet
from characters.rules.distant.inheritances import Inheritance
from characters.rules.distant.traits import Talent, Trait
from characters.setting import Setting

TRAIT_HUES = {
    Trait.ATHLETICS: "orange",
    Trait.BURGLARY: "purple",
    Trait.EDUCATION: "blue",
    Trait.LINEAGE: "gold",
    Trait.PERCEPTION: "green",
    Trait.WARCRAFT: "red",
}

# From so many lines down the page, the printed sheet takes smaller type to stay on one.
_DENSITIES = ((28, "packed"), (14, "crowded"), (0, ""))


@dataclass(frozen=True)
class TraitRow:
    trait: Trait
    dice: int
    talents: tuple[Talent, ...] = ()
    complications: dict[int, Complication] = field(default_factory=dict)

    @property
    def hue(self) -> str:
        return TRAIT_HUES[self.trait]


def trait_rows(sheet: Sheet) -> list[TraitRow]:
    return [
        TraitRow(trait, sheet.dice(trait), sheet.talents(trait), sheet.open_complications(trait))
        for trait in Trait
    ]


def archetype_card(archetype: Archetype) -> Card:
    most = max(archetype.dice.of(trait) for trait in Trait)
    best = ", ".join(trait.label for trait in Trait if archetype.dice.of(trait) == most)
    return Card(archetype.name, archetype.icon, archetype.line, archetype.colour, best)


def inheritance_card(inheritance: Inheritance) -> Card:
    if trait := inheritance.die:
        hue, note = TRAIT_HUES[trait], _("+1 die in %s") % trait.label
    else:
        hue, note = "teal", inheritance.gift
    return Card(inheritance.name, inheritance.icon, inheritance.line, hue, note)


def badge(hero: Hero) -> Card:
    archetype = hero.distant.choices.archetype
    return Card(archetype.name, archetype.icon, hue=archetype.colour)


def _sheet(hero: Hero, setting: Setting) -> dict[str, Any]:
    sheet = hero.distant
    rows = trait_rows(sheet)
    side_by_side = zip(rows[::2], rows[1::2], strict=True)
    lines = sum(max(len(left.talents), len(right.talents)) for left, right in side_by_side)
    lines += 2 * max(len(sheet.gifts) + 1, len(sheet.open_complications()) + 1)
    density = next(name for most, name in _DENSITIES if lines >= most)
    return {"sheet": sheet, "rows": rows, "density": density}


PAGES = {
    "sheet": Page(gettext_lazy("Sheet"), "scroll-unfurled", "characters/distant/sheet.html", _sheet)
}
