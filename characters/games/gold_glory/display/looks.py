"""How skills, attributes and gear show on a hero's figure."""

from collections.abc import Iterable

from characters.games.gold_glory.display.pictures import picture
from characters.portraits import Figure, Look, Portrait
from characters.rules.gold_glory.attributes import Attribute
from characters.rules.gold_glory.choices import Choices
from characters.rules.gold_glory.gear import GEAR, Armour, Weapon
from characters.rules.gold_glory.hero import Hero as Sheet
from characters.rules.gold_glory.ready_made import ReadyMade
from characters.rules.gold_glory.skills import Skill


def _look(outfit: str, main: str, trim: str, also_held: str, **more: str) -> Look:
    colours = {"clothes_colour": main, "trim_colour": trim}
    return {"outfit": outfit, "also_held": also_held, **colours, **more}


# A hood takes its colour from the backdrop.
_BY_SKILL = {
    Skill.ATHLETICS: _look("wrap", "orange", "black", "rope"),
    Skill.CRAFT: _look("overalls", "teal", "gold", "spanner", hat="goggles"),
    Skill.FIGHT: _look("tabard", "red", "gold", "shield", hat="helmet"),
    Skill.HEAL: _look("healer", "pink", "green", "bag", hat="flowers"),
    Skill.LORE: _look("gown", "indigo", "white", "book", extra="glasses"),
    Skill.MAGIC: _look("robe", "purple", "gold", "wand", hat="wizard"),
    Skill.NOTICE: _look("coat", "blue", "red", "spyglass", hat="pirate"),
    Skill.SHOOT: _look("ranger", "green", "gold", "none", hat="feather"),
    Skill.SNEAK: _look("cloak", "indigo", "black", "key", hat="hood", backdrop="sunset"),
    Skill.TALK: _look("minstrel", "orange", "purple", "lute"),
    Skill.WILDS: _look("furs", "green", "brown", "torch", hat="horns"),
}
_BUILDS = {
    Attribute.MIGHT: "mighty",
    Attribute.AGILITY: "tall",
    Attribute.GRIT: "stout",
    Attribute.WITS: "small",
    Attribute.HEART: "middle",
}
# The face on each ready-made hero's card.
_FACES = {
    "knight": Portrait("brave", "bronze", "plait", "black"),
    "wizard": Portrait("starry", "peach", "tousled", "white", beard="bushy"),
    "ranger": Portrait("happy", "ebony", "braids", "black"),
    "spy": Portrait("winking", "sand", "pixie", "black"),
    "healer": Portrait("dreamy", "amber", "waves", "dark_brown"),
    "bard": Portrait("laughing", "pearl", "big_curls", "ginger", extra="freckles"),
    "inventor": Portrait("excited", "chestnut", "buns", "purple"),
}


def look_of(choices: Choices, gear: Iterable[str]) -> Look:
    """The first weapon and the first armour in `gear` are the ones in use."""
    special = choices.specialization
    best = special.skill if special else max(choices.trained_skills, key=choices.rank, default=None)
    look = dict(_BY_SKILL[best]) if best else {}
    if any(choices.attributes.values()):
        look["build"] = _BUILDS[max(Attribute, key=choices.rank)]
    if "animal-friend" in choices.moves:
        look["companion"] = "fox"
    for item in filter(None, map(GEAR.get, gear)):
        if isinstance(item, Weapon):
            look.setdefault("held", picture(item.key))
        elif isinstance(item, Armour):
            look.setdefault("armour_look", item.key.removesuffix("-armour"))
    return look


def in_use(sheet: Sheet) -> tuple[str, str]:
    return sheet.weapon.key, sheet.armour.key


def sheet_look(sheet: Sheet) -> Look:
    return look_of(sheet.choices, in_use(sheet))


def ready_made_figure(ready: ReadyMade) -> Figure:
    return Figure(_FACES[ready.key]).wearing(look_of(ready.choices, ready.gear))
