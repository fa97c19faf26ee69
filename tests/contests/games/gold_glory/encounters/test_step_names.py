"""Undo says which step of an obstacle, a fight or a march it takes back, and whose it was."""

import pytest

from tests.contests.games.gold_glory.encounters.kit import (
    DULL,
    HIT,
    Host,
    act,
    done,
    in_heavy_armour,
    ready,
    say,
    throw,
)
from tests.contests.games.gold_glory.kit import adventurer
from tests.kit import text_of


@pytest.fixture
def gm(db, dice):
    return Host()


def is_undone_as(gm, name, tap):
    """The tap is one step with this name. It is then made again, so that play goes on."""
    before = gm.everything()
    done(tap())
    gm.undo()
    assert text_of(gm.log()[-1].wording.sentence) == f"Undo: {name} was taken back."
    assert gm.everything() == before
    done(tap())


def test_the_steps_of_an_obstacle(gm, pip, wren, dice):
    planning = [
        ("meeting Goblin ×3", lambda: gm.send("obstacle", goblin=3)),
        ("the choice of “Rout”", lambda: say(wren, "approach", approach="extermination")),
        ("Wren’s help", lambda: say(wren, "help-out")),
        ("Wren stepping back", lambda: say(wren, "step-back")),
        ("Pip taking the lead", lambda: say(pip, "lead")),
        ("Pip’s choice of skill", lambda: say(pip, "lead", skill="fight")),
        ("the new base", lambda: gm.rule("set-base", base=2)),
        ("Wren keeping Mana ready", lambda: say(wren, "offer", what="mana", way="declaration")),
        ("Wren putting away what was ready", lambda: say(wren, "withdraw-offer")),
        ("Pip using Spell scroll", lambda: say(pip, "offer", what="spell-scroll", way="intention")),
        ("the clever idea’s help", lambda: gm.rule("grant-idea", way="declaration")),
    ]
    for name, tap in planning:
        is_undone_as(gm, name, tap)
    throw(dice, pip, HIT, HIT, *[DULL] * 4)
    done(pip.answer("keep"))
    sharing = [
        ("the change to Pip’s share", lambda: say(pip, "share-loss", share=3)),
        ("sharing the loss", lambda: say(pip, "take-loss", shares="3 0")),
        ("putting the foes away", lambda: gm.rule("put-away-encounter")),
    ]
    for name, tap in sharing:
        is_undone_as(gm, name, tap)


def test_the_steps_of_a_fight(gm, pip, wren):
    gm.meet(ogre=1)
    steps = [
        ("the fight with Ogre", lambda: gm.rule("to-fight")),
        ("the arrival of Wolf", lambda: gm.send("more-foes", wolf=1)),
        ("Pip’s choice to attack", lambda: act(pip, "attack::0:")),
        ("Pip’s change of mind", lambda: pip.answer("think-again")),
        ("Pip’s choice to run away", lambda: act(pip, "flee:::")),
        ("Wren using Spell scroll", lambda: act(wren, "item:spell-scroll:0:")),
        ("skipping to the foes", lambda: gm.rule("end-turn", 1)),
        ("Wolf giving up", lambda: gm.rule("dismiss-foe", 1)),
        ("Ogre waiting", lambda: gm.attack(foe_0=None)),
        ("Pip’s help", lambda: act(pip, f"help:::{wren.seat.pk}")),
        ("Wren waiting", lambda: act(wren, "wait:::")),
        ("Ogre going for Pip", lambda: gm.attack(foe_0=pip)),
        ("calling off the foes", lambda: gm.rule("call-off")),
    ]
    for name, tap in steps:
        is_undone_as(gm, name, tap)


def test_the_steps_of_a_day(gm):
    pip = gm.seat_child("Pip", in_heavy_armour(adventurer("healing-potion")))
    wren = gm.seat_child("Wren", ready("wizard"))
    potion, both = f"item:healing-potion::{pip.seat.pk}", [pip.key, wren.key]
    steps = [
        ("exploring for 30 turns", lambda: gm.march(40)),
        ("Pip fainting", lambda: pip.tap("halt", pip.key, gm.clock.turn, faint="yes")),
        ("the party’s rest", lambda: gm.act("gm-halt", gm.clock.turn)),
        ("the harm to Wren", lambda: gm.send("harm", seats=[wren.key], amount=3)),
        ("the harm to Pip and Wren", lambda: gm.send("harm", seats=both, amount=3)),
        ("healing Pip and Wren", lambda: gm.send("heal", seats=both, amount=1)),
        (
            "Pip using Healing potion",
            lambda: pip.tap("aid", pip.key, pip.hero.version, deed=potion),
        ),
        (
            "Wren’s choice to cast a spell",
            lambda: wren.tap("aid", wren.key, wren.hero.version, deed=f"cast:big::{pip.seat.pk}"),
        ),
    ]
    for name, tap in steps:
        is_undone_as(gm, name, tap)
