import pytest

from characters.rules.gold_glory import day
from tests.contests.games.gold_glory.encounters.kit import (
    DULL,
    HIT,
    done,
    in_heavy_armour,
    lines,
    play_out,
    ready,
    refusal,
    sheet,
)
from tests.contests.games.gold_glory.kit import adventurer
from tests.kit import text_of


@pytest.fixture
def ada(gm):
    """Grit 3, in heavy armour."""
    return gm.seat_child("Ada", in_heavy_armour(ready("healer")))


@pytest.fixture
def hurt(gm):
    return gm.seat_child("Bo", day.wear_down(adventurer(), 10))


def weight(child):
    now = sheet(child)
    return now.condition.tokens, now.endurance, now.max_endurance


def aid(child, deed):
    return child.tap("aid", child.key, child.hero.version, deed=deed)


@pytest.mark.parametrize(("choice", "after"), [("rest", (0, 6, 14)), ("faint", (7, 6, 7))])
def test_the_worked_example(gm, ada, choice, after):
    seen = gm.table.number
    done(gm.march(7))
    assert weight(ada) == (7, 7, 7)
    assert "7/7 Endurance" in text_of(ada.since(seen).replace("<template", "<div"))
    assert "What will you do?" not in lines(ada)
    done(gm.march(1))
    assert "Your armour is so heavy! What will you do?" in lines(ada)
    done(ada.tap("halt", ada.key, 8, **{choice: "yes"}))
    assert (weight(ada), gm.clock.turn) == (after, 9)


def test_a_long_march_stops_asks_and_goes_on(gm, ada, pip):
    done(gm.march(12))
    assert (gm.clock.turn, gm.clock.turns_left) == (8, 4)
    assert "Ada must rest or faint." in lines(pip)
    assert "Rest or faint first" in refusal(gm.march(1))
    assert "Only a hero who is too tired" in refusal(pip.tap("halt", pip.key, 8, faint="yes"))
    done(gm.act("gm-halt", 8))
    assert "March on: 4 turns" in gm.sees()


@pytest.mark.parametrize("turns", [0, 145, "lots"])
def test_a_march_has_limits(gm, ada, turns):
    assert "Turns" in refusal(gm.march(turns))


def test_the_clock_waits_for_a_fight(gm, ada):
    done(gm.march(2))
    gm.meet(rat=1, fight=True)
    assert "The clock waits" in refusal(gm.march(1))
    assert "The clock waits" in refusal(gm.act("gm-halt", 2))
    done(gm.rule("call-off"))
    done(gm.march(1))
    assert (weight(ada)[0], gm.state.foes) == (3, ())


def test_with_fatigue_off_nobody_is_asked_and_the_tokens_go(gm, ada):
    done(gm.march(8))
    gm.set_options(fatigue=False)
    assert "must rest or faint" not in lines(ada)
    done(gm.march(20))
    assert (weight(ada), gm.clock.turn) == ((0, 6, 14), 28)


def test_a_friend_is_tended_with_an_ordinary_roll_once_a_day(gm, ada, hurt, dice):
    assert "Tend a friend" in text_of(ada.get("aid-cards", ada.key))
    tend = f"tend:::{hurt.seat.pk}"
    done(aid(ada, tend))
    play_out(dice, ada, HIT, HIT, *[DULL] * 5)
    assert sheet(hurt).endurance == 10
    assert "cannot do that now" in refusal(aid(ada, tend))


def test_a_spell_heals_a_friend(gm, ada, hurt, dice):
    done(aid(ada, f"cast:big::{hurt.seat.pk}"))
    play_out(dice, ada, HIT, HIT, DULL)
    assert (sheet(hurt).endurance, sheet(ada).mana) == (14, 5)


def test_two_taps_use_one_potion(gm, hurt):
    pip = gm.seat_child("Pip", adventurer("healing-potion", "healing-potion"))
    version, potion = pip.hero.version, f"item:healing-potion::{hurt.seat.pk}"
    for _tap in range(2):
        done(pip.tap("aid", pip.key, version, deed=potion))
    assert (sheet(hurt).endurance, sheet(pip).count("healing-potion")) == (12, 1)


def test_a_fight_interrupts_tending(gm, ada, hurt):
    done(aid(ada, f"tend:::{hurt.seat.pk}"))
    gm.meet(rat=1, fight=True)
    assert not ada.roll.is_open
    assert "on your turn" in refusal(aid(ada, f"tend:::{hurt.seat.pk}"))
