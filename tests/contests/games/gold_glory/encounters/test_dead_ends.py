"""Nothing useless is sold or asked for, and whatever happens is shown as a sentence."""

import pytest

from tests.contests.games.gold_glory.encounters.kit import (
    DULL,
    HIT,
    done,
    in_heavy_armour,
    lines,
    refusal,
    say,
    sheet,
    throw,
)
from tests.contests.games.gold_glory.kit import adventurer
from tests.kit import text_of

ONE_MORE_DIE = "roll one more die"


def test_a_hindsight_die_that_cannot_reach_the_hits_is_not_offered(gm, pip, wren, planned, dice):
    done(gm.rule("set-base", base=5))
    throw(dice, pip, HIT, DULL, DULL, DULL)
    assert not any(ONE_MORE_DIE in each.sees() for each in (gm, pip, wren))
    assert "cannot reach" in refusal(say(wren, "offer", what="mana", way="hindsight_die"))
    assert "cannot reach" in refusal(gm.rule("grant-idea", way="hindsight_die"))
    assert sheet(wren).mana == 9 and "the party loses less" in wren.sees()


def test_two_friends_may_each_buy_a_die_until_one_misses(gm, pip, wren, planned, dice):
    throw(dice, pip, HIT, DULL, DULL, DULL)
    assert ONE_MORE_DIE in pip.sees() and "2 hits short" in pip.sees()
    dice.next(DULL)
    done(say(wren, "offer", what="mana", way="hindsight_die"))
    assert ONE_MORE_DIE not in pip.sees()


def knock_out(gm, child):
    for _hit in range(2):
        done(gm.send("harm", seats=[child.key], amount=99))


def test_a_call_is_withdrawn_when_its_hero_is_taken_out(gm, pip, wren):
    done(gm.call(pip, wren))
    knock_out(gm, pip)
    assert not pip.roll.is_open and wren.roll.is_open
    gm.undo()
    assert pip.roll.is_open


def test_a_leader_who_is_taken_out_is_not_asked_to_roll(gm, pip, wren, planned):
    knock_out(gm, pip)
    assert not pip.roll.is_open and "I will lead" in wren.sees()
    assert "I will" not in lines(pip)


def test_fainting_is_shown_until_the_party_moves_on(gm):
    pip = gm.seat_child("Pip", in_heavy_armour(adventurer()))
    done(gm.march(10))
    seen = gm.table.number
    done(pip.tap("halt", pip.key, gm.clock.turn, faint="yes"))
    assert "Flop! Pip faints" in text_of(pip.since(seen)) and "Flop! Pip faints" in gm.sees()
    done(gm.act("gm-halt", gm.clock.turn))
    assert "Flop!" not in pip.sees()


@pytest.mark.parametrize(
    ("faces", "line"),
    [
        ((HIT, HIT, HIT, DULL), "The plan works!"),
        ((HIT, DULL, DULL, DULL), "The party comes through, but not as planned."),
    ],
)
def test_an_obstacles_line_in_the_log_is_a_sentence(gm, pip, planned, dice, faces, line):
    throw(dice, pip, *faces)
    done(pip.answer("keep"))
    assert line in [text_of(each.wording.sentence) for each in gm.log()]
    assert f"Pip {line}" not in pip.sees()
