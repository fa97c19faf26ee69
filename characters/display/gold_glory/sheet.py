from dataclasses import dataclass
from typing import Any

from characters.models import Hero
from characters.rules.gold_glory import pools, spells
from characters.rules.gold_glory.attributes import Attribute
from characters.rules.gold_glory.hero import Hero as Sheet
from characters.rules.gold_glory.skills import Skill
from characters.setting import Setting

# From so many lines, the printed sheet takes smaller type. A long one may turn the page.
_DENSITIES = ((44, "long"), (13, "full"), (0, ""))


@dataclass(frozen=True)
class Family:
    """An attribute, with the ranks of the skills that usually go with it."""

    attribute: Attribute
    dice: int
    skills: dict[Skill, int]


def families(sheet: Sheet) -> list[Family]:
    ranks = sheet.skills.items()
    return [
        Family(of, dice, {skill: rank for skill, rank in ranks if skill.usual_attribute is of})
        for of, dice in sheet.attributes.items()
    ]


def context(hero: Hero, setting: Setting) -> dict[str, Any]:
    sheet = hero.gold
    goals = [goal for goal in sheet.goals if goal.is_open]
    listed = (sheet.moves, sheet.specializations, sheet.gear, sheet.things, goals, goals)
    lines = sum(map(len, listed))
    return {
        "sheet": sheet,
        "families": families(sheet),
        "spells": list(spells.Spell),
        "castable": spells.castable(sheet),
        "spell_bonuses": spells.story_bonuses(sheet),
        "spell_reroll": pools.ready_reroll(sheet, Skill.MAGIC),
        "goals": goals,
        "density": next(name for least, name in _DENSITIES if lines >= least),
    }
