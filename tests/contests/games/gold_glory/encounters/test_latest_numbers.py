"""Foes at a new table, at an older one, and at one that takes the new numbers in mid-play."""

import pytest

from characters.rules.gold_glory import shop
from contests.models import Encounter
from tests.contests.games.gold_glory.encounters.kit import (
    DULL,
    HIT,
    Host,
    act,
    done,
    in_heavy_armour,
    lines,
    ready,
    refusal,
    say,
    sheet,
    throw,
    title_of,
)
from tests.contests.games.gold_glory.kit import adventurer
from tests.kit import text_of
from tests.pages import buttons_on, parse


@pytest.fixture
def older(gm):
    """The shared `gm` plays by the first numbers."""
    return gm


@pytest.fixture
def new(db, dice):
    return Host()


def seat(gm, *keys):
    return [gm.seat_child(key.title(), ready(key)) for key in keys]


def first_button(child):
    buttons = buttons_on(parse(child.page().text))
    return next(each for each in buttons if "/encounters/" in each.address)


def roll(dice, child, *faces):
    throw(dice, child, *faces)
    if child.roll.is_open:
        done(child.answer("keep"))


def test_a_foes_endurance_is_fixed_by_the_party_that_starts_the_fight(new):
    seat(new, "knight", "wizard")
    assert "Ogre: Endurance 16" in text_of(
        new.act("dialog-preview", "obstacle", ogre=1, fight=True)
    )
    new.meet(ogre=1, fight=True)
    (late,) = seat(new, "spy")
    done(new.send("more-foes", wolf=1))
    assert new.fight.endurance == (16, 8)
    assert "16 of 16" in late.sees() and "Wolf: Endurance 8" in new.sees()


def test_the_dragon_is_hard_to_scare_and_its_fight_fits_the_party(new):
    seat(new, "knight", "wizard", "spy", "bard")
    new.meet(dragon=1)
    assert new.obstacle.base == 6
    done(new.rule("to-fight"))
    assert new.fight.endurance == (36,)


def test_a_fight_ends_by_the_numbers_that_it_began_with(older):
    wizard, _knight = seat(older, "wizard", "knight")
    older.meet(wolf=1, fight=True)
    older.set_options(new_numbers=True)
    done(older.send("more-foes", wolf=1))
    assert older.fight.endurance == (6, 6)
    assert "Talk a foe round" not in wizard.sees()
    assert "Pick again" in refusal(act(wizard, "attack:spark:0:"))
    done(older.rule("call-off"))
    older.meet(wolf=1, fight=True)
    assert older.fight.endurance == (8,) and "Talk a foe round" in wizard.sees()


def test_the_wizards_big_button_is_a_spark(new, dice):
    (wizard,) = seat(new, "wizard")
    new.meet(ogre=1, fight=True)
    assert first_button(wizard).data["deed"] == ["attack:spark:0:"]
    assert "Magic spark · Very likely" in wizard.sees()
    done(act(wizard, "attack:spark:0:"))
    roll(dice, wizard, HIT, HIT, HIT, DULL, DULL, DULL)
    assert (new.fight.endurance, sheet(wizard).mana) == ((9,), 9)


def test_an_attack_that_cannot_hit_is_not_the_big_button(older):
    (wizard,) = seat(older, "wizard")
    older.meet(ogre=1, fight=True)
    assert first_button(wizard).data["deed"] == ["cast:mighty:0:"]
    assert "Big swing · No chance" in wizard.sees()


def test_a_foe_is_stalled_and_then_talked_out_of_the_fight(new, dice):
    bard, knight = seat(new, "bard", "knight")
    new.meet(wolf=1, fight=True)
    assert "Stall Wolf" in bard.sees()
    done(act(bard, "talk::0:"))
    assert title_of(bard.roll) == "Talk to Wolf"
    roll(dice, bard, HIT, HIT, *[DULL] * 4)
    assert "Thinking" in knight.sees()
    done(act(knight, "attack::0:"))
    roll(dice, knight, HIT, *[DULL] * 4)
    assert (new.fight.round, new.fight.endurance) == (2, (4,))
    assert "Wolf is still thinking" in lines(bard) and "Send Wolf home" in bard.sees()
    done(act(bard, "talk::0:"))
    roll(dice, bard, HIT, HIT, *[DULL] * 4)
    assert new.fight.ending == "won"


@pytest.mark.parametrize("table", ["new", "older"])
def test_a_weapon_changes_only_on_its_heros_turn_before_acting(request, table):
    gm = request.getfixturevalue(table)
    pip = gm.seat_child("Pip", shop.buy(adventurer("light-weapon"), "heavy-weapon"))
    seat(gm, "knight")
    gm.meet(ogre=1, fight=True)
    pip.do("equip", item="heavy-weapon")
    assert sheet(pip).weapon.key == "heavy-weapon"
    done(act(pip, "wait:::"))
    answers = [pip.do("equip", item="light-weapon"), pip.do("unequip", item="heavy-weapon")]
    assert sheet(pip).weapon.key == ("heavy-weapon" if table == "new" else "light-weapon")
    assert all("on your turn" in text_of(each) for each in answers) == (table == "new")


