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
from characters.rules.language import _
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
    require(
        hero.ledger[0] == OPENING,
        _("A ledger starts with %(starting_gold)s Gold.", starting_gold=numbers.STARTING_GOLD),
    )
    if fault := first_fault(hero.choices, hero.ledger):
        number, cause = fault
        kind = hero.ledger[number].kind
        raise Refused(
            _(
                "Line %(number)s of the ledger (%(kind)s) is wrong. %(cause)s",
                number=number + 1,
                kind=kind,
                cause=cause,
            )
        )


def check_goal_count(hero: Hero) -> None:
    most, most_open = numbers.MOST_GOALS, numbers.MOST_OPEN_GOALS
    require(len(hero.goals) <= most, _("A hero can have %(most)s goals at most.", most=most))
    open_goals = sum(goal.is_open for goal in hero.goals)
    require(
        open_goals <= most_open,
        _("A hero can chase %(most)s goals at once, and no more.", most=most_open),
    )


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
    require(len(set(paid)) == len(paid), _("The ledger pays one goal twice."))
    require(set(paid) == done, _("The goals that are done do not match what the ledger paid."))


def _check_vitals(hero: Hero) -> None:
    now, top = hero.condition, hero.untired_endurance
    require(0 <= now.tokens <= top, _("Fatigue tokens must be from 0 to %(top)s.", top=top))
    require(
        now.tokens <= now.endurance_lost <= top,
        _("Endurance must be from 0 to %(max_endurance)s.", max_endurance=hero.max_endurance),
    )
    require(
        0 <= hero.mana <= hero.max_mana,
        _("Mana must be from 0 to %(max_mana)s.", max_mana=hero.max_mana),
    )
    require(
        0 <= now.turns_toward_token < _LONGEST_TOKEN_WAIT,
        _(
            "Turns toward a fatigue token must be from 0 to %(number)s.",
            number=_LONGEST_TOKEN_WAIT - 1,
        ),
    )


def _check_kept(hero: Hero) -> None:
    now = hero.condition
    require(now.weapon is None or hero.weapon in hero.gear, _("The hero does not own that weapon."))
    require(now.armour is None or hero.armour in hero.gear, _("The hero does not own that armour."))
    daily = {move.key for move in hero.moves if move.daily}
    require(
        daily.issuperset(now.moves_used), _("A used move is not one of the hero’s daily moves.")
    )
    require(len(set(now.moves_used)) == len(now.moves_used), _("A daily move was used twice."))
