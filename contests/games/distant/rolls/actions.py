"""One roll of A Distant Inheritance, from the call to keeping it or taking a Complication."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from characters.models import plain
from characters.rules.distant import changes
from characters.rules.distant.traits import Trait
from characters.rules.refusal import require
from contests.engine import topics
from contests.engine.events import LogEntry
from contests.engine.play import Play, require_current
from contests.engine.tabletop import Tabletop, Title, open_roll
from contests.games.distant.contests import actions as contests
from contests.games.distant.contests.records import ROLL_STANDS, TOPIC, contest_of, shown_contests
from contests.games.distant.rolls import records
from contests.models import Roll, RollState, Seat, Undo
from contests.rolls.actions import (
    call_roll,
    cancel_roll,
    close_roll,
    free_seat,
    log_roll,
    put_on_stage,
    record_call,
)
from contests.rolls.records import Picks, Why, picks_of
from contests.rules.distant.judging import Prominence
from contests.seats import words


def call(
    play: Play, seats: list[Seat], terms: records.Terms, title: Title, *, extended: bool
) -> None:
    in_turn = records.in_turn_order(seats, terms)
    for seat in seats:
        _require_free(play, seat, extended)
        free_seat(play, seat)
    contests.put_away_ended(play)
    if extended:
        contests.begin_contest(play, in_turn, terms, title)
        return
    for seat in seats:
        call_roll(play, seat, terms, title, records.first_picks(seat, terms, terms.difficulty))
    record_call(play, seats)


def _require_free(play: Play, seat: Seat, extended: bool) -> None:
    """A hero who is waiting for their turn in a contest may still make a simple roll."""
    contest, roll = contest_of(play.tabletop, seat), open_roll(seat)
    require(
        not (contest and (extended or contest.order[0] == seat.pk or (roll and roll.contest_id))),
        contests.in_a_contest(seat),
    )


def carry_on(play: Play) -> None:
    """Calls the next hero in each contest.

    First it clears any roll that Undo has reopened for a hero who has left. A call is cancelled.
    Dice that have landed are kept again, so that the contest's number agrees with the log.
    """
    for contest in shown_contests(play.tabletop):
        seat = play.tabletop.seats[contest.order[0]]
        roll = None if seat.is_here else open_roll(seat)
        if roll and roll.state == RollState.CALLED:
            cancel_roll(play, roll)
        elif roll:
            _settle(play, seat, roll, ROLL_STANDS, Undo.ALONG)
    contests.carry_on(play)


def roll_topics(roll: Roll) -> tuple[str, ...]:
    """A contest's odds are for what its heroes have picked, less what the GM has struck."""
    return (TOPIC,) if roll.contest_id and roll.struck else ()


def pick(play: Play, seat: Seat, roll: Roll, picks: Picks) -> None:
    before = records.trait_of(roll)
    chosen = picks.trait or before
    allowed = chosen in records.terms_of(roll).traits
    require(allowed, _("Your GM did not allow that Trait for this roll."))
    on_offer = records.helps_on_offer(seat, roll, Trait(chosen))
    helps = tuple(each.key for each in on_offer if each.key in picks.helps)
    if (chosen, helps) != (before, picks_of(roll).helps):
        play.change(roll, picks=plain(Picks(helps, chosen)))
        # Working out the plan refuses ticks that cannot go together.
        records.plan_of(play.tabletop, seat, roll)
        if roll.contest_id:
            play.touch(TOPIC)
    if chosen != before:
        play.touch(topics.seat(seat.pk))


def count_dice(tabletop: Tabletop, seat: Seat, roll: Roll) -> int:
    return records.plan_of(tabletop, seat, roll).thrown


def judge(tabletop: Tabletop, seat: Seat, roll: Roll, faces: Sequence[int]) -> records.Result:
    plan = records.plan_of(tabletop, seat, roll)
    target = records.Target.of(plan.steps, records.terms_of(roll).hidden)
    return records.judged(plan.trait, faces, target, complication=False)


def leaves_choice(tabletop: Tabletop, seat: Seat, roll: Roll) -> bool:
    offer = records.complication_offer(tabletop, roll)
    return tabletop.options.complications and offer.prominence != Prominence.ABSENT


def keep(play: Play, seat: Seat, roll: Roll) -> None:
    _settle(play, seat, roll, None, Undo.STEP)


def _settle(play: Play, seat: Seat, roll: Roll, entry: LogEntry | None, undo: Undo) -> None:
    outcome = records.complication_offer(play.tabletop, roll).kept
    close_roll(play, roll)
    contest = contests.finish_exchange(play, roll, outcome)
    play.record("keep", entry, seat=seat, undo=undo)
    contests.log_ending(play, contest)


def take_complication(play: Play, seat: Seat, roll: Roll, text: str) -> None:
    require(play.tabletop.options.complications, _("This table plays without Complications."))
    outcome = records.complication_offer(play.tabletop, roll).answer(take=True)
    sheet = changes.take_complication(seat.hero.distant, records.trait_of(roll), text)
    play.set_sheet(seat, sheet)
    words.hold(play, seat, [sheet.complications[-1].words])
    boosted = replace(records.result_of(roll), band=outcome.band, complication=True)
    play.change(roll, result=plain(boosted))
    put_on_stage(play, roll)
    close_roll(play, roll)
    contest = contests.finish_exchange(play, roll, outcome)
    entry = records.TookComplication(len(sheet.complications) - 1, outcome.total, outcome.band)
    play.record("complication", entry, seat=seat)
    contests.log_ending(play, contest)


def correct(play: Play, seat: Seat, roll: Roll, difficulty: int) -> None:
    """Changes the difficulty and keeps the dice. A contest's number moves by the same amount."""
    called = records.terms_of(roll)
    require_current(difficulty != called.difficulty)
    if roll.contest_id:
        require(roll.is_open, _("That exchange has been kept. Undo it, then correct it."))
        contests.correct_contest(play, roll, difficulty)
    play.change(roll, terms=plain(replace(called, difficulty=difficulty)))
    if roll.state != RollState.CALLED:
        # The rest of the target stays as it was, whatever has happened to the sheet since.
        was = records.result_of(roll)
        target = was.target.harder_by(difficulty - called.difficulty)
        result = records.judged(was.trait, was.faces, target, was.complication)
        play.change(roll, result=plain(result))
    if roll.is_shown:
        log_roll(play, roll, "correct", Undo.STEP, Why.CORRECTED)
    else:
        play.record("correct", seat=seat)
