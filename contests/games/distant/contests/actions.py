"""Extended contests. Each hero is called in turn, with no tap from the GM."""

from dataclasses import replace

from django.utils.translation import gettext as _

from characters.models import plain
from characters.rules.refusal import Refused, require
from characters.site.sentences import isolated_plainly
from contests import limits
from contests.engine import topics
from contests.engine.play import Play, require_current
from contests.engine.tabletop import Title, open_roll
from contests.games.distant.contests import records
from contests.games.distant.rolls.records import Terms, first_picks, terms_of
from contests.models import Contest, Roll, RollState, Seat, Undo
from contests.rolls.actions import call_roll, cancel_roll
from contests.rules.distant import extended
from contests.rules.distant.judging import Outcome


def begin_contest(play: Play, seats: list[Seat], terms: Terms, title: Title) -> None:
    tabletop = play.tabletop
    require(
        len(records.shown_contests(tabletop)) < limits.OPEN_CONTESTS,
        _("A table can run %d contests at once. End one first.") % limits.OPEN_CONTESTS,
    )
    state = extended.begin(terms.difficulty, tabletop.options.losing_line)
    order = [seat.pk for seat in seats]
    stored = records.stored(state, order if terms.balance.everyone_gets_a_go else ())
    contest = Contest(
        table=play.table, terms=plain(terms), state=stored, order=order, **title.columns
    )
    records.shown_contests(tabletop).append(play.create(contest))
    carry_on(play)
    play.record("contest", records.ContestBegan(title))


def current_contest(play: Play, pk: int) -> Contest:
    """The contest that a request names, if it is still going on."""
    contest = require_current(records.contest_by_id(play.tabletop, pk))
    require_current(not contest.is_over)
    return contest


def carry_on(play: Play) -> None:
    """Calls whoever's turn it is. A hero who has gone is passed over, and keeps their place."""
    seats = play.tabletop.seats
    for contest in records.shown_contests(play.tabletop):
        here = [place for place, pk in enumerate(contest.order) if seats[pk].is_here]
        if contest.is_over or not here:
            continue
        _rotate(play, contest, here[0])
        if not open_roll(seat := seats[contest.order[0]]):
            terms, title = terms_of(contest), Title.of(contest)
            picks = first_picks(seat, terms, records.state_of(contest).standing, contest)
            call_roll(play, seat, terms, title, picks, contest=contest)


def _set_state(play: Play, contest: Contest, state: extended.Contest, went: int = 0) -> None:
    """`went` is the seat of a hero who has just had their go."""
    owed = (pk for pk in records.owed_a_go(contest) if pk != went)
    play.change(contest, state=records.stored(state, owed))


def _rotate(play: Play, contest: Contest, places: int) -> None:
    play.change(contest, order=contest.order[places:] + contest.order[:places])


def finish_exchange(play: Play, roll: Roll, outcome: Outcome) -> Contest | None:
    """Moves the roll's contest on, if it has one. Returns that contest."""
    contest = records.contest_by_id(play.tabletop, roll.contest_id) if outcome.contest else None
    if contest and outcome.contest:
        _set_state(play, contest, outcome.contest, went=roll.seat_id)
        _rotate(play, contest, 0 if contest.is_over else 1)
    carry_on(play)
    return contest


def log_ending(play: Play, contest: Contest | None, undo: Undo = Undo.ALONG) -> None:
    if contest and (ending := records.state_of(contest).ending):
        entry = records.ContestEnded(Title.of(contest), ending)
        is_players = ending.teller == extended.Side.PLAYER
        teller = records.teller_of(play.tabletop, contest) if is_players else None
        play.record("ending", entry, seat=teller, undo=undo)


def _present_roll(play: Play, contest: Contest) -> Roll | None:
    roll = open_roll(play.tabletop.seats[contest.order[0]])
    return roll if roll and roll.contest_id == contest.pk else None


def _withdraw_call(play: Play, contest: Contest) -> None:
    if roll := _present_roll(play, contest):
        require(roll.state == RollState.CALLED, _("The dice have landed. Keep or undo them first."))
        cancel_roll(play, roll)


