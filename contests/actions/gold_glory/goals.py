"""A goal is proposed, offered with its awards, taken up, and then completed or given up."""

from django.http import Http404
from django.utils.translation import gettext as _

from characters import codes
from characters.models import plain
from characters.rules.gold_glory.awards import Awards
from characters.rules.refusal import require
from contests.actions.gold_glory import awards as paying
from contests.models import Goal, Seat, Table, Undo
from contests.models.goals import GoalState
from contests.play import Play, still
from contests.terms.goals import open_goals

MOST_ON_THE_BOARD = 60
MOST_PROPOSALS = 3


def named(table: Table, pk: int | str, *states: GoalState) -> Goal:
    """The goal that a request names. If it has moved on from these states, says why."""
    goal = table.goals.filter(pk=codes.small_number(str(pk)) or 0).first()
    if goal is None:
        raise Http404
    require(not states or goal.state in states, _where_it_stands(goal))
    return goal


def _where_it_stands(goal: Goal) -> str:
    return {
        GoalState.PROPOSED: _("The GM has yet to say what that goal gives."),
        GoalState.OFFERED: _("Nobody has taken that goal up yet."),
        GoalState.TAKEN_UP: _("That goal has been taken up, so what it gives is locked."),
        GoalState.DONE: _("That goal was paid already."),
        GoalState.GIVEN_UP: _("That goal was given up."),
        GoalState.DROPPED: _("That goal is not on the board any more."),
        GoalState.REPLACED: _("The GM has just changed that goal. Take another look."),
    }[GoalState(goal.state)]


def propose(play: Play, seat: Seat, title: str, *, for_party: bool) -> None:
    proposed = (each for each in open_goals(play.scene) if each.state == GoalState.PROPOSED)
    waiting = [each.title for each in proposed if each.author_id == seat.pk]
    still(title not in waiting)
    require(
        len(waiting) < MOST_PROPOSALS,
        _("Your GM has %d of your goals to look at. Wait for those first.") % MOST_PROPOSALS,
    )
    terms = {"owner": None if for_party else seat.pk}
    state = GoalState.PROPOSED.value
    play.create(Goal(table=play.table, author=seat, title=title, state=state, terms=terms))
    play.record("wish", undo=Undo.NEVER)


def withdraw(play: Play, seat: Seat, goal: Goal) -> None:
    if goal.author_id != seat.pk:
        raise Http404
    still(goal.state != GoalState.DROPPED)
    require(goal.state == GoalState.PROPOSED, _("Your GM has just put that goal on the board."))
    play.store(goal, state=GoalState.DROPPED.value)
    play.record("wish", undo=Undo.NEVER)


def offer(
    play: Play, title: str, awards: Awards, owner: Seat | None, instead_of: Goal | None = None
) -> None:
    if instead_of:
        play.change(instead_of, state=GoalState.REPLACED.value)
    offered = sum(each.state != GoalState.PROPOSED for each in open_goals(play.scene))
    require(
        offered < MOST_ON_THE_BOARD,
        _("The board holds %d goals. Complete or remove one first.") % MOST_ON_THE_BOARD,
    )
    goal = Goal(
        table=play.table,
        author_id=instead_of.author_id if instead_of else None,
        title=title,
        state=GoalState.OFFERED.value,
        terms={"owner": owner.pk if owner else None, "awards": plain(awards)},
    )
    play.create(goal)
    story = _("was offered a goal worth %s.") if owner else _("A party goal is on offer, worth %s.")
    play.record("offer", story % paying.in_words(awards), seat=owner, title=paying.loggable(goal))


def drop(play: Play, goal: Goal) -> None:
    still(goal.state != GoalState.DROPPED)
    require(goal.state in (GoalState.PROPOSED, GoalState.OFFERED), _where_it_stands(goal))
    play.change(goal, state=GoalState.DROPPED.value)
    play.record("drop-goal")


def take_up(play: Play, goal: Goal, seat: Seat | None = None) -> None:
    """Any hero may take up a party goal for everyone. With no seat, the GM does it for them."""
    still(goal.state != GoalState.TAKEN_UP)
    require(goal.state == GoalState.OFFERED, _where_it_stands(goal))
    require(not seat or goal.owner_id in (None, seat.pk), _("That goal is for another hero."))
    play.change(goal, state=GoalState.TAKEN_UP.value)
    _tell(play, goal, _("took up a goal."), _("The party took up a goal."))


def give_up(play: Play, goal: Goal, seat: Seat | None = None) -> None:
    still(goal.state != GoalState.GIVEN_UP)
    require(goal.state == GoalState.TAKEN_UP, _where_it_stands(goal))
    require(not seat or goal.owner_id == seat.pk, _("That goal is not just yours. Ask your GM."))
    play.change(goal, state=GoalState.GIVEN_UP.value)
    _tell(play, goal, _("gave up a goal."), _("The party gave up a goal."))


def _tell(play: Play, goal: Goal, of_hero: str, of_party: str) -> None:
    owner = play.scene.seats.get(goal.owner_id or 0)
    play.record("goal", of_hero if owner else of_party, seat=owner, title=paying.loggable(goal))
