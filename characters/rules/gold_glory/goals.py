"""Glory comes only from goals and Feasts. A hero's own goal is known by its place, from 0."""

from dataclasses import replace

from characters.rules import words
from characters.rules.gold_glory.awards import (
    TITLE_LIMIT,
    Awards,
    Goal,
    GoalState,
    checked_gift,
    checked_goal,
)
from characters.rules.gold_glory.check import check_goal_count
from characters.rules.gold_glory.hero import Hero, with_line
from characters.rules.gold_glory.ledger import Kind, Line
from characters.rules.gold_glory.numbers import FEAST_GOLD_PER_GLORY, MOST_FEAST_GLORY
from characters.rules.language import _
from characters.rules.refusal import require


def award(hero: Hero, title: str, awards: Awards) -> Hero:
    """Pays for a table's goal. The table stores that goal, and makes sure that it is paid once."""
    return with_line(hero, _payment(checked_goal(title, awards)))


def gift(hero: Hero, reason: str, awards: Awards) -> Hero:
    given, reason = checked_gift(awards), words.checked(reason, _("A reason"), TITLE_LIMIT)
    line = Line(Kind.GIFT, given.gold, words=reason, things=given.things, pictures=given.pictures)
    return with_line(hero, line)


def take_up(hero: Hero, title: str, awards: Awards) -> Hero:
    goal = checked_goal(title, awards)
    require(goal not in hero.goals, _("You have that goal already."))
    return _with_goals(hero, (*hero.goals, goal))


def complete(hero: Hero, number: int) -> Hero:
    line = replace(_payment(_open_goal(hero, number)), self_given=True, goal=number)
    return _marked(with_line(hero, line), number, GoalState.DONE)


def give_up(hero: Hero, number: int) -> Hero:
    _open_goal(hero, number)
    return _marked(hero, number, GoalState.GIVEN_UP)


def reopened(hero: Hero, number: int) -> Hero:
    return _marked(hero, number, GoalState.OPEN)


def feast_sizes(hero: Hero) -> dict[int, int]:
    """Each amount of Glory that the hero could feast for now, with its cost in Gold."""
    costs = {glory: glory * FEAST_GOLD_PER_GLORY for glory in range(1, MOST_FEAST_GLORY + 1)}
    return {glory: cost for glory, cost in costs.items() if hero.has_feast and cost <= hero.gold}


def feast(hero: Hero, glory: int, *, self_given: bool = False) -> Hero:
    """A Feast that a self-given goal earned is marked as self-given too."""
    earned_by = hero.holdings.feast_earned_by
    marked = self_given or bool(earned_by and earned_by.self_given)
    line = Line(Kind.FEAST, -glory * FEAST_GOLD_PER_GLORY, glory, self_given=marked)
    return with_line(hero, line)


def _payment(goal: Goal) -> Line:
    awards = goal.awards
    paid = Line(Kind.AWARD, awards.gold, awards.glory, words=goal.title)
    return replace(paid, things=awards.things, pictures=awards.pictures)


def _open_goal(hero: Hero, number: int) -> Goal:
    require(0 <= number < len(hero.goals), _("You have no such goal."))
    goal = hero.goals[number]
    require(goal.state is not GoalState.DONE, _("That goal was paid already."))
    require(goal.is_open, _("You gave that goal up."))
    return goal


def _marked(hero: Hero, number: int, state: GoalState) -> Hero:
    goals = list(hero.goals)
    goals[number] = replace(goals[number], state=state)
    return _with_goals(hero, tuple(goals))


def _with_goals(hero: Hero, goals: tuple[Goal, ...]) -> Hero:
    changed = replace(hero, goals=goals)
    check_goal_count(changed)
    return changed
