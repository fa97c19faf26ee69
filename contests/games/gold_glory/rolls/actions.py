"""One roll of Gold & Glory, from the call to rolling again or keeping it."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from characters.models import Game, plain
from characters.rules import dice
from characters.rules.gold_glory import pools
from characters.rules.refusal import require
from characters.site import chance
from characters.site.sentences import isolated_plainly
from contests.engine.access import require_game
from contests.engine.play import Play, require_current
from contests.engine.tabletop import Tabletop, Title, open_roll
from contests.games.gold_glory.encounters.actions import fights, flow, obstacles
from contests.games.gold_glory.encounters.records import encounter_of
from contests.games.gold_glory.rolls import records
from contests.models import Roll, RollState, Seat, Undo
from contests.rolls import actions as shared
from contests.rolls.records import Picks, Why, picks_of


def call(
    play: Play, called: dict[Seat, records.Terms], title: Title, idea_of: Seat | None = None
) -> None:
    for seat, terms in called.items():
        busy = _("%s is in the middle of another roll. Finish or cancel that first.")
        busy %= isolated_plainly(seat.name)
        require(not records.part_of(open_roll(seat)), busy)
        shared.free_seat(play, seat)
        ticked = Picks(terms.opening_keys(seat.hero.gold))
        turn = fights.round_for_idea(play, seat) if seat == idea_of else None
        shared.call_roll(play, seat, replace(terms, idea_round=turn), title, ticked)
    shared.record_call(play, list(called))


def pick(play: Play, seat: Seat, roll: Roll, picks: Picks) -> None:
    on_offer = records.bonuses_on_offer(seat, roll)
    helps = tuple(each.key for each in on_offer if each.key in picks.helps)
    if helps != picks_of(roll).helps:
        play.change(roll, picks=plain(Picks(helps)))
        # Gathering the pool refuses ticks that cannot go together.
        records.pool_of(seat, roll)


def count_dice(tabletop: Tabletop, seat: Seat, roll: Roll) -> int:
    return records.pool_of(seat, roll).size


def judge(tabletop: Tabletop, seat: Seat, roll: Roll, faces: Sequence[int]) -> records.Result:
    return records.judged(seat, roll, faces)


def leaves_choice(tabletop: Tabletop, seat: Seat, roll: Roll) -> bool:
    """A move may roll the misses again. At an obstacle, anyone may spend something in hindsight."""
    if (part := records.part_of(roll)) and not part.deed:
        return True
    result = records.result_of(roll)
    return not result.rerolled and bool(
        pools.reroll_move(seat.hero.gold, result.skill, result.landed)
    )


def keep(play: Play, seat: Seat, roll: Roll) -> None:
    if part := records.part_of(roll):
        flow.settle(play, seat, roll, part)
        return
    shared.close_roll(play, roll)
    idea_round = records.terms_of(roll).idea_round
    if idea_round is not None and idea_round == fights.round_for_idea(play, seat):
        fights.spend_turn_on_idea(play, seat)
        return
    if encounter_of(play.tabletop):
        flow.carry_on(play)
    play.record("keep", seat=seat)


def roll_to_reroll(seat: Seat, roll_id: int) -> Roll:
    require_game(seat.table, Game.GOLD)
    roll = shared.roll_awaiting(seat, roll_id, RollState.REVEALED)
    require_current(not records.result_of(roll).rerolled)
    return roll


def reroll(play: Play, seat: Seat, roll: Roll, real: Sequence[int] | None = None) -> None:
    """A move throws the missed dice again, and a child who counts their own hits counts again."""
    called, before = records.terms_of(roll), records.result_of(roll)
    if real is not None:
        allowed = play.by_gm or play.tabletop.options.real_dice
        require(allowed, _("Your GM wants you to tap the button instead."))
    fresh = dice.throw(before.landed.misses, chance.source) if real is None else real
    sheet, after = pools.reroll(seat.hero.gold, called.skill, before.landed, fresh)
    faces, counts = [die.face for die in after.dice], seat.hero.adds_up and not play.by_gm
    play.set_sheet(seat, sheet)
    play.change(
        roll,
        state=(RollState.THROWN if counts else RollState.REVEALED).value,
        faces=faces,
        real_dice=roll.real_dice or real is not None,
        result=plain(replace(records.judged(seat, roll, faces), rerolled=True)),
    )
    shared.put_on_stage(play, roll)
    entry = records.ThrewMore(tuple(fresh), real is not None, in_hindsight=False)
    play.record("reroll", entry, seat=seat)
    if not counts:
        shared.log_roll(play, roll, "reroll", Undo.ALONG, Why.MORE_DICE)
        shared.settle_unless_choice(play, seat)


def correct(play: Play, seat: Seat, roll: Roll, need: int) -> None:
    """Changes the hits needed and keeps the dice."""
    called = records.terms_of(roll)
    require_current(need != called.need)
    if called.part:
        require(roll.is_open, _("Play has moved on since that roll. Undo back to it first."))
        if not called.part.deed:
            obstacles.set_need(play, need)
            return
    play.change(roll, terms=plain(replace(called, need=need)))
    if roll.state != RollState.CALLED:
        play.change(roll, result=plain(records.judged(seat, roll, roll.faces)))
    if roll.is_shown:
        shared.log_roll(play, roll, "correct", Undo.STEP, Why.CORRECTED)
    else:
        play.record("correct", seat=seat)
