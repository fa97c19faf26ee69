"""Deeds on a seated hero's sheet that the table refuses: repeats, and spending in a fight."""

import pytest

from characters.rules.gold_glory import goals, shop
from characters.rules.gold_glory.awards import Awards
from contests.models import Table
from tests.contests.games.gold_glory.kit import adventurer, purse
from tests.kit import text_of

SPENDING = [
    ("buy", {"item": "smoke-bomb"}),
    ("sell", {"item": "healing-potion"}),
    ("train", {"offer": "skill:heal:1"}),
    ("take-back", {"line": 3}),
]


@pytest.fixture
def kay(gm):
    sheet = goals.award(adventurer("healing-potion"), "A good deed", Awards(100, 20))
    return gm.seat_child("Kay", shop.buy(sheet, "healing-potion"))


@pytest.mark.parametrize(("deed", "answers"), [*SPENDING, ("harm", {"amount": 1})])
def test_a_repeat_from_a_stale_page_does_nothing(gm, kay, deed, answers):
    page = f"version={kay.hero.version}"
    kay.tap("seat-deed", kay.key, deed, query=page, **answers)
    once = kay.hero.data
    again = kay.tap("seat-deed", kay.key, deed, query=page, **answers)
    assert "Your sheet has just changed" in text_of(again) and kay.hero.data == once


def test_a_repeat_of_a_goal_step_or_a_feast_does_nothing(gm, kay):
    goal = gm.offer(who=kay.key)
    gm.act("call-feast")
    for tap in (
        lambda: kay.tap("take-up-goal", kay.key, goal),
        lambda: kay.tap("give-up-goal", kay.key, goal),
        lambda: kay.tap("feast", kay.key, glory=1),
    ):
        before = gm.table.number
        tap(), tap()
        assert gm.table.number == before + 1


def start_fight(gm):
    gm.send("obstacle", wolf=1, fight=True)


@pytest.mark.parametrize(("deed", "answers"), SPENDING)
def test_nothing_is_bought_or_trained_in_a_fight(gm, kay, deed, answers):
    start_fight(gm)
    before = purse(kay)
    assert "Wait until the fight is over" in text_of(kay.do(deed, **answers))
    assert purse(kay) == before


@pytest.mark.parametrize("slug", ["shop", "glory", "ledger"])
def test_a_fight_takes_the_buttons_off_the_page(gm, kay, slug):
    def buttons():
        page = text_of(kay.get("seat-page", kay.key, slug))
        return [each for each in ("Buy for", "Sell for", "Get it", "Take back") if each in page]

    assert buttons()
    seen = gm.table.number
    start_fight(gm)
    assert not buttons()
    pushed = kay.get("poll", "seat", kay.key, slug, seen)
    assert "Wait until the fight is over" in text_of(pushed)


def test_a_fight_that_began_under_the_old_numbers_leaves_the_shop_open(gm, kay):
    Table.objects.filter(key=gm.key).update(chosen_options={})
    start_fight(gm)
    gm.set_options(new_numbers=True)
    kay.do("buy", item="smoke-bomb")
    assert kay.hero.gold.count("smoke-bomb")
