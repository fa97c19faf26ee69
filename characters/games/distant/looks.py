"""How Archetypes and Inheritances show on a hero's figure."""

from collections.abc import Iterable

from characters.games.distant.pictures import item_picture
from characters.portraits import Figure, Look, Portrait
from characters.portraits.body import COMPANION
from characters.portraits.things import picture_for
from characters.rules.distant.archetypes import ARCHETYPES, Archetype
from characters.rules.distant.choices import Details
from characters.rules.distant.hero import Hero as Sheet
from characters.rules.distant.inheritances import Inheritance, Power
from characters.rules.distant.traits import Trait


def _look(outfit: str, trim: str, held: str, **more: str) -> Look:
    return {"outfit": outfit, "trim_colour": trim, "held": held, **more}


# A hood takes its colour from the backdrop.
_ARCHETYPES = {
    "lost-heir": _look("royal", "red", "sword", hat="crown"),
    "reluctant-burglar": _look("cloak", "green", "key", hat="hood", backdrop="lilac"),
    "wandering-wizard": _look("robe", "gold", "staff", hat="wizard"),
    "forest-scout": _look("ranger", "gold", "spyglass", hat="feather"),
    "shield-bearer": _look("tabard", "gold", "shield", hat="helmet", build="mighty"),
    "map-keeper": _look("explorer", "orange", "map"),
    "travelling-singer": _look("minstrel", "purple", "lute", hat="flowers"),
    "river-runner": _look("sailor", "red", "paddle", hat="pirate"),
    "town-archer": _look("jerkin", "gold", "bow"),
    "clever-tinker": _look("overalls", "teal", "spanner", hat="goggles"),
}
# The face on each Archetype's card.
_FACES = {
    "lost-heir": Portrait("happy", "chestnut", "braids", "black"),
    "reluctant-burglar": Portrait("winking", "peach", "curls", "ginger", extra="freckles"),
    "wandering-wizard": Portrait("starry", "sand", "bob", "white"),
    "forest-scout": Portrait("cheeky", "honey", "ponytail", "red"),
    "shield-bearer": Portrait("brave", "ebony", "short", "black"),
    "map-keeper": Portrait("clever", "amber", hat="headscarf", extra="glasses", backdrop="rose"),
    "travelling-singer": Portrait("laughing", "bronze", "afro", "dark_brown"),
    "river-runner": Portrait("grinning", "pearl", "bunches", "gold"),
    "town-archer": Portrait("brave", "sand", "top_knot", "black"),
    "clever-tinker": Portrait("excited", "peach", "spiky", "brown", extra="hearing_aid"),
}
# A GM's own Archetype dresses like one of ours: by its emblem, or else by its best Trait.
_BY_ICON = {archetype.icon: key for key, archetype in ARCHETYPES.items()}
_BY_TRAIT = {
    Trait.ATHLETICS: "forest-scout",
    Trait.BURGLARY: "reluctant-burglar",
    Trait.EDUCATION: "map-keeper",
    Trait.LINEAGE: "lost-heir",
    Trait.PERCEPTION: "town-archer",
    Trait.WARCRAFT: "shield-bearer",
}
# By emblem, so that a GM's own Inheritance shows too.
_INHERITANCES: dict[str, Look] = {
    "dwarf-face": {"build": "stout", "beard": "plaited"},
    "barefoot": {"build": "barefoot", "ears": "pointed"},
    "elf-ear": {"build": "tall", "ears": "long"},
    "castle": {"hat": "circlet"},
    "eagle-head": {"companion": "hawk"},
    "laurels-trophy": {"also_held": "trophy"},
    "book-pile": {"also_held": "book", "extra": "glasses"},
    "three-friends": {"also_held": "flag"},
    "sword-in-stone": {"also_held": "sword"},
    "cauldron": {"also_held": "herbs", "companion": "cat"},
    "fairy-wand": {"also_held": "wand"},
    "paw-print": {"companion": "wolf"},
    "hummingbird": {"companion": "bird"},
    "village": {"also_held": "letter", "companion": "dog"},
}


def _dressed_like(archetype: Archetype) -> str:
    return _BY_ICON.get(archetype.icon) or _BY_TRAIT[max(Trait, key=archetype.dice.of)]


def archetype_look(archetype: Archetype) -> Look:
    return {**_ARCHETYPES[_dressed_like(archetype)], "clothes_colour": archetype.colour.value}


def archetype_figure(archetype: Archetype) -> Figure:
    return Figure(_FACES[_dressed_like(archetype)]).wearing(archetype_look(archetype))


def inheritance_look(inheritance: Inheritance, details: Details) -> Look:
    look = dict(_INHERITANCES.get(inheritance.icon, {}))
    if inheritance.power == Power.NAMED_ITEM and details.item and details.item.name:
        look["also_held"] = item_picture(details.item)
    animal = picture_for(details.animal) if inheritance.power == Power.ANIMAL_SHAPE else ""
    if any(option.key == animal for option in COMPANION.options):
        look["companion"] = animal
    return look


def look_of(
    archetype: Archetype | None, inheritances: Iterable[Inheritance], details: Details
) -> Look:
    look = dict(archetype_look(archetype)) if archetype else {}
    for inheritance in inheritances:
        look |= inheritance_look(inheritance, details)
    return look


def sheet_look(sheet: Sheet) -> Look:
    own = (sheet.choices.details, *(grant.details for grant in sheet.grants))
    item = next((details.item for details in own if details.item), None)
    return look_of(sheet.choices.archetype, sheet.inheritances, Details(item, sheet.animal))
