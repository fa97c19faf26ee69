"""Undo says exactly which sheet deed or goal step it takes back, and whose it was."""

from dataclasses import replace

import pytest

from characters.rules.distant.hero import Complication
from characters.rules.distant.traits import Trait
from characters.rules.gold_glory import day, goals
from characters.rules.gold_glory.awards import Awards
from characters.rules.gold_glory.ready_made import READY_MADE
from tests.kit import GM, heir, text_of

TYPED = "Visit Oakfield School"


def undone(gm):
    said = text_of(gm.undo())
    return said.removeprefix("Undo: ").partition(" was taken back.")[0]


def test_a_payment_names_its_heroes_and_awards(gm, pip, wren):
    ash, goal = gm.seat_child("Ash"), gm.offer(gold=60)
    gm.complete(goal, pip)
    assert undone(gm) == "Pip’s 60 Gold and 3 Glory"
    gm.complete(goal, pip, wren)
    assert undone(gm) == "Pip and Wren’s 60 Gold and 3 Glory"
    gm.complete(goal, pip, wren, ash)
    assert undone(gm) == "every hero’s 60 Gold and 3 Glory"
    gm.send("award", seats=[wren.key], gold=10, things="A hat", title="Luck")
    assert undone(gm) == "Wren’s 10 Gold and “A hat”"


def test_each_step_of_a_feast_has_its_own_name(gm, pip):
    gm.complete(gm.offer(), pip)
    gm.act("call-feast")
    pip.tap("feast", pip.key, glory=2)
    gm.act("end-feast")
    assert [undone(gm) for _ in range(3)] == [
        "ending the Feast",
        "Pip’s Feast of 50 Gold for 2 Glory",
        "calling the Feast",
    ]


@pytest.mark.parametrize("whose", ["Pip’s", "the party’s"])
def test_each_step_of_a_goal_has_its_own_name(gm, pip, whose):
    goal = gm.offer("Find the ring", who=pip.key if whose == "Pip’s" else "party")
    gm.act("drop-goal", goal)
    assert undone(gm) == f"taking down {whose} goal “Find the ring”"
    gm.offer("Find a ring", query=f"goal={goal}", who=pip.key if whose == "Pip’s" else "party")
    assert undone(gm) == f"changing {whose} goal “Find a ring”"
    gm.act("gm-take-up-goal", goal)
    gm.act("gm-give-up-goal", goal)
    assert [undone(gm) for _ in range(3)] == [
        f"{step} {whose} goal “Find the ring”" for step in ("giving up", "taking up", "offering")
    ]


def test_no_name_holds_a_childs_words(gm, pip, wren):
    pip.tap("propose-goal", pip.key, typed=TYPED)
    wish = gm.newest_goal
    gm.act("drop-goal", wish)
    assert undone(gm) == "saying “Not now” to Pip’s goal"
    gm.complete(gm.offer(TYPED, query=f"goal={wish}", who=pip.key), pip)
    assert [undone(gm), undone(gm)] == ["Pip’s 100 Gold and 3 Glory", "offering Pip’s goal"]
    assert TYPED not in wren.sees()


@pytest.fixture
def kay(gm):
    sheet = goals.award(READY_MADE["healer"].hero, "A good deed", Awards(500, 20))
    return gm.seat_child("Kay", day.harm(sheet, 5))


BUY = ("buy", {"item": "heavy-weapon"})
TRAIN = ("train", {"offer": "skill:heal:3"})


@pytest.mark.parametrize(
    ("deeds", "name"),
    [
        ([BUY], "Kay spent 50 Gold on Great sword"),
        ([BUY, ("sell", BUY[1])], "Kay sold Great sword for 25 Gold"),
        ([BUY, ("take-back", {})], "Kay took back buying Great sword"),
        ([TRAIN], "Kay spent 12 Glory on Heal 3"),
        ([TRAIN, ("take-back", {})], "Kay took back buying Heal 3"),
        (
            [("train", {"offer": "specialization:heal", "typed": TYPED})],
            "Kay spent 2 Glory on a specialization in Heal",
        ),
        ([("use-item", {"item": "healing-potion"})], "Kay used a healing potion"),
        ([("harm", {"amount": 2})], "Kay lost 2 Endurance"),
    ],
)
def test_a_deed_on_a_sheet_is_named_with_its_price(gm, kay, deeds, name):
    for deed, answers in deeds:
        kay.do(deed, line=len(kay.hero.gold.ledger) - 1, **answers)
    assert undone(gm).strip("“ ”") == name


def test_a_deed_on_a_sheet_of_the_other_game_is_named_too(db):
    gm = GM()
    pip = gm.seat_child("Pip", replace(heir(), complications=(Complication(Trait.LINEAGE, TYPED),)))
    gm.tap("seat-deed", pip.key, "mend", query=f"version={pip.hero.version}", position=0)
    assert undone(gm).strip("“ ”") == "Pip mended a Complication on Lineage"
