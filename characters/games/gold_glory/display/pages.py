"""The pages of a hero's sheet, and what each one shows."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from math import ceil
from typing import Any

import msgspec
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from characters.games.gold_glory.display import lessons
from characters.games.gold_glory.display.pictures import picture, pictured_things
from characters.rules.gold_glory import corrections, pools, spells
from characters.rules.gold_glory.attributes import Attribute
from characters.rules.gold_glory.awards import SIZE_NAMES, TITLE_LIMIT, Goal, GoalState, goal_sizes
from characters.rules.gold_glory.balance import LATEST, Balance
from characters.rules.gold_glory.gear import Armour, Consumable, Item, Weapon
from characters.rules.gold_glory.goals import feast_sizes
from characters.rules.gold_glory.hero import Hero as Sheet
from characters.rules.gold_glory.ledger import SHOPPING, TRAINING, Kind, Row, rows, why
from characters.rules.gold_glory.numbers import FEAST_GOLD_PER_GLORY
from characters.rules.gold_glory.shop import wares
from characters.rules.gold_glory.skills import Skill
from characters.rules.gold_glory.suggestions import GOAL_IDEAS, THINGS
from characters.rules.gold_glory.training import Prices, usual_prices
from characters.rules.words import PHRASE_LIMIT
from characters.sheets.display import SheetPage
from characters.sheets.values import Circumstances, Packed

LEDGER_LINES_SHOWN = 50

# On paper the lists stand side by side, unless one would outgrow the page.
_LETTERS_IN_A_ROW = 28
_ROWS_IN_A_LIST = 18
_ROWS_UNDER_A_LARGE_FIGURE = 13
_ROWS_TO_WRITE_GOALS = 4

_SHELVES = {
    "weapon": gettext_lazy("Weapons"),
    "armour": gettext_lazy("Armour"),
    "consumable": gettext_lazy("Potions and tricks"),
    "kit": gettext_lazy("Kits"),
}


def balance_in(circumstances: Circumstances) -> Balance:
    stored = circumstances.balance
    return LATEST if stored is None else msgspec.convert(stored, Balance)


def _families(sheet: Sheet) -> list[tuple[Attribute, int, dict[Skill, int]]]:
    """Each attribute and its dice, with the ranks of the skills that usually go with it."""
    ranks = sheet.skills.items()
    return [
        (of, dice, {skill: rank for skill, rank in ranks if skill.usual_attribute is of})
        for of, dice in sheet.attributes.items()
    ]


def _sheet(sheet: Sheet, circumstances: Circumstances) -> dict[str, Any]:
    goals = [goal for goal in sheet.goals if goal.is_open]
    return {
        "families": _families(sheet),
        "spells": list(spells.Spell),
        "castable": spells.castable(sheet),
        # At a table these are offered with the roll.
        "spell_bonuses": () if circumstances.at_table else spells.story_bonuses(sheet),
        "spell_reroll": None if circumstances.at_table else pools.ready_reroll(sheet, Skill.MAGIC),
        "goals": goals,
        "things": _things(sheet),
        "full": _tallest_list(sheet, goals) > _ROWS_IN_A_LIST,
        "light": _tallest_list(sheet, goals) <= _ROWS_UNDER_A_LARGE_FIGURE,
    }


def _tallest_list(sheet: Sheet, goals: list[Goal]) -> int:
    tricks = [move.line for move in sheet.moves] + [each.words for each in sheet.specializations]
    gear = [f"{item.category} {item.line}" for item in sheet.gear] + list(sheet.things)
    gear += [item.bargain for item in sheet.gear if isinstance(item, Armour) and item.token_turns]
    wishes = [words for goal in goals for words in (goal.title, *goal.awards.things)]
    return max(_rows(tricks), _rows(gear), _rows(wishes) + _ROWS_TO_WRITE_GOALS)


def _rows(entries: list[str]) -> int:
    """Estimates printed rows: one for each entry's name or awards, and more for its text."""
    return sum(1 + ceil(len(str(words)) / _LETTERS_IN_A_ROW) for words in entries)


def _goals(sheet: Sheet, circumstances: Circumstances) -> dict[str, Any]:
    sizes = goal_sizes(balance_in(circumstances))
    had = {goal.title for goal in sheet.goals if goal.state is not GoalState.GIVEN_UP}
    latest, number = sheet.ledger[-1], len(sheet.ledger) - 1
    return {
        "open_goals": {place: goal for place, goal in enumerate(sheet.goals) if goal.is_open},
        "past_goals": [goal for goal in reversed(sheet.goals) if not goal.is_open],
        "ideas": [
            (place, Goal(title, sizes[size]), size)
            for place, (title, size) in enumerate(GOAL_IDEAS.items())
            if title not in had
        ],
        "sizes": [(size, SIZE_NAMES[size], awards) for size, awards in sizes.items()],
        "things": THINGS,
        "words_limit": PHRASE_LIMIT,
        "title_limit": TITLE_LIMIT,
        "feasts": feast_sizes(sheet),
        "feast_short_by": FEAST_GOLD_PER_GLORY - sheet.gold,
        "cheered": latest if latest.kind in (Kind.AWARD, Kind.FEAST) else None,
        "cheered_number": number,
        "can_uncheer": latest.self_given and corrections.is_unspent(sheet, number),
    }


