"""One roll of Gold & Glory, from the ticks to rolling again or keeping it."""

from collections.abc import Sequence
from dataclasses import replace

from django.http import QueryDict
from django.utils.translation import gettext as _

from characters import chance
from characters.models import plain
from characters.rules import dice
from characters.rules.gold_glory import pools, suggestions
from characters.rules.refusal import require
from contests.actions import calling
from contests.actions.encounters import deeds, flow, obstacles
from contests.actions.gold_glory import results
from contests.actions.referee import Referee, Result
from contests.models import Roll, RollState, Seat, Undo
from contests.play import Play, still
from contests.scene import Scene
from contests.terms import gold_glory as terms
from contests.terms.encounters import part_of


def _pick(play: Play, seat: Seat, roll: Roll, ticked: QueryDict) -> None:
    on_offer = terms.bonuses_on_offer(seat, roll)
    helps = [each.key for each in on_offer if each.key in ticked.getlist("help")]
    if helps != roll.picks.get("helps", []):
        play.change(roll, picks=roll.picks | {"helps": helps})
        # Refuses ticks that cannot go together.
        terms.pool(seat, roll)


def _dice(scene: Scene, seat: Seat, roll: Roll) -> int:
    return terms.pool(seat, roll).size


def _judge(scene: Scene, seat: Seat, roll: Roll, faces: Sequence[int]) -> Result:
    rerolled = roll.result.get("rerolled", False)
    return results.result(terms.terms_of(roll), terms.pool(seat, roll), faces, rerolled=rerolled)


def _keep(play: Play, seat: Seat, roll: Roll) -> None:
    if part := part_of(roll):
        deeds.settle(play, seat, roll, part)
        return
    calling.close(play, roll)
    if play.scene.encounter:
        flow.carry_on(play)
    play.record("keep", seat=seat)


def reroll(play: Play, seat: Seat, roll: Roll, real: Sequence[int] | None = None) -> None:
    """A move throws the missed dice again, and a child who counts their own hits counts again."""
    still(not roll.result["rerolled"])
    if real is not None:
        allowed = play.by_gm or play.scene.options.real_dice
        require(allowed, _("Your GM wants you to tap the button instead."))
    called, before = terms.terms_of(roll), terms.landed(roll)
    fresh = dice.throw(before.misses, chance.source) if real is None else real
    sheet, after = pools.reroll(seat.hero.gold, called.skill, before, fresh)
    faces, counts = [die.face for die in after.dice], seat.hero.adds_up and not play.by_gm
    play.set_sheet(seat, sheet)
    play.change(
        roll,
        state=(RollState.THROWN if counts else RollState.REVEALED).value,
        faces=faces,
        real_dice=roll.real_dice or real is not None,
        result=results.result(called, terms.pool(seat, roll), faces, rerolled=True),
    )
    calling.show(play, roll)
    thrown = results.fresh(fresh, real=real is not None)
    play.record("reroll", _("used a move to roll again"), seat=seat, **thrown)
    if not counts:
        calling.tell(play, seat, roll, "reroll", Undo.ALONG, _("then "))


def correct(play: Play, seat: Seat, roll: Roll, need: int) -> None:
    """Changes the hits needed and keeps the dice."""
    still(need != roll.terms["need"])
    if part := part_of(roll):
        require(roll.is_open, _("That roll has been kept. Undo it, then correct it."))
        if not part.deed:
            obstacles.set_need(play, need)
            return
    play.change(roll, terms=roll.terms | plain(replace(terms.terms_of(roll), need=need)))
    if roll.state != RollState.CALLED:
        play.change(roll, result=_judge(play.scene, seat, roll, roll.faces))
    if roll.is_shown:
        calling.show(play, roll)
        calling.tell(play, seat, roll, "correct", Undo.STEP, _("got a new target, and so "))
    else:
        play.record("correct", seat=seat)


REFEREE = Referee(_pick, _dice, _judge, _keep, flow.carry_on, suggestions.is_suggested)
