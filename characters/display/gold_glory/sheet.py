from dataclasses import dataclass
from math import ceil
from typing import Any

from characters.models import Hero
from characters.rules.gold_glory import pools, spells
from characters.rules.gold_glory.attributes import Attribute
from characters.rules.gold_glory.awards import Goal
from characters.rules.gold_glory.gear import Armour
from characters.rules.gold_glory.hero import Hero as Sheet
from characters.rules.gold_glory.skills import Skill
from characters.setting import Setting

# On paper the lists stand side by side, unless one would outgrow the page.
_LETTERS_IN_A_ROW = 28
_ROWS_IN_A_LIST = 19
_ROWS_TO_WRITE_GOALS = 9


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
    return {
        "sheet": sheet,
        "families": families(sheet),
        "spells": list(spells.Spell),
        "castable": spells.castable(sheet),
        # At a table these are offered with the roll.
        "spell_bonuses": () if setting.at_table else spells.story_bonuses(sheet),
        "spell_reroll": None if setting.at_table else pools.ready_reroll(sheet, Skill.MAGIC),
        "goals": goals,
        "full": _tallest_list(sheet, goals) > _ROWS_IN_A_LIST,
    }


def _tallest_list(sheet: Sheet, goals: list[Goal]) -> int:
    tricks = [move.line for move in sheet.moves] + [each.words for each in sheet.specializations]
    gear = [item.line for item in sheet.gear]
    gear += [item.bargain for item in sheet.gear if isinstance(item, Armour) and item.token_turns]
    wishes = [words for goal in goals for words in (goal.title, *goal.awards.things)]
    return max(_rows(tricks), _rows(gear), _rows([*wishes, *sheet.things]) + _ROWS_TO_WRITE_GOALS)


def _rows(entries: list[str]) -> int:
    """Each entry takes a row for its name or awards, and more for its words."""
    return sum(1 + ceil(len(words) / _LETTERS_IN_A_ROW) for words in entries)
