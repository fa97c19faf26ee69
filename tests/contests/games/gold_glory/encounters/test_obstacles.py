import pytest

from contests.games.gold_glory.rolls.records import result_of
from tests.contests.games.gold_glory.encounters.kit import (
    DULL,
    HIT,
    done,
    lines,
    play_out,
    ready,
    refusal,
    say,
    sheet,
    throw,
)

pytestmark = pytest.mark.both_databases
MISS, SUCCESS = (HIT, HIT, DULL, DULL), (HIT, HIT, HIT, DULL)


def scrolls(child):
    return sheet(child).count("spell-scroll")


def test_the_worked_example(gm, pip, wren, dice):
    friends = [wren, gm.seat_child("Ash", ready("spy")), gm.seat_child("Bo", ready("knight"))]
    gm.meet(goblin=3)
    done(say(pip, "approach", approach="capture"))
    assert (gm.obstacle.base, gm.obstacle.need) == (2, 5)
    done(say(pip, "lead"))
    for friend in friends:
        done(say(friend, "help-out"))
    done(say(pip, "offer", what="spell-scroll", way="intention"))
    play_out(dice, pip, 4, 5, 3, 1, 6, 4, 2, 3, 1)
    result = result_of(pip.roll)
    assert (result.own, result.answer, result.verdict) == (4, 4, "Miss")
    assert "Share a loss of 6." in lines(wren)
    done(say(wren, "take-loss", shares="2 1 1 2"))
    assert [sheet(each).condition.endurance_lost for each in (pip, *friends)] == [2, 1, 1, 1]
    assert {sheet(each).glory for each in (pip, *friends)} == {0}
    assert [(each.title, each.good) for each in gm.endings()] == [("Goblin ×3", False)]


def test_intention_is_paid_at_once_and_gives_two_dice(gm, pip, wren, planned, dice):
    done(say(wren, "offer", what="mana", way="intention"))
    assert sheet(wren).mana == 7
    play_out(dice, pip, *SUCCESS, HIT, HIT)
    assert sheet(wren).mana == 7


@pytest.mark.parametrize(("faces", "left", "loss"), [(SUCCESS, 1, 3), (MISS, 0, 3)])
def test_a_declaration_is_paid_only_when_a_miss_is_kept(
    gm, pip, wren, planned, dice, faces, left, loss
):
    done(say(wren, "offer", what="spell-scroll", way="declaration"))
    throw(dice, pip, *faces)
    assert scrolls(wren) == 1
    done(pip.answer("keep"))
    assert (scrolls(wren), gm.obstacle.loss) == (left, loss)


def test_a_declaration_can_be_put_away_until_the_throw(gm, pip, wren, planned, dice):
    done(say(wren, "offer", what="mana", way="declaration"))
    done(say(wren, "withdraw-offer"))
    assert gm.obstacle.offers == ()
    done(say(wren, "offer", what="mana", way="declaration"))
    throw(dice, pip, *MISS)
    assert "have been rolled" in refusal(say(wren, "withdraw-offer"))


def test_hindsight_buys_a_die_that_joins_the_roll(gm, pip, wren, planned, dice):
    assert "not been rolled" in refusal(say(wren, "offer", what="mana", way="hindsight_die"))
    seen = gm.table.number
    throw(dice, pip, *MISS)
    assert "Use it after" in wren.since(seen)
    dice.next(HIT)
    done(say(wren, "offer", what="spell-scroll", way="hindsight_die"))
    assert scrolls(wren) == 0
    assert (pip.roll.faces, result_of(pip.roll).verdict) == ([*MISS, HIT], "Success")
    done(pip.answer("keep"))
    assert (gm.obstacle.aim_met, gm.obstacle.loss) == (True, 3)


def test_hindsight_softens_the_loss(gm, pip, wren, planned, dice):
    throw(dice, pip, *SUCCESS)
    done(say(wren, "offer", what="mana", way="hindsight_soften"))
    assert sheet(wren).mana == 7
    assert "as small as it can be" in refusal(gm.rule("grant-idea", way="hindsight_soften"))
    done(pip.answer("keep"))
    assert (gm.state.is_open, gm.endings()[0].good) == (False, True)


def test_a_real_extra_die_needs_the_gms_leave(gm, pip, wren, planned, dice):
    throw(dice, pip, *MISS)
    offer = {"what": "mana", "way": "hindsight_die", "face": 5}
    assert "wants the table to roll" in refusal(say(wren, "offer", **offer))
    gm.set_options(real_dice=True)
    done(say(wren, "offer", **offer))
    assert pip.roll.faces[-1] == 5


def test_a_hero_offers_one_thing_that_they_have(gm, pip, wren, planned):
    assert "need a rank in Magic" in refusal(say(pip, "offer", what="mana", way="intention"))
    assert "no gear called" in refusal(say(pip, "offer", what="idea", way="intention"))
    done(say(wren, "offer", what="mana", way="intention"))
    assert "just one thing" in refusal(say(wren, "offer", what="spell-scroll", way="intention"))


def test_a_clever_idea_costs_nobody_anything(gm, pip, wren, planned, dice):
    sheets = [pip.hero.data, wren.hero.data]
    done(gm.rule("grant-idea", way="intention"))
    throw(dice, pip, *MISS, DULL, DULL)
    assert [pip.hero.data, wren.hero.data] == sheets


