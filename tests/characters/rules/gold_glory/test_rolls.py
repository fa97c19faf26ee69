from dataclasses import replace
from random import Random

import pytest

from characters.rules.gold_glory import pools, training
from characters.rules.gold_glory.attributes import Attribute
from characters.rules.gold_glory.effects import Situation
from characters.rules.gold_glory.pools import Task, gather, helpers_bonus
from characters.rules.gold_glory.ready_made import READY_MADE
from characters.rules.gold_glory.rolls import Result, Roll, need_name
from characters.rules.gold_glory.skills import Skill, hits_on
from tests.characters.rules.gold_glory.heroes import hero_with, paid, refused, stored

SPY = READY_MADE["spy"].hero
SNEAK = Task(Attribute.AGILITY, Skill.SNEAK, 2)


@pytest.mark.parametrize(
    ("faces", "bonus", "skill", "need", "result"),
    [
        ((6, 4, 3, 4), (), 2, 3, "Success"),
        ((5, 5, 6), (), 1, 2, "Critical success"),
        ((6, 6), (), 0, 3, "Miss"),
        ((1, 2, 3), (), 2, 1, "Critical miss"),
        ((2,), (), 4, 1, "Critical success"),
        ((5, 4), (1, 6), 2, 3, "Critical success"),
        ((1, 2), (5,), 2, 1, "Success"),
        ((), (6,), 0, 1, "Success"),
        ((), (), 4, 1, "Miss"),
        ((), (1, 1), 2, 1, "Miss"),
    ],
)
def test_the_worked_cases(faces, bonus, skill, need, result):
    assert Roll(faces, bonus, skill, need).result == result


def test_ranks_and_needs_in_words():
    assert [hits_on(rank) for rank in (0, 1, 2, 4)] == [
        "6",
        "5 or 6",
        "4, 5 or 6",
        "2, 3, 4, 5 or 6",
    ]
    assert [need_name(need) for need in (1, 5, 6, 8)] == [
        "Easy",
        "Heroic",
        "Legendary",
        "Legendary",
    ]


def test_only_bonuses_that_surely_fit_are_ticked_at_first():
    offered = {bonus.key: bonus.sure for bonus in pools.bonuses_on_offer(SPY, SNEAK)}
    assert offered == {"specialization-0": False, "shadow-step": False, "sneak-kit": True}
    assert gather(SPY, SNEAK).bonus_dice == 1
    assert gather(SPY, SNEAK, offered).bonus_dice == 3
    assert gather(SPY, SNEAK, ()).bonus_dice == 0


def test_one_bonus_from_each_source():
    spy = training.buy(paid(SPY, glory=2), "specialization:sneak", text="Hiding")
    with refused("just one specialization"):
        gather(spy, SNEAK, ["specialization-0", f"specialization-{len(spy.ledger) - 1}"])
    with refused("just one move"):
        gather(SPY, replace(SNEAK, situation=Situation.TAKEDOWN), ["pounce", "shadow-step"])
    with refused("does not fit"):
        gather(SPY, SNEAK, ["light-weapon"])


def test_twelve_dice_at_most_and_the_preview_is_the_roll():
    hero = hero_with("sneak-kit", "light-weapon", agility=8, sneak=1)
    pool = gather(hero, replace(SNEAK, situation=Situation.TAKEDOWN, fixed=helpers_bonus(5)))
    roll = pool.throw(Random(1))
    assert sum(bonus.dice for bonus in pool.bonuses) == 5
    assert (
        (len(roll.faces), len(roll.bonus_faces)) == (pool.attribute_dice, pool.bonus_dice) == (8, 4)
    )
    assert (stored(pool), stored(roll)) == (pool, roll)


def test_no_dice_is_a_plain_miss_and_is_said_before():
    pool = gather(hero_with(sneak=2), SNEAK)
    assert "no dice" in pool.warning
    assert pool.read(()).result is Result.MISS


def test_real_dice_are_checked():
    pool = gather(hero_with(agility=2), SNEAK)
    with refused("has 2 dice"):
        pool.read([6])
    with refused("1 to 6"):
        pool.read([6, 7])


def test_a_corrected_need_keeps_the_dice():
    roll = Roll((6, 1), (), 2, 3)
    assert roll.against(1) == Roll((6, 1), (), 2, 1)
    with refused("1 to 8"):
        roll.against(9)
