"""A hero's own goals, and the Feast that one may earn."""

from typing import Any

from characters.models import Hero
from characters.rules.gold_glory import corrections, suggestions
from characters.rules.gold_glory.awards import GOAL_SIZES, TITLE_LIMIT, GoalState
from characters.rules.gold_glory.goals import feast_sizes
from characters.rules.gold_glory.ledger import Kind
from characters.rules.gold_glory.numbers import FEAST_GOLD_PER_GLORY
from characters.rules.words import PHRASE_LIMIT
from characters.setting import Setting


def context(hero: Hero, setting: Setting) -> dict[str, Any]:
    sheet = hero.gold
    size_of = {awards: size for size, awards in GOAL_SIZES.items()}
    had = {goal.title for goal in sheet.goals if goal.state is not GoalState.GIVEN_UP}
    latest, number = sheet.ledger[-1], len(sheet.ledger) - 1
    return {
        "sheet": sheet,
        "open_goals": {place: goal for place, goal in enumerate(sheet.goals) if goal.is_open},
        "past_goals": [goal for goal in reversed(sheet.goals) if not goal.is_open],
        "ideas": [
            (place, goal, size_of[goal.awards])
            for place, goal in enumerate(suggestions.GOALS)
            if goal.title not in had
        ],
        "sizes": GOAL_SIZES,
        "things": suggestions.THINGS,
        "words_limit": PHRASE_LIMIT,
        "title_limit": TITLE_LIMIT,
        "feasts": feast_sizes(sheet),
        "feast_short_by": FEAST_GOLD_PER_GLORY - sheet.gold,
        "cheered": latest if latest.kind in (Kind.AWARD, Kind.FEAST) else None,
        "cheered_number": number,
        "can_uncheer": latest.self_given and corrections.is_unspent(sheet, number),
    }
