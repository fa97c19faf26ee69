"""One roll of A Distant Inheritance, from the ticks to keeping it or taking a Complication."""

from collections.abc import Sequence
from dataclasses import replace

from django.http import QueryDict
from django.utils.translation import gettext as _

from characters.models import plain
from characters.rules.distant import changes, suggestions
from characters.rules.distant.traits import Trait
from characters.rules.refusal import require
from contests import topics
from contests.actions import calling, words
from contests.actions.distant import contests, results
from contests.actions.referee import Referee, Result
from contests.models import Roll, RollState, Seat, Undo
from contests.play import Play
from contests.rules.distant import judging
from contests.rules.distant.plans import Cause, Step
from contests.scene import Scene
from contests.terms import distant as terms


def _pick(play: Play, seat: Seat, roll: Roll, ticked: QueryDict) -> None:
    before = terms.trait_of(roll)
    chosen = ticked.get("trait", before.value)
    require(chosen in roll.terms["traits"], _("Your GM did not allow that Trait for this roll."))
    on_offer = terms.helps_on_offer(seat, roll, Trait(chosen))
    helps = [each.key for each in on_offer if each.key in ticked.getlist("help")]
    if (chosen, helps) != (before, roll.picks.get("helps", [])):
        play.change(roll, picks={"trait": chosen, "helps": helps})
        # Refuses ticks that cannot go together.
        terms.plan(play.scene, seat, roll)
    if chosen != before:
        play.touch(topics.seat(seat.pk))


def _dice(scene: Scene, seat: Seat, roll: Roll) -> int:
    return terms.plan(scene, seat, roll).thrown


def _judge(scene: Scene, seat: Seat, roll: Roll, faces: Sequence[int]) -> Result:
    plan = terms.plan(scene, seat, roll)
    outcome, helps = judging.judge(faces, plan.target), [each.key for each in plan.helps]
    return results.result(outcome, plan.trait.value, helps, plan.steps, roll.terms["hidden"])


def _judged_again(roll: Roll, *, complication: bool, harder_by: int = 0) -> Result:
    """The same dice against the target as it was, whatever has happened to the sheet since."""
    was = roll.result
    first, *rest = (
        Step(Cause(label), amount, secret)
        for label, amount, secret in was.get("secret", was)["steps"]
    )
    steps = [replace(first, amount=first.amount + harder_by), *rest]
    target = terms.true_target(roll) + harder_by
    outcome = judging.judge(roll.faces, target, complication=complication)
    return results.result(outcome, was["trait"], was["helps"], steps, roll.terms["hidden"])


def _keep(play: Play, seat: Seat, roll: Roll) -> None:
    outcome = terms.offer(play.scene, roll).kept
    calling.close(play, roll)
    ended = contests.exchange(play, roll, outcome)
    play.record("keep", seat=seat)
    contests.tell_ending(play, ended)


def take_complication(play: Play, seat: Seat, roll: Roll, text: str) -> None:
    require(play.scene.options.complications, _("This table plays without Complications."))
    outcome = terms.offer(play.scene, roll).answer(take=True)
    sheet = changes.take_complication(seat.hero.distant, terms.trait_of(roll), text)
    play.set_sheet(seat, sheet)
    words.hold(play, seat, [sheet.complications[-1].words], suggestions.is_suggested)
    play.change(roll, result=_judged_again(roll, complication=True))
    play.change(play.table, stage=roll.pk)
    calling.close(play, roll)
    ended = contests.exchange(play, roll, outcome)
    play.record(
        "complication",
        _("added 5 to make %d, and took a Complication:") % outcome.total,
        seat=seat,
        words_at=["complications", len(sheet.complications) - 1, "words"],
        verdict=outcome.band.label,
        good=outcome.band.success,
    )
    contests.tell_ending(play, ended)


def correct(play: Play, seat: Seat, roll: Roll, difficulty: int) -> None:
    """Changes the difficulty and keeps the dice. A contest's number moves by the same amount."""
    called = terms.terms_of(roll)
    harder_by = difficulty - called.difficulty
    if roll.contest_id:
        require(roll.is_open, _("That exchange has been kept. Undo it, then correct it."))
        contests.correct(play, roll, difficulty)
    play.change(roll, terms=plain(replace(called, difficulty=difficulty)))
    if roll.state != RollState.CALLED:
        taken = roll.result["complication"]
        play.change(roll, result=_judged_again(roll, complication=taken, harder_by=harder_by))
    if roll.is_shown:
        play.change(play.table, stage=roll.pk)
        calling.tell(play, seat, roll, "correct", Undo.STEP, _("got a new difficulty, and so "))
    else:
        play.record("correct", seat=seat)


REFEREE = Referee(_pick, _dice, _judge, _keep, contests.carry_on, suggestions.is_suggested)
