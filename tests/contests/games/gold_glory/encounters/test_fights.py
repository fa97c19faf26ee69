import pytest

from characters.rules.gold_glory import day
from tests.contests.games.gold_glory.encounters.kit import (
    DULL,
    HIT,
    act,
    counting,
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
from tests.contests.games.gold_glory.kit import adventurer
from tests.kit import text_of

pytestmark = pytest.mark.both_databases
WAIT = "wait:::"


def to_the_foes(gm):
    done(gm.rule("end-turn", gm.fight.round))


def test_an_attack_deals_the_weapons_damage_and_spare_hits(gm, pip, wren, brawl, dice):
    assert "Attack Ogre" in lines(pip)
    done(act(pip, "attack::2:"))
    assert (title_of(pip.roll), pip.roll.terms["need"]) == ("Attack Ogre", 2)
    throw(dice, pip, HIT, HIT, HIT, DULL)
    assert "Pip hits Ogre for 3." in lines(pip)
    assert "Ogre Endurance 9 of 12" in text_of(gm.get("big-screen", gm.key))
    assert "Your turn!" not in lines(pip)


def test_one_tap_sends_the_foes_and_each_defence_follows_the_last(gm, pip, wren, brawl, dice):
    to_the_foes(gm)
    page = gm.page().content.decode()
    assert [page.count(f'value="{each.seat.pk}" selected') for each in (pip, wren)] == [2, 1]
    done(gm.attack(foe_0=pip, foe_1=None, foe_2=pip))
    assert title_of(pip.roll) == "Defend against Goblin 1"
    play_out(dice, pip, HIT, DULL, DULL)
    assert (title_of(pip.roll), sheet(pip).endurance) == ("Defend against Ogre", 18)
    play_out(dice, pip, HIT, DULL, DULL)
    assert (sheet(pip).endurance, gm.fight.round, gm.fight.turn) == (13, 2, "heroes")


def test_a_heavy_weapon_and_armour_apply_by_themselves(gm, dice):
    knight = gm.seat_child("Bo", ready("knight"))
    gm.meet(ogre=1, ambush="foes")
    done(gm.attack(foe_0=knight))
    assert knight.roll.terms["need"] == 3
    play_out(dice, knight, HIT, HIT, DULL)
    assert sheet(knight).endurance == 16 - (5 - 1)


def test_a_spell_costs_its_mana_even_on_a_miss(gm, pip, wren, brawl, dice):
    done(act(wren, "cast:big:2:"))
    assert sheet(wren).mana == 9
    play_out(dice, wren, HIT, *[DULL] * 5)
    assert (sheet(wren).mana, gm.fight.endurance[2]) == (7, 12)


def test_a_scroll_needs_no_roll(gm, pip, wren, brawl):
    done(act(pip, "item:spell-scroll:2:"))
    assert (sheet(pip).count("spell-scroll"), gm.fight.endurance[2], pip.roll) == (0, 6, None)


def test_help_joins_a_roll_that_is_already_called(gm, pip, wren, brawl, dice):
    done(act(pip, "attack::2:"))
    done(act(wren, f"help:::{pip.seat.pk}"))
    play_out(dice, pip, DULL, DULL, DULL, HIT, HIT)
    assert (gm.fight.endurance[2], gm.fight.helped) == (10, ())


def test_help_that_comes_after_the_throw_waits_for_the_next_roll(gm, pip, wren, brawl, dice):
    done(act(pip, "attack::2:"))
    throw(dice, pip, DULL, DULL, HIT, HIT)
    done(act(wren, f"help:::{pip.seat.pk}"))
    done(pip.answer("keep"))
    assert gm.fight.helped == (pip.seat.pk,)


def test_fleeing_ends_the_fight_when_all_are_away(gm, pip, dice):
    spy = gm.seat_child("Ash", ready("spy"))
    gm.meet(dragon=1, fight=True)
    done(act(spy, "item:smoke-bomb::"))
    assert "You got away!" in lines(spy)
    done(act(pip, "flee:::"))
    play_out(dice, pip, HIT, HIT, DULL, DULL)
    assert [each.sentence for each in gm.endings()] == ["The fight is over. Time to run!"]


def test_endurance_0_and_taken_out_are_different(gm, dice):
    pip = gm.seat_child("Pip", day.wear_down(adventurer(), 18))
    healer = gm.seat_child("Wren", ready("healer"))
    gm.meet(rat=1, ambush="foes")
    assert "Pip At 0, still standing" in lines(healer)
    done(gm.attack(foe_0=pip))
    play_out(dice, pip, DULL, DULL, DULL)
    assert "Pip Taken out" in lines(healer)
    assert "You are taken out." in lines(pip)
    done(act(healer, f"move:patch-up::{pip.seat.pk}"))
    assert (sheet(pip).endurance, "Your turn!" in lines(pip)) == (4, True)


def test_a_win_gives_no_glory_and_frees_the_sheet(gm, pip, dice):
    gm.meet(rat=1, fight=True)
    assert "You are in a fight!" in refusal(pip.do("use-item", item="spell-scroll"))
    done(act(pip, "attack::0:"))
    play_out(dice, pip, HIT, HIT, DULL, DULL)
    assert (gm.endings()[0].verdict, sheet(pip).glory) == ("Won", 0)
    pip.do("use-item", item="spell-scroll")
    assert not sheet(pip).count("spell-scroll")
    done(gm.rule("put-away-encounter"))
    assert "The party wins" not in lines(pip)


def test_heavy_armour_drains_and_cannot_be_changed(gm):
    pip = gm.seat_child("Pip", in_heavy_armour(ready("wizard")))
    gm.meet(rat=1, fight=True)
    assert "cannot change armour" in refusal(pip.do("unequip", item="heavy-armour"))
    for _round in range(2):
        done(act(pip, WAIT))
        done(gm.attack(foe_0=None))
    assert (sheet(pip).endurance, sheet(pip).condition.tokens) == (13, 0)


def test_a_blow_goes_on_to_a_foe_of_the_same_kind(gm, pip, wren, brawl, dice):
    done(act(counting(pip), "attack::0:"))
    throw(dice, pip, HIT, DULL, DULL, DULL)
    done(act(wren, "item:spell-scroll:0:"))
    done(pip.answer("reveal"))
    assert (title_of(pip.roll), gm.fight.endurance) == ("Attack Goblin 2", (0, 1, 12))


def test_a_hero_whose_foe_has_gone_picks_again(gm, pip, wren, brawl, dice):
    done(act(pip, "attack::2:"))
    done(gm.rule("dismiss-foe", 2))
    assert (gm.fight.endurance, gm.fight.acted) == ((3, 3, 0), ())
    assert "Pick again" in refusal(act(pip, "attack::2:"))


def test_a_hero_may_think_again_but_not_about_defending(gm, pip, wren, brawl):
    done(act(pip, "flee:::"))
    done(pip.answer("think-again"))
    assert "Your turn!" in lines(pip)
    to_the_foes(gm)
    done(gm.attack(foe_0=pip))
    assert "Only your GM" in refusal(pip.answer("think-again"))


def test_a_correction_holds_while_the_fight_goes_on(gm, pip, wren, brawl, dice):
    done(act(pip, "attack::2:"))
    done(gm.send("correct", query=f"seat={pip.key}&roll={pip.roll.pk}", need=1))
    done(act(wren, WAIT))
    play_out(dice, pip, HIT, DULL, DULL, DULL)
    assert gm.fight.endurance[2] == 10


def test_the_gm_changes_a_target_and_brings_more_foes(gm, pip, wren, brawl):
    to_the_foes(gm)
    done(gm.attack(foe_2=pip))
    done(gm.attack(foe_2=wren))
    assert (pip.roll.is_open, title_of(wren.roll)) == (False, "Defend against Ogre")
    done(gm.send("more-foes", wolf=1))
    assert gm.fight.endurance == (3, 3, 12, 6)


def test_an_obstacle_becomes_a_fight_with_its_foes(gm, pip, wren, planned, dice):
    throw(dice, pip, HIT, HIT, HIT, HIT)
    done(gm.rule("to-fight"))
    assert (gm.fight.endurance, pip.roll.is_open) == ((3, 3, 3), False)
    done(say(wren, "help-out"))
    assert "Attack Goblin 1" in lines(pip)


def test_no_event_holds_a_heros_name(gm, pip, wren, brawl, dice):
    done(act(wren, f"help:::{pip.seat.pk}"))
    to_the_foes(gm)
    done(gm.attack(foe_0=pip))
    stored = str(list(gm.table.events.values_list("line", "changes")))
    assert "Pip" not in stored
    assert "Wren" not in stored
    assert "Pip must defend against Goblin 1!" in wren.sees()
