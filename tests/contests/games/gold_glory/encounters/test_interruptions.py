"""Every step can be repeated, undone, called off or finished by the GM."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.contests.games.gold_glory.encounters.kit import (
    DULL,
    HIT,
    act,
    done,
    in_heavy_armour,
    lines,
    play_out,
    ready,
    refusal,
    say,
    sheet,
    throw,
    title_of,
)
from tests.kit import text_of

BEATEN = "The foes win this time. The story goes on!"


def load(dice, *faces):
    """Replaces any faces that a stale tap left unthrown."""
    dice.waiting = list(faces)


def obstacle_steps(gm, pip, wren, dice):
    """Each step is one request, made with what the screen showed just before it."""
    yield lambda: gm.send("obstacle", goblin=3, once="first")
    yield lambda: say(wren, "approach", approach="capture")
    yield lambda: say(pip, "lead")
    yield lambda: say(wren, "help-out")
    yield lambda: gm.rule("set-base", base=2)
    yield lambda: gm.rule("grant-idea", way="intention")
    yield lambda: say(wren, "offer", what="mana", way="declaration")
    yield lambda: load(dice, *[HIT] * 4, *[DULL] * 3) or pip.answer("throw")
    yield lambda: load(dice, DULL) or say(pip, "offer", what="spell-scroll", way="hindsight_die")
    yield lambda: pip.answer("keep")
    yield lambda: say(pip, "share-loss", share=3)
    yield lambda: say(wren, "take-loss", shares="3 0")


def fight_steps(gm, pip, wren, dice):
    yield lambda: gm.send("obstacle", wolf=1, fight=True, once="first")
    yield lambda: say(wren, "act", 1, deed=f"help:::{pip.seat.pk}")
    yield lambda: say(pip, "act", 1, deed="attack::0:")
    yield lambda: load(dice, HIT, *[DULL] * 4) or pip.answer("throw")
    yield lambda: gm.rule("aim", 1, foe_0=pip.seat.pk)
    yield lambda: load(dice, DULL, DULL, DULL) or pip.answer("throw")
    yield lambda: say(pip, "act", 2, deed=f"item:healing-potion::{pip.seat.pk}")
    yield lambda: say(wren, "act", 2, deed="item:spell-scroll:0:")


def march_steps(gm, pip, wren, dice):
    ada = gm.seat_child("Ada", in_heavy_armour(ready("healer")))
    yield lambda: gm.act("march", 0, turns=10)
    yield lambda: ada.tap("halt", ada.key, 8, faint="yes")
    yield lambda: gm.act("march", 9, turns=2)
    yield lambda: gm.act("gm-halt", 10)


@pytest.fixture
def steps(request, gm, pip, wren, dice):
    return list(request.param(gm, pip, wren, dice))


every_kind = pytest.mark.parametrize(
    "steps", [obstacle_steps, fight_steps, march_steps], indirect=True
)


@every_kind
def test_a_second_tap_changes_nothing(gm, steps):
    for step in steps:
        before = gm.everything()
        done(step())
        after, number = gm.everything(), gm.table.number
        assert after != before
        done(step())
        assert (gm.everything(), gm.table.number) == (after, number)
    assert not gm.state.is_open


@every_kind
def test_undo_takes_back_one_step_at_a_time(gm, steps):
    history = []
    for step in steps:
        history.append(gm.everything())
        done(step())
    for before in reversed(history):
        assert gm.undo().status_code == 200
        assert gm.everything() == before
    assert gm.endings() == []


HALF_DONE = [(obstacle_steps, count) for count in range(1, 12)]
HALF_DONE += [(fight_steps, count) for count in range(1, 8)]


@pytest.mark.parametrize(("steps", "count"), HALF_DONE, indirect=["steps"])
def test_the_gm_can_call_off_any_step(gm, pip, wren, steps, count):
    for step in steps[:count]:
        done(step())
    assert "Call it off" in gm.sees()
    done(gm.rule("call-off"))
    sheets = [pip.hero.data, wren.hero.data]
    assert steps[count]().status_code in (204, 422)
    assert [pip.hero.data, wren.hero.data] == sheets
    assert not (gm.state.is_open or (pip.roll and pip.roll.is_open))
    assert len(gm.endings()) == 1


def test_the_gm_can_finish_an_obstacle_alone(gm, pip, wren):
    gm.meet(goblin=3)
    done(gm.rule("gm-approach", approach="extermination"))
    done(gm.tap("lead", pip.key, gm.encounter))
    faces = {f"die_{place}": face for place, face in enumerate((6, 6, 6, 1), start=1)}
    done(gm.tap("real-dice", pip.key, pip.roll.pk, **faces))
    done(gm.tap("keep", pip.key, pip.roll.pk))
    done(gm.rule("gm-take-loss", shares="2 1"))
    assert gm.endings()[0].verdict == "Won"


def test_the_gm_can_finish_a_fight_alone(gm, pip, dice):
    gm.meet(rat=1, fight=True)
    done(gm.tap("act", pip.key, gm.encounter, 1, deed="attack::0:"))
    dice.next(HIT, HIT, DULL, DULL)
    done(gm.tap("throw", pip.key, pip.roll.pk))
    done(gm.tap("keep", pip.key, pip.roll.pk))
    assert gm.endings()[0].verdict == "Won"


def test_cancelling_the_leaders_roll_frees_the_lead(gm, pip, wren, planned):
    done(gm.act("cancel", pip.key, pip.roll.pk))
    assert (gm.obstacle.leader, pip.roll.is_open) == (None, False)
    assert "I will lead" in lines(wren)
    done(say(pip, "lead"))
    assert pip.roll.is_open


def test_cancelling_a_defence_gives_the_foe_back_to_the_gm(gm, pip):
    gm.meet(rat=1, ambush="foes")
    done(gm.attack(foe_0=pip))
    done(gm.act("cancel", pip.key, pip.roll.pk))
    assert (gm.fight.foes_to_aim, pip.roll.is_open) == ((0,), False)


def test_a_leaders_roll_waits_for_a_plain_one_which_counts_for_nothing(gm, pip, wren, dice):
    gm.meet(goblin=3)
    done(gm.call(pip))
    done(say(wren, "approach", approach="extermination"))
    done(gm.tap("lead", pip.key, gm.encounter))
    play_out(dice, pip, HIT, HIT, HIT)
    assert (gm.obstacle.stage, title_of(pip.roll), pip.roll.state) == ("planning", "Rout", "called")


def test_a_plain_call_never_replaces_a_blow_or_counts_it_twice(gm, pip, wren, brawl, dice):
    done(act(pip, "attack::2:"))
    blow = pip.roll.pk
    assert "middle of another roll" in refusal(gm.call(pip))
    throw(dice, pip, HIT, HIT, DULL, DULL)
    done(gm.call(pip))
    done(pip.tap("keep", pip.key, blow))
    play_out(dice, pip, HIT, HIT, HIT)
    assert gm.fight.endurance == (3, 3, 10)


def test_a_defence_waits_for_a_plain_roll(gm, pip, dice):
    gm.meet(rat=1, ambush="foes")
    done(gm.call(pip))
    done(gm.attack(foe_0=pip))
    play_out(dice, pip, HIT, HIT, HIT)
    assert title_of(pip.roll) == "Defend against Giant rat"


def test_a_friend_takes_over_from_a_leader_who_leaves(gm, pip, wren, planned):
    done(gm.act("remove", pip.key))
    done(say(wren, "lead"))
    assert title_of(wren.roll) == "Rout"


def test_a_leader_who_leaves_after_the_throw_leaves_the_loss(gm, pip, wren, planned, dice):
    throw(dice, pip, HIT, HIT, HIT, DULL)
    done(gm.act("remove", pip.key))
    done(say(wren, "take-loss", shares="3"))
    assert sheet(wren).endurance == 11


def test_the_turn_passes_when_the_last_hero_to_act_leaves(gm, pip, wren, brawl):
    done(act(wren, "wait:::"))
    done(act(pip, "attack::0:"))
    done(gm.act("remove", pip.key))
    assert gm.fight.foes_to_aim == (0, 1, 2)


def test_a_foe_needs_a_new_target_when_its_own_leaves(gm, pip, wren):
    gm.meet(rat=1, ambush="foes")
    done(gm.attack(foe_0=pip))
    done(gm.act("remove", pip.key))
    done(gm.attack(foe_0=wren))
    assert wren.roll.is_open


def last_lines(gm):
    return [text_of(each.wording.sentence) for each in gm.log()][-2:]


@pytest.mark.parametrize("by_gm", [False, True])
def test_harm_that_ends_a_fight_logs_the_ending_at_once(gm, pip, by_gm):
    gm.meet(rat=1, fight=True)
    pip.do("harm", amount=99)
    before = gm.everything()
    gm.send("harm", seats=[pip.key], amount=1) if by_gm else pip.do("harm", amount=1)
    assert last_lines(gm) == ["Pip was taken out", BEATEN]
    gm.undo()
    assert (gm.everything(), gm.endings()) == (before, [])
    pip.do("harm", amount=1)
    done(gm.rule("put-away-encounter"))
    assert [each.verdict for each in gm.endings()] == ["Lost"]


def test_the_last_hero_standing_ends_a_fight_by_leaving(gm, pip, wren, brawl):
    pip.do("harm", amount=99), pip.do("harm", amount=1)
    wren.post("seat-leave", wren.key)
    assert last_lines(gm) == ["Wren left the table", BEATEN]
    gm.undo()
    assert (gm.fight.is_open, gm.endings()) == (True, [])


def test_dice_that_were_called_off_never_count_for_the_next_foes(gm, pip, wren, planned, dice):
    throw(dice, pip, HIT, HIT, HIT, HIT)
    done(gm.rule("call-off"))
    gm.meet(wolf=1)
    done(pip.answer("keep"))
    assert (gm.obstacle.stage, pip.roll.is_open) == ("planning", False)


def test_a_plain_roll_never_looks_for_an_encounter(gm, pip, wren):
    seen = gm.table.number
    with CaptureQueriesContext(connection) as queries:
        done(gm.call(pip))
        done(pip.answer("throw"))
        done(pip.answer("keep"))
        assert "Success" in wren.since(seen) or "Miss" in wren.since(seen)
    assert not [each for each in queries if "contests_encounter" in each["sql"]]


def test_a_bigger_party_costs_a_fight_no_more_queries(gm, pip, wren, brawl):
    def cost():
        with CaptureQueriesContext(connection) as queries:
            done(act(pip, "attack::0:"))
            for page in (gm.page, wren.page):
                page()
            done(pip.answer("think-again"))
        return len(queries)

    cost()
    few = cost()
    for number in range(6):
        gm.seat_child(f"Friend {number}")
    assert cost() == few
