"""A goal is proposed, offered, taken up, and then paid or given up. Gifts and Feasts pay too."""

from dataclasses import replace

from django.http import Http404
from django.utils.translation import gettext as _

from characters.models import plain
from characters.rules.gold_glory import goals, suggestions
from characters.rules.gold_glory.awards import Awards
from characters.rules.refusal import require
from contests.engine.play import Play, require_current
from contests.games.gold_glory.goals import records
from contests.models import Goal, Seat, Table, Undo
from contests.models.goals import GoalState
from contests.rolls.actions import clear_dice
from contests.seats import kind_words, presents

MOST_ON_THE_BOARD = 60
MOST_PROPOSALS = 3


def goal_named(table: Table, pk: int | None, *states: GoalState) -> Goal:
    """The goal that a request names. If it has moved on from these states, says why."""
    goal = table.goals.filter(pk=pk or 0).first()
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
    own = (each for each in records.open_goals(play.tabletop) if each.author_id == seat.pk)
    waiting = [each.title for each in own if each.state == GoalState.PROPOSED]
    require_current(title not in waiting)
    require(
        len(waiting) < MOST_PROPOSALS,
        _("Your GM has %d of your goals to look at. Wait for those first.") % MOST_PROPOSALS,
    )
    terms = plain(records.GoalTerms(owner=None if for_party else seat.pk))
    state = GoalState.PROPOSED.value
    play.create(Goal(table=play.table, author=seat, title=title, state=state, terms=terms))
    play.record("wish", undo=Undo.NEVER)


def withdraw(play: Play, seat: Seat, goal: Goal) -> None:
    if goal.author_id != seat.pk:
        raise Http404
    require_current(goal.state != GoalState.DROPPED)
    require(goal.state == GoalState.PROPOSED, _("Your GM has just put that goal on the board."))
    play.store(goal, state=GoalState.DROPPED.value)
    play.record("wish", undo=Undo.NEVER)


def offer(
    play: Play, title: str, terms: records.GoalTerms, author: int | None, instead_of: Goal | None
) -> None:
    """`author` is the seat of the child whose words the title is."""
    changed = bool(instead_of and instead_of.state == GoalState.OFFERED)
    if instead_of:
        play.change(instead_of, state=GoalState.REPLACED.value)
    offered = sum(each.state != GoalState.PROPOSED for each in records.open_goals(play.tabletop))
    require(
        offered < MOST_ON_THE_BOARD,
        _("The board holds %d goals. Complete or remove one first.") % MOST_ON_THE_BOARD,
    )
    state = GoalState.OFFERED.value
    goal = Goal(table=play.table, author_id=author, title=title, state=state, terms=plain(terms))
    entry = records.GoalOffered(_title_for_log(play.create(goal)), terms.awards, changed)
    play.record("offer", entry, seat=play.tabletop.seats.get(terms.owner or 0))


def drop(play: Play, goal: Goal) -> None:
    require_current(goal.state != GoalState.DROPPED)
    require(goal.state in (GoalState.PROPOSED, GoalState.OFFERED), _where_it_stands(goal))
    is_wish, seats = goal.state == GoalState.PROPOSED, play.tabletop.seats
    play.change(goal, state=GoalState.DROPPED.value)
    if is_wish and (author := seats.get(goal.author_id or 0)):
        kind_words.tell(play, author, kind_words.KindWord.GOAL)
        play.record("refuse-goal", seat=author)
    else:
        entry = records.GoalDropped(_title_for_log(goal))
        play.record("drop-goal", entry, seat=seats.get(goal.owner_id or 0))


def take_up(play: Play, goal: Goal, seat: Seat | None) -> None:
    """Any hero may take up a party goal for everyone. With no seat, the GM does it for them."""
    require_current(goal.state != GoalState.TAKEN_UP)
    require(goal.state == GoalState.OFFERED, _where_it_stands(goal))
    require(not seat or goal.owner_id in (None, seat.pk), _("That goal is for another hero."))
    play.change(goal, state=GoalState.TAKEN_UP.value)
    _log_choice(play, goal, taken_up=True)


