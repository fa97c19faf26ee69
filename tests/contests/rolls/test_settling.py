"""A roll that leaves no choice settles by itself, and dice that have landed count first."""

import pytest

from tests.contests.engine.test_undo import state_of_play
from tests.contests.games.gold_glory.encounters.conftest import brawl, pip, planned, wren
from tests.contests.games.gold_glory.encounters.kit import (
    DULL,
    HIT,
    Host,
    act,
    counting,
    done,
    refusal,
    sheet,
    throw,
)
from tests.kit import GM, text_of

__all__ = ["brawl", "pip", "planned", "wren"]
pytestmark = pytest.mark.both_databases


@pytest.fixture
def gm(db, dice):
    return Host()


def harm_done(gm):
    return sum(map(gm.fight.full_endurance, gm.fight.foes)) - sum(gm.fight.endurance)


def correct(gm, child, **answers):
    return gm.send("correct", f"seat={child.key}&roll={child.roll.pk}", **answers)


def test_a_blow_settles_with_its_throw_and_one_undo_takes_both_back(gm, pip, brawl, dice):
    done(act(pip, "attack::2:"))
    before = state_of_play()
    throw(dice, pip, HIT, HIT, HIT, DULL)
    assert harm_done(gm) == 3 and "Keep it" not in pip.sees() and "Undo Pip’s roll" in gm.sees()
    gm.undo()
    assert state_of_play() == before


def test_a_program_that_still_keeps_it_is_told_that_it_is_kept(gm, pip, brawl, dice):
    done(act(pip, "attack::2:"))
    throw(dice, pip, HIT, HIT, HIT, DULL)
    assert int(pip.answer("keep")["X-Number"]) == gm.table.number and harm_done(gm) == 3


def test_correct_reaches_a_settled_blow_and_can_be_undone(gm, pip, brawl, dice):
    done(act(pip, "attack::2:"))
    throw(dice, pip, HIT, HIT, HIT, DULL)
    before = state_of_play()
    assert "Correct" in gm.sees()
    done(correct(gm, pip, need=4))
    assert (harm_done(gm), pip.roll.state, gm.fight.acted) == (0, "settled", (pip.seat.pk,))
    gm.undo()
    assert state_of_play() == before
    gm.undo()
    assert (harm_done(gm), pip.roll.state) == (0, "called")


def test_correct_says_so_once_a_friend_has_acted(gm, pip, wren, brawl, dice):
    done(act(pip, "attack::2:"))
    throw(dice, pip, HIT, HIT, HIT, DULL)
    done(act(wren, "wait:::"))
    assert "Undo back to it" in refusal(correct(gm, pip, need=4)) and harm_done(gm) == 3


def test_correct_reaches_an_exchange_that_settled_by_itself(db, dice):
    gm = GM()
    pip, wren = gm.seat_child("Pip"), gm.seat_child("Wren")
    gm.set_options(complications=False)
    gm.call(pip, wren, kind="extended")
    throw(dice, pip, 3, 3, 3)
    assert gm.table.contests.get().state["shift"] == 5 and wren.roll.is_open
    done(correct(gm, pip, difficulty=8))
    assert gm.table.contests.get().state["shift"] == -5 and wren.roll.is_open


def test_skipping_to_the_foes_counts_a_landed_blow_and_is_one_step(gm, pip, brawl, dice):
    done(act(counting(pip), "attack::2:"))
    throw(dice, pip, HIT, HIT, HIT, HIT)
    before = state_of_play()
    done(gm.rule("end-turn", 1))
    assert harm_done(gm) == 8 and "Pip waits" not in gm.sees() and "Wren waits" in gm.sees()
    gm.undo()
    assert state_of_play() == before


@pytest.mark.parametrize(("dialog", "spent"), [("obstacle", 2), ("new-day", 0)])
def test_a_landed_spell_is_paid_from_todays_mana(gm, wren, dice, dialog, spent):
    wren.tap("seat-cast", wren.key, wren.hero.version, spell="big")
    throw(dice, wren, *[DULL] * 6)
    done(gm.send(dialog, goblin=1, fight=True))
    wren.answer("keep")
    assert sheet(wren).condition.mana_spent == spent and "Wren spends 2 Mana" in gm.sees()


def test_a_landed_spell_is_paid_for_when_a_friend_fells_its_foe(gm, pip, wren, dice):
    gm.meet(rat=1, fight=True)
    done(act(wren, "cast:big:0:"))
    throw(dice, wren, *[DULL] * 6)
    done(act(pip, "attack::0:"))
    throw(dice, pip, HIT, HIT, HIT, HIT)
    done(wren.answer("keep"))
    assert not gm.fight.is_open and sheet(wren).condition.mana_spent == 2


@pytest.mark.parametrize("is_kept", [False, True])
def test_a_loss_is_shared_before_it_becomes_a_fight(gm, pip, wren, planned, dice, is_kept):
    throw(dice, pip, HIT, DULL, DULL, DULL)
    if is_kept:
        done(pip.answer("keep"))
    done(gm.rule("to-fight"))
    assert gm.fight.is_open
    assert sum(sheet(each).condition.endurance_lost for each in (pip, wren)) == 6


@pytest.mark.parametrize("by_gm", [False, True])
def test_real_dice_for_a_call_that_was_replaced_say_so(gm, pip, by_gm):
    gm.set_options(real_dice=True)
    gm.call(pip)
    first = pip.roll.pk
    gm.call(pip, skill="fight")
    sent = (gm if by_gm else pip).tap("real-dice", pip.key, first, die_1=1, die_2=2, die_3=3)
    assert "moved on while this was open" in text_of(sent) and not pip.roll.faces


def test_undoing_one_childs_roll_leaves_a_friends_ticks_and_sum(db, dice):
    gm = GM()
    pip, wren, ash = (gm.seat_child(name) for name in ("Pip", "Wren", "Ash"))
    gm.call(pip, counting(wren), ash)
    throw(dice, wren, 3, 3, 3), throw(dice, pip, 3, 3, 3)
    wren.answer("reveal"), ash.answer("pick", help=["company-together"])
    assert "showing Wren’s result" in text_of(gm.undo()) and pip.roll.faces
    assert "Pip’s roll" in text_of(gm.undo()) and ash.roll.picks["helps"] == ["company-together"]