def prices_in(circumstances: Circumstances) -> Prices:
    return replace(usual_prices(balance_in(circumstances)), **circumstances.prices)


def _glory(sheet: Sheet, circumstances: Circumstances) -> dict[str, Any]:
    return lessons.shelves(sheet, prices_in(circumstances)) | {
        "words_limit": PHRASE_LIMIT,
        "take_backs": _take_backs(sheet, circumstances, TRAINING),
    }


def backpack(sheet: Sheet) -> list[Packed]:
    """Weapons and armour are left out: they show on the figure when they are in use."""
    gear = [item for item in sheet.gear if not isinstance(item, Weapon | Armour)]
    return [*(Packed(picture(item.key), item.name, item.line) for item in gear), *_things(sheet)]


def _things(sheet: Sheet) -> list[Packed]:
    lines = (line for line in sheet.holdings.standing.values() if line.things)
    return [Packed(shown, words) for line in lines for words, shown in pictured_things(line)]


def bargain(armour: Armour, sheet: Sheet, circumstances: Circumstances) -> str:
    """What this armour's weight would cost this hero, here."""
    if armour.token_turns and not circumstances.fatigue:
        return _("At this table, it does not tire you.")
    return sheet.as_worn(armour, balance_in(circumstances)).bargain


def use_word(item: Item) -> str:
    if isinstance(item, Consumable):
        return _("Drink") if item.endurance or item.mana else _("Use")
    return _("Hold") if isinstance(item, Weapon) else _("Wear")


def _shop(sheet: Sheet, circumstances: Circumstances) -> dict[str, Any]:
    stock = wares(sheet)
    shelves = {
        name: [ware for ware in stock if ware.item.kind == kind] for kind, name in _SHELVES.items()
    }
    return {"shelves": shelves, "take_backs": _take_backs(sheet, circumstances, SHOPPING)}


def _take_backs(
    sheet: Sheet, circumstances: Circumstances, kinds: Collection[Kind]
) -> dict[int, str]:
    """The latest purchase or sale, if it is of these kinds and can still be taken back."""
    number, line = next(reversed(sheet.holdings.standing.items()))
    fighting = circumstances.fighting
    free = line.kind in kinds and corrections.is_free(sheet, number, fighting=fighting)
    return {number: why(sheet.ledger, number)} if free and not circumstances.shops_shut else {}


@dataclass(frozen=True)
class LedgerPart:
    rows: tuple[Row, ...]
    # The slugs of the pages on either side, where there are any.
    older: str
    newer: str


def ledger_part(sheet: Sheet, last: int | None = None) -> LedgerPart:
    """The lines up to the `last`, counted from 1. If there is no such line, it is the newest."""
    count = len(sheet.ledger)
    stop = min(last or count, count)
    start, next_stop = max(0, stop - LEDGER_LINES_SHOWN), stop + LEDGER_LINES_SHOWN
    newer = f"ledger-{next_stop}" if next_stop < count else "ledger"
    return LedgerPart(
        rows(sheet.ledger, start, stop),
        older=f"ledger-{start}" if start else "",
        newer=newer if stop < count else "",
    )


def _ledger(sheet: Sheet, circumstances: Circumstances, last: int | None = None) -> dict[str, Any]:
    part = ledger_part(sheet, last)
    tried = [] if circumstances.shops_shut else [row.number for row in part.rows]
    awards = [] if circumstances.at_table else tried
    return {
        "part": part,
        "free_lines": corrections.can_take_back(
            sheet, fighting=circumstances.fighting, among=tried
        ),
        "free_awards": corrections.can_take_back_awards(sheet, among=awards),
    }


PAGES = {
    slug: SheetPage(
        title, icon, f"characters/games/gold_glory/{slug}.html", context, slug == "ledger"
    )
    for slug, title, icon, context in (
        ("sheet", gettext_lazy("Sheet"), "scroll-unfurled", _sheet),
        ("goals", gettext_lazy("Goals"), "flag-objective", _goals),
        ("glory", gettext_lazy("Spend Glory"), "laurels-trophy", _glory),
        ("shop", gettext_lazy("Shop"), "shop", _shop),
        ("ledger", gettext_lazy("Ledger"), "book-pile", _ledger),
    )
}
