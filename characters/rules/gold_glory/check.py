"""Could this hero have been reached by fair play? This guards loaded files."""

from characters.rules.gold_glory import numbers
from characters.rules.gold_glory.awards import Awards, GoalState, check_stored_goal
from characters.rules.gold_glory.balance import LATEST
from characters.rules.gold_glory.choices import check_choices
from characters.rules.gold_glory.effects import EaseArmour
from characters.rules.gold_glory.gear import ARMOURS
from characters.rules.gold_glory.hero import Hero
from characters.rules.gold_glory.ledger import OPENING
from characters.rules.gold_glory.moves import MOVES
from characters.rules.gold_glory.replay import first_fault
from characters.rules.refusal import Refused, require

_LONGEST_TOKEN_WAIT = max(armour.under(LATEST).token_turns or 0 for armour in ARMOURS) * max(
    move.effect.times for move in MOVES.values() if isinstance(move.effect, EaseArmour)
)


def check(hero: Hero) -> None:
    """Refuses an illegal hero. Call it before reading any derived value of a loaded hero."""
    check_choices(hero.choices)
    _check_ledger(hero)
    _check_goals(hero)
    _check_vitals(hero)
    _check_kept(hero)


def _check_ledger(hero: Hero) -> None:
    require(hero.ledger[0] == OPENING, f"A ledger starts with {numbers.STARTING_GOLD} Gold.")
    if fault := first_fault(hero.choices, hero.ledger):
        number, cause = fault
        kind = hero.ledger[number].kind
        raise Refused(f"Line {number + 1} of the ledger ({kind}) is wrong. {cause}")


def check_goal_count(hero: Hero) -> None:
    most, most_open = numbers.MOST_GOALS, numbers.MOST_OPEN_GOALS
    require(len(hero.goals) <= most, f"A hero can have {most} goals at most.")
    open_goals = sum(goal.is_open for goal in hero.goals)
    require(open_goals <= most_open, f"A hero can chase {most_open} goals at once, and no more.")


def _check_goals(hero: Hero) -> None:
    check_goal_count(hero)
    for goal in hero.goals:
        check_stored_goal(goal.title, goal.awards)
    paid = [
        (line.goal, line.words, Awards(line.gold, line.glory, line.things, line.pictures))
        for line in hero.holdings.standing.values()
        if line.goal is not None
    ]
    done = {
        (number, goal.title, goal.awards)
        for number, goal in enumerate(hero.goals)
        if goal.state is GoalState.DONE
    }
    require(len(set(paid)) == len(paid), "The ledger pays one goal twice.")
    require(set(paid) == done, "The goals that are done do not match what the ledger paid.")


def _check_vitals(hero: Hero) -> None:
    now, top = hero.condition, hero.untired_endurance
    require(0 <= now.tokens <= top, f"Fatigue tokens must be from 0 to {top}.")
    require(
        now.tokens <= now.endurance_lost <= top,
        f"Endurance must be from 0 to {hero.max_endurance}.",
    )
    require(0 <= hero.mana <= hero.max_mana, f"Mana must be from 0 to {hero.max_mana}.")
    require(
        0 <= now.turns_toward_token < _LONGEST_TOKEN_WAIT,
        f"Turns toward a fatigue token must be from 0 to {_LONGEST_TOKEN_WAIT - 1}.",
    )


def _check_kept(hero: Hero) -> None:
    now = hero.condition
    require(now.weapon is None or hero.weapon in hero.gear, "The hero does not own that weapon.")
    require(now.armour is None or hero.armour in hero.gear, "The hero does not own that armour.")
    daily = {move.key for move in hero.moves if move.daily}
    require(daily.issuperset(now.moves_used), "A used move is not one of the hero’s daily moves.")
    require(len(set(now.moves_used)) == len(now.moves_used), "A daily move was used twice.")