def skip(play: Play, contest: Contest, seat: Seat) -> None:
    require_current(contest.order[0] == seat.pk)
    _withdraw_call(play, contest)
    _set_state(play, contest, records.state_of(contest), went=seat.pk)
    _rotate(play, contest, 1)
    carry_on(play)
    play.record("skip", records.SAT_OUT, seat=seat)


def move_up(play: Play, contest: Contest, seat: Seat, place: int) -> None:
    """`place` is where the GM saw the hero, so that a second tap does not move them again."""
    require_current(0 < place < len(contest.order) and contest.order[place] == seat.pk)
    here = [at for at in range(place) if play.tabletop.seats[contest.order[at]].is_here]
    ahead = max(here, default=0)
    if ahead == 0:
        _withdraw_call(play, contest)
    order = list(contest.order)
    order[ahead], order[place] = order[place], order[ahead]
    play.change(contest, order=order)
    carry_on(play)
    play.record("reorder", seat=seat)


def join(play: Play, contest: Contest, seat: Seat) -> None:
    """A late hero goes after those who have yet to have a go, and ahead of those who have."""
    require_current(seat.is_here and seat.pk not in contest.order)
    require(not records.contest_of(play.tabletop, seat), in_a_contest(seat))
    owed, order = records.owed_a_go(contest), list(contest.order)
    order.insert(max((at for at, pk in enumerate(order) if pk in owed), default=0) + 1, seat.pk)
    if terms_of(contest).balance.everyone_gets_a_go:
        owed.append(seat.pk)
    play.change(contest, order=order, state=records.stored(records.state_of(contest), owed))
    _redraw_offer(play, contest)
    carry_on(play)
    play.record("join-contest", records.JOINED, seat=seat)


def welcome(play: Play, seat: Seat) -> None:
    """A late hero joins in, if the rest of the party is in one contest together."""
    running = records.open_contests(play.tabletop)
    others = {each.pk for each in play.tabletop.here} - {seat.pk}
    if len(running) == 1 and others <= set(running[0].order) and seat.pk not in running[0].order:
        join(play, running[0], seat)


def in_a_contest(seat: Seat) -> str:
    return _("%s is in a contest. Finish or end that first.") % isolated_plainly(seat.name)


def _redraw_offer(play: Play, contest: Contest) -> None:
    """What a Complication would do for dice that have landed depends on how the contest can end."""
    play.touch(topics.seat(contest.order[0]))


def end_early(play: Play, contest: Contest, won: bool) -> None:
    """Dice that have landed are left for their player to keep, and no longer move anything."""
    roll = _present_roll(play, contest)
    if roll and roll.state == RollState.CALLED:
        cancel_roll(play, roll)
    _set_state(play, contest, records.state_of(contest).ended_early(won))
    _redraw_offer(play, contest)
    log_ending(play, contest, Undo.STEP)


def put_away(play: Play) -> None:
    require_current(any(contest.is_over for contest in records.shown_contests(play.tabletop)))
    put_away_ended(play)
    play.record("put-away")


def put_away_ended(play: Play) -> None:
    for contest in [each for each in records.shown_contests(play.tabletop) if each.is_over]:
        play.change(contest, shown=False)
        records.shown_contests(play.tabletop).remove(contest)


def correct_contest(play: Play, roll: Roll, difficulty: int) -> None:
    contest = records.contest_by_id(play.tabletop, roll.contest_id)
    if contest is None or contest.is_over:
        raise Refused(_("That contest is over, so its difficulty no longer matters."))
    terms, state = terms_of(contest), records.state_of(contest)
    moved = replace(state, number=state.number + difficulty - terms.difficulty)
    require(
        all(1 <= each <= state.losing_line for each in (moved.number, moved.standing)),
        _("That would move the contest off its track. End the contest instead."),
    )
    _set_state(play, contest, moved)
    play.change(contest, terms=plain(replace(terms, difficulty=difficulty)))