@pytest.mark.parametrize(("table", "tokens"), [("new", 2), ("older", 6)])
def test_heavy_armour_tires_at_the_tables_own_rate(request, table, tokens):
    gm = request.getfixturevalue(table)
    pip = gm.seat_child("Pip", in_heavy_armour(adventurer()))
    done(gm.march(6))
    assert sheet(pip).condition.tokens == tokens


def test_a_declaration_spares_the_party_the_loss_of_a_miss(new, dice):
    knight, wizard = seat(new, "knight", "wizard")
    new.meet(goblin=3)
    done(say(knight, "approach", approach="extermination"))
    done(say(wizard, "offer", what="mana", way="declaration"))
    done(say(knight, "lead"))
    roll(dice, knight, HIT, *[DULL] * 4)
    assert (new.obstacle.stage, new.obstacle.loss, sheet(wizard).mana) == ("done", 0, 7)


def test_the_best_hero_is_asked_to_lead_and_the_others_to_help(new):
    healer, knight = seat(new, "healer", "knight")
    new.meet(goblin=3)
    done(say(healer, "approach", approach="extermination"))
    assert (first_button(healer).route, first_button(knight).route) == ("help-out", "lead")
    assert "Knight has the best chance, with Fight: 50%" in new.sees()
    done(say(healer, "lead"))
    assert "As it stands, with Magic: 12%" in new.sees()


def test_the_way_in_that_suits_the_party_comes_first(new):
    (spy,) = seat(new, "spy")
    new.meet(goblin=3)
    assert first_button(spy).data["approach"] == ["assassination"]


def test_the_odds_of_a_plan_follow_what_the_leader_has_ticked(new):
    (knight,) = seat(new, "knight")
    new.meet(goblin=2)
    done(say(knight, "approach", approach="extermination"))
    knight.answer("pick", help="specialization-0")
    assert "As it stands, with Fight: 66%" in new.sees() and "(66%)" in knight.sees()


def test_a_plan_that_cannot_work_says_so_to_all_before_the_throw(new):
    healer, bard = seat(new, "healer", "bard")
    new.meet(dragon=1)
    done(say(healer, "approach", approach="capture"))
    assert all("too few dice" in each.sees() for each in (new, healer, bard))
    done(say(healer, "lead"))
    assert all("too few dice" in each.sees() for each in (new, healer, bard))


def accept_idea(gm, child):
    child.tap("seat-idea", child.key, what="craft", words="Drop the net")
    answers = {"seats": [child.key], "skill": "craft", "need": 1, "quoted": "Drop the net"}
    done(gm.send("call", query=f"seat={child.key}&idea=yes", **answers))


def test_the_roll_for_an_idea_uses_the_heros_turn_and_the_fight_goes_on(new, dice):
    knight, wizard = seat(new, "knight", "wizard")
    new.meet(wolf=2, fight=True)
    assert "Your GM says what to roll" in knight.sees()
    done(act(wizard, "wait:::"))
    accept_idea(new, knight)
    roll(dice, knight, HIT, *[DULL] * 3)
    assert new.fight.turn == "foes" and "Say what comes of the idea" in new.sees()
    new.undo()
    assert new.fight.turn == "heroes" and knight.roll.is_open
    roll(dice, knight, HIT, *[DULL] * 3)
    done(new.rule("dismiss-foe", 0))
    done(new.attack(foe_1=knight))
    assert title_of(knight.roll) == "Defend against Wolf 2"


def test_a_plain_call_or_an_idea_out_of_its_round_takes_no_turn(new, dice):
    knight, _wizard = seat(new, "knight", "wizard")
    new.meet(wolf=1, fight=True)
    done(new.call(knight, skill="craft"))
    roll(dice, knight, *[DULL] * 4)
    assert not new.fight.acted
    accept_idea(new, knight)
    done(new.rule("end-turn", 1))
    done(new.attack(foe_0=None))
    roll(dice, knight, *[DULL] * 4)
    assert (new.fight.round, new.fight.acted) == (2, ())


def test_a_fight_of_the_first_release_is_not_rewritten_by_a_change_beside_it(older):
    seat(older, "knight")
    older.meet(wolf=1, fight=True)
    encounter = Encounter.objects.get()
    for added in ("stalled", "heroes", "balance"):
        del encounter.state["fight"][added]
    encounter.save()
    seat(older, "wizard")
    assert Encounter.objects.get().state == encounter.state
