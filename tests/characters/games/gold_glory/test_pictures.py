"""Gear shows on the figure, and Spend Glory opens on a few things that suit the hero."""

import pytest

from characters.games.gold_glory.display import lessons
from characters.models import Hero
from characters.rules.gold_glory import goals
from characters.rules.gold_glory.awards import Awards
from characters.rules.gold_glory.ready_made import READY_MADE
from characters.rules.gold_glory.training import Prices
from characters.site.games import figure_of
from tests.kit import Person, text_of


@pytest.fixture
def child(db):
    return Person()


def rich(key="knight", glory=0):
    return goals.award(READY_MADE[key].hero, "Win", Awards(600, glory))


def do(child, hero, deed, **data):
    child.post("hero-deed", hero.key, deed, query=f"version={hero.version}", **data)
    hero.refresh_from_db()
    return figure_of(hero).body


def test_what_is_in_use_shows_even_over_an_earlier_pick(child):
    hero = child.make_hero(game="gold", sheet=rich())
    Hero.objects.filter(pk=hero.pk).update(looks=hero.looks | {"held": "teddy"})
    assert do(child, hero, "buy", item="ranged-weapon").held == "teddy"
    assert do(child, hero, "equip", item="ranged-weapon").held == "bow"
    assert do(child, hero, "sell", item="ranged-weapon").held == "none"
    do(child, hero, "buy", item="heavy-armour")
    assert do(child, hero, "equip", item="heavy-armour").armour_look == "heavy"


def test_a_potion_is_held_until_it_is_put_back_or_sold(child):
    hero = child.make_hero(game="gold")
    assert do(child, hero, "hold", picture="potion").also_held == "potion"
    assert do(child, hero, "hold").also_held == "shield"
    do(child, hero, "hold", picture="potion")
    assert do(child, hero, "sell", item="healing-potion").also_held == "shield"


def test_the_shop_sells_a_spear_and_a_bow(child):
    shop = text_of(child.get("hero-page", child.make_hero(game="gold").key, "shop"))
    assert "Spear Reach weapon" in shop
    assert "Bow Ranged weapon" in shop


@pytest.mark.parametrize("key", READY_MADE)
@pytest.mark.parametrize("glory", [3, 10])
def test_the_first_things_on_offer_are_in_reach_and_use_a_skill_that_the_hero_has(key, glory):
    sheet = rich(key, glory)
    picks = lessons.shelves(sheet, Prices())["picks"]
    assert 2 <= len(picks) <= 4
    assert all(each.offer.affordable and sheet.rank(each.helps) for each in picks)
    assert len({each.offer.kind for each in picks}) > 1


def test_with_no_glory_it_shows_what_to_save_for(child):
    page = text_of(child.get("hero-page", child.make_hero(game="gold").key, "glory"))
    first, _rest = page.split("See all the rest")
    assert "Save up for these" in first
    assert first.count("You need") == lessons.PICKED_OUT
