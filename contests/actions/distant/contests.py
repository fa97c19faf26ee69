"""Extended contests. Each hero is called in turn, with no tap from the GM."""

from dataclasses import replace

from django.utils.translation import gettext as _

from characters.models import plain
from characters.rules.refusal import Refused, require
from contests import limits
from contests.actions import calling
from contests.models import Contest, Roll, RollState, Seat, Undo
from contests.play import Play, still
from contests.rules.distant import extended
from contests.rules.distant.judging import Outcome
from contests.scene import open_roll
from contests.terms.distant import Terms, state_of, terms_of


def begin(play: Play, seats: list[Seat], terms: Terms, title: str) -> None:
    scene = play.scene
    require(
        len(scene.contests) < limits.OPEN_CONTESTS,
        _("A table can run %d contests at once. End one first.") % limits.OPEN_CONTESTS,
    )
    state = extended.begin(terms.difficulty, scene.options.losing_line)
    order = [seat.pk for seat in seats]
    contest = Contest(
        table=play.table, title=title, terms=plain(terms), state=plain(state), order=order
    )
    scene.contests.append(play.create(contest))
    carry_on(play)
    play.record("contest", _("A contest begins."), title=title)


def running(play: Play, pk: int) -> Contest:
    contest = play.scene.contest(pk)
    still(contest and not contest.is_over)
    assert contest
    return contest


def carry_on(play: Play) -> None:
    """Calls whoever's turn it is. A hero who has gone is passed over, and keeps their place."""
    seats = play.scene.seats
    for contest in play.scene.contests:
        here = [place for place, pk in enumerate(contest.order) if seats[pk].is_seated]
        if contest.is_over or not here:
            continue
        _rotate(play, contest, here[0])
        if not open_roll(seat := seats[contest.order[0]]):
            last = seat.roll if seat.roll and seat.roll.contest_id == contest.pk else None
            again = {"picks": last.picks, "struck": last.struck} if last else {}
            calling.call(play, seat, contest.terms, contest.title, contest=contest, **again)


def _rotate(play: Play, contest: Contest, places: int) -> None:
    play.change(contest, order=contest.order[places:] + contest.order[:places])


def exchange(play: Play, roll: Roll, outcome: Outcome) -> Contest | None:
    """Moves the roll's contest on, if it has one. Returns the contest if that ended it."""
    contest = play.scene.contest(roll.contest_id) if outcome.contest else None
    if contest:
        play.change(contest, state=plain(outcome.contest))
        _rotate(play, contest, 0 if contest.is_over else 1)
    carry_on(play)
    return contest if contest and contest.is_over else None


def tell_ending(play: Play, contest: Contest | None, undo: Undo = Undo.ALONG) -> None:
    if contest and (ending := state_of(contest).ending):
        story = _("The heroes win!") if ending.won else _("The heroes lose this time.")
        verdict = _("Won") if ending.won else _("Lost")
        facts = {"title": contest.title, "verdict": verdict, "good": ending.won}
        play.record("ending", f"{story} {ending.telling}", seat=None, undo=undo, **facts)


def _present_roll(play: Play, contest: Contest) -> Roll | None:
    roll = open_roll(play.scene.seats[contest.order[0]])
    return roll if roll and roll.contest_id == contest.pk else None


def _withdraw_call(play: Play, contest: Contest) -> None:
    if roll := _present_roll(play, contest):
        require(roll.state == RollState.CALLED, _("The dice have landed. Keep or undo them first."))
        calling.cancel(play, roll)


def skip(play: Play, contest: Contest, seat: Seat) -> None:
    still(contest.order[0] == seat.pk)
    _withdraw_call(play, contest)
    _rotate(play, contest, 1)
    carry_on(play)
    play.record("skip", _("sits this turn out"), seat=seat)


def move_up(play: Play, contest: Contest, seat: Seat, place: int) -> None:
    """`place` is where the GM saw the hero, so that a second tap does not move them again."""
    still(0 < place < len(contest.order) and contest.order[place] == seat.pk)
    here = [at for at in range(place) if play.scene.seats[contest.order[at]].is_seated]
    ahead = max(here, default=0)
    if ahead == 0:
        _withdraw_call(play, contest)
    order = list(contest.order)
    order[ahead], order[place] = order[place], order[ahead]
    play.change(contest, order=order)
    carry_on(play)
    play.record("reorder", seat=seat)


def end_early(play: Play, contest: Contest, won: bool) -> None:
    """Dice that have landed are left for their player to keep, and no longer move anything."""
    roll = _present_roll(play, contest)
    if roll and roll.state == RollState.CALLED:
        calling.cancel(play, roll)
    play.change(contest, state=plain(state_of(contest).ended_early(won)))
    tell_ending(play, contest, Undo.STEP)


def put_away_ended(play: Play) -> None:
    for contest in [each for each in play.scene.contests if each.is_over]:
        play.change(contest, shown=False)
        play.scene.contests.remove(contest)


def correct(play: Play, roll: Roll, difficulty: int) -> None:
    contest = play.scene.contest(roll.contest_id)
    if contest is None or contest.is_over:
        raise Refused(_("That contest is over, so its difficulty no longer matters."))
    terms, state = terms_of(contest), state_of(contest)
    moved = replace(state, number=state.number + difficulty - terms.difficulty)
    require(
        all(1 <= each <= state.losing_line for each in (moved.number, moved.standing)),
        _("That would move the contest off its track. End the contest instead."),
    )
    play.change(contest, state=plain(moved), terms=plain(replace(terms, difficulty=difficulty)))
