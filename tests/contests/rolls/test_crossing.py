"""One person's tap arrives in the middle of another's roll."""

import pytest

from tests.contests.games.gold_glory.encounters.kit import (
    DULL,
    HIT,
    Host,
    act,
    counting,
    done,
    ready,
    say,
)
from tests.kit import HTMX, text_of
from tests.pages import parse

pytestmark = pytest.mark.both_databases


@pytest.fixture
def knights(db, dice):
    gm = Host()
    return gm, gm.seat_child("Pip", ready("knight")), gm.seat_child("Wren", ready("knight"))


def land(dice, child, face):
    dice.waiting = [face] * 12
    done(child.answer("throw"))


def test_a_blow_being_counted_is_shown_though_a_friend_fells_its_foe(knights, dice):
    gm, pip, wren = knights
    gm.meet(rat=1, ogre=1, fight=True)
    for child in (counting(pip), wren):
        done(act(child, "attack::0:"))
        land(dice, child, HIT)
    ogre = gm.fight.endurance[1]
    done(pip.answer("reveal"))
    assert "Pip rolled" in wren.sees() and gm.fight.endurance[1] == ogre
    done(act(pip, "attack::1:"))


def test_correct_reaches_the_first_of_two_defences(knights, dice):
    gm, pip, _wren = knights
    gm.meet(goblin=2, ambush="foes", fight=True)
    done(gm.attack(foe_0=pip, foe_1=pip))
    whole = pip.hero.gold.endurance
    done(gm.send("correct", f"seat={pip.key}&roll={pip.roll.pk}", need=8))
    land(dice, pip, HIT)
    assert pip.hero.gold.endurance < whole
    dialog = gm.get("dialog", gm.key, "correct", seat=pip.key, roll=pip.roll.pk)
    links = parse(dialog.text).iter("a")
    earlier = next(each.get("href") for each in links if each.text == "Correct the one before")
    done(gm.client.post(earlier, {"need": 1}, headers=HTMX))
    assert pip.hero.gold.endurance == whole and pip.roll.state == "called"


def test_correcting_an_exchange_leaves_the_next_childs_ticks(gm, pip, wren, dice):
    gm.set_options(complications=False)
    gm.call(pip, wren, kind="extended", difficulty=8)
    land(dice, pip, 3)
    wren.answer("pick", help=["company-together"])
    done(gm.send("correct", f"seat={pip.key}&roll={pip.roll.pk}", difficulty=9))
    assert wren.roll.picks["helps"] == ["company-together"]


def test_a_removed_leaders_miss_goes_when_its_loss_is_undone(knights, dice):
    gm, pip, wren = knights
    gm.meet(goblin=3)
    done(say(pip, "approach", approach="extermination"))
    done(say(pip, "lead"))
    land(dice, pip, DULL)
    gm.act("remove", pip.key)
    assert "keeping Pip’s result" in text_of(gm.undo())
    assert gm.obstacle.stage == "planning" and gm.table.stage is None
    assert "Pip has left, so that roll does not count" in wren.sees()