def give_up(play: Play, goal: Goal, seat: Seat | None) -> None:
    require_current(goal.state != GoalState.GIVEN_UP)
    require(goal.state == GoalState.TAKEN_UP, _where_it_stands(goal))
    require(not seat or goal.owner_id == seat.pk, _("That goal is not just yours. Ask your GM."))
    play.change(goal, state=GoalState.GIVEN_UP.value)
    _log_choice(play, goal, taken_up=False)


def _log_choice(play: Play, goal: Goal, *, taken_up: bool) -> None:
    owner = play.tabletop.seats.get(goal.owner_id or 0)
    play.record("goal", records.GoalChosen(_title_for_log(goal), taken_up), seat=owner)


def _title_for_log(goal: Goal) -> str:
    """The log outlives a hero, so it gets no title that a child typed."""
    return "" if goal.author_id and not suggestions.is_suggested(goal.title) else goal.title


def complete(play: Play, goal: Goal, seats: list[Seat]) -> None:
    terms = _paid_to(play, seats, records.goal_terms(goal))
    play.change(goal, state=GoalState.DONE.value, terms=plain(terms))
    _pay(play, goal, seats)


def give(play: Play, reason: str, awards: Awards, seats: list[Seat]) -> None:
    terms = _paid_to(play, seats, records.GoalTerms(awards=awards, gift=True))
    gift = Goal(table=play.table, title=reason, state=GoalState.DONE.value, terms=plain(terms))
    _pay(play, play.create(gift), seats)


def _paid_to(play: Play, seats: list[Seat], terms: records.GoalTerms) -> records.GoalTerms:
    return replace(terms, shared=tuple(seat.pk for seat in seats), paid_at=play.table.number)


def _pay(play: Play, goal: Goal, seats: list[Seat]) -> None:
    terms, title = records.goal_terms(goal), _title_for_log(goal)
    pay, kind = (goals.gift, "award") if terms.gift else (goals.award, "goal")
    for seat in seats:
        presents.give(play, seat, pay(seat.hero.gold, goal.title, terms.awards))
    # The cheer takes the place of the dice, until the next ones land.
    clear_dice(play)
    if title and len(seats) == len(play.tabletop.seated) > 1:
        play.record(kind, records.GoalPaid(title, terms.gift, to_everyone=terms.awards))
        return
    play.record(kind, records.GoalPaid(title, terms.gift, None, terms.awards, terms.shared))
    for seat in seats:
        line = None if title else len(seat.hero.gold.ledger) - 1
        play.record("award", records.HeroPaid(terms.awards, line), seat=seat, undo=Undo.ALONG)


def call_feast(play: Play) -> None:
    require_current(not play.table.feasting)
    require(
        any(seat.hero.gold.has_feast for seat in play.tabletop.here),
        _("Nobody has earned a Feast yet. Complete a goal that gives Glory first."),
    )
    play.change(play.table, feasting=True)
    play.record("call-feast", records.FEAST_BEGAN)


def end_feast(play: Play) -> None:
    require_current(play.table.feasting)
    play.change(play.table, feasting=False)
    play.record("end-feast", records.FEAST_ENDED)


def clear_feast(play: Play) -> None:
    """A Feast ends with its scene. It records no event."""
    play.change(play.table, feasting=False)


def feast(play: Play, seat: Seat, glory: int) -> None:
    require(play.table.feasting, _("There is no Feast right now. Your GM will call one."))
    require(
        seat.hero.gold.has_feast,
        _("One Feast for each goal! Finish a goal with Glory to get more."),
    )
    sheet = goals.feast(seat.hero.gold, glory)
    play.set_sheet(seat, sheet)
    play.record("award", records.Feasted(-sheet.ledger[-1].gold, glory), seat=seat)