def test_a_spell_ends_it_with_no_roll(gm, pip, wren, planned):
    assert "Wren: 2 Mana" in gm.sees()
    done(gm.rule("end-with-spell", wren.key, what="mana"))
    assert (sheet(wren).mana, pip.roll.is_open, sheet(pip).endurance) == (7, False, 18)
    assert gm.endings()[0].sentence == "A spell saves the day!"


def test_a_critical_invites_the_players_to_tell_it(gm, pip, wren, planned, dice):
    play_out(dice, pip, HIT, HIT, HIT, HIT)
    assert "Pip, you tell the story." in lines(wren)
    assert not gm.state.is_open


def test_a_failed_takedown_raises_the_alarm(gm, pip, wren, planned, dice):
    done(say(wren, "approach", approach="assassination"))
    assert pip.roll.terms["skill"] == "sneak"
    # Pip's specialization and move come ticked, because without them there is no chance.
    play_out(dice, pip, HIT, *[DULL] * 5)
    assert "The alarm is raised!" in lines(wren)


def test_the_split_can_be_changed_and_must_be_seen(gm, pip, wren, planned, dice):
    play_out(dice, pip, *MISS)
    done(say(pip, "share-loss", share=4))
    assert "have just changed" in refusal(say(wren, "take-loss", shares="3 3"))
    done(say(wren, "take-loss", shares="4 2"))
    assert (sheet(pip).endurance, sheet(wren).endurance) == (14, 12)


def test_nobody_is_taken_out_and_what_is_left_over_can_be_a_fight(gm, pip, dice):
    gm.meet(dragon=2)
    done(say(pip, "approach", approach="extermination"))
    play_out(dice, pip, DULL, DULL, DULL, DULL)
    done(say(pip, "take-loss", shares="18"))
    assert (sheet(pip).endurance, sheet(pip).taken_out) == (0, False)
    done(gm.rule("to-fight"))
    assert [foe.name for foe in gm.fight.foes] == ["Dragon", "Dragon"]


def test_the_leader_picks_a_skill_and_is_not_pushed_aside(gm, pip, wren, planned):
    done(say(pip, "approach", approach="dispersal"))
    done(say(pip, "lead", skill="talk"))
    assert (pip.roll.terms["skill"], pip.roll.terms["need"]) == ("talk", 2)
    assert "A friend is the leader" in refusal(say(wren, "lead"))
    done(gm.tap("lead", wren.key, gm.encounter))
    assert (pip.roll.is_open, wren.roll.terms["skill"]) == (False, "magic")


def test_a_roll_again_is_the_roll_that_counts(gm, pip, wren, dice):
    gm.meet(goblin=3)
    done(say(wren, "approach", approach="extermination"))
    done(say(wren, "lead"))
    throw(dice, wren, HIT, *[DULL] * 5)
    dice.next(DULL, HIT, HIT, *[DULL] * 4)
    done(say(pip, "offer", what="healing-potion", way="hindsight_die"))
    done(wren.answer("reroll"))
    done(wren.answer("keep"))
    assert (len(wren.roll.faces), gm.obstacle.roll.hits, gm.obstacle.loss) == (7, 3, 3)


def test_a_struck_bonus_changes_the_outcome(gm, pip, wren, dice):
    gm.meet(goblin=3)
    done(say(wren, "approach", approach="extermination"))
    done(say(wren, "lead"))
    throw(dice, wren, HIT, HIT, DULL, DULL, DULL, HIT)
    assert gm.obstacle.aim_met
    done(gm.act("strike", wren.key, wren.roll.pk, help="magic-kit"))
    done(wren.answer("keep"))
    assert (gm.obstacle.aim_met, gm.obstacle.loss) == (False, 6)


def test_hindsight_waits_for_a_child_who_counts_the_hits(gm, pip, wren, planned, dice):
    pip.tap("seat-adds-up", pip.key, adds_up="yes")
    throw(dice, pip, *MISS)
    assert pip.roll.state == "thrown"
    assert "loss" not in lines(wren) + lines(pip)
    assert "have been counted" in refusal(say(wren, "offer", what="mana", way="hindsight_die"))
    seen = gm.table.number
    done(pip.answer("answer", answer="2"))
    assert "Use it after" in wren.since(seen)


def test_a_correction_moves_the_base_and_keeps_the_dice(gm, pip, wren, planned, dice):
    throw(dice, pip, *MISS)
    about = f"seat={pip.key}&roll={pip.roll.pk}"
    done(gm.send("correct", query=about, need=2))
    assert (gm.obstacle.base, result_of(pip.roll).verdict) == (2, "Success")
    done(gm.rule("set-base", base=4))
    assert (pip.roll.terms["need"], result_of(pip.roll).verdict) == (4, "Miss")
    done(pip.answer("keep"))
    assert "Undo back to it" in refusal(gm.send("correct", query=about, need=1))


@pytest.mark.parametrize(
    ("faces", "line"), [(SUCCESS, "The plan works!"), (MISS, "The party comes through")]
)
def test_the_log_puts_no_name_before_how_the_plan_went(gm, pip, planned, dice, faces, line):
    play_out(dice, pip, *faces)
    log = pip.sees().split("What has happened")[1]
    assert line in log
    assert f"Pip {line}" not in log
