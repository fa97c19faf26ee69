import pytest

from characters.rules.gold_glory import day, shop
from characters.rules.gold_glory.hero import with_condition
from tests.characters.games.gold_glory.playing import ready


def test_practice_lights_the_hits_and_adds_the_kit_die(child, dice_show):
    child.plays(ready("spy"))
    dice_show(1, 3, 4, 6, 2, 5)
    reply = child.tap("practice", version="old", skill="sneak")
    assert reply.context["news"] == "Sneak practice: 3 hits"
    looks = [die.look for die in reply.context["thrown"]]
    assert looks == ["dull", "dull", "hit", "hit", "dull", "hit bonus"]
    assert child.sheet == ready("spy")


def test_a_missed_spell_still_costs_its_mana(child, dice_show):
    child.plays(ready("wizard"))
    dice_show(1, 1, 1, 1, 4, 1)
    assert child.does("cast", spell="big") == "Miss, 1 hit. It fizzles."
    assert (child.sheet.mana, len(child.sheet.moves_ready)) == (7, 1)


def test_a_specialization_adds_a_die_and_a_reroll_waits_for_a_miss(child, dice_show):
    child.plays(ready("wizard"))
    dice_show(1, 1, 1, 1, 1, 1, 6)
    assert "Success" in child.does("cast", spell="small", bonus="specialization-0", again="yes")
    assert child.sheet.moves_ready
    dice_show(1, 1, 1, 1, 4, 1, 6, 6, 1, 1, 1)
    assert "Say It Again! Success, 3 hits" in child.does("cast", spell="mighty", again="yes")
    assert (child.sheet.mana, child.sheet.moves_ready) == (5, ())


def test_harm_takes_a_hero_out_only_after_zero_and_healing_brings_them_back(child):
    child.plays(ready("knight")).does("harm", amount=20)
    assert "The next hit takes you out" in child.page("sheet")
    child.does("harm", amount=1)
    assert "Taken out" in child.page("sheet")
    child.is_refused("harm", "taken out", amount=1)
    child.is_refused("use-item", "needs healing first", item="healing-potion")
    child.does("heal", amount=1)
    assert (child.sheet.endurance, child.sheet.taken_out) == (1, False)


def test_a_potion_heals_and_is_gone(child):
    child.plays(day.harm(ready("knight"), 6))
    assert "14 of 16" in child.does("use-item", item="healing-potion")
    child.is_refused("use-item", "You have no healing potion", item="healing-potion")


def test_a_daily_move_comes_back_with_the_new_day(child):
    child.plays(day.harm(ready("healer"), 6)).does("use-move", move="patch-up")
    assert child.sheet.endurance == 12
    child.is_refused("use-move", "You have used Patch Up today", move="patch-up")
    child.does("new-day")
    assert "friend gets 4" in child.does("use-move", move="patch-up", friend="yes")
    assert (child.sheet.endurance, child.sheet.moves_ready) == (14, ())


def test_a_reroll_for_real_dice_is_ticked_off(child):
    child.plays(ready("ranger")).does("use-move", move="steady-aim")
    assert "Used today" in child.page("sheet")


def test_the_sheet_shows_fatigue(child):
    armoured = shop.equip(shop.buy(ready("knight", gold=500), "heavy-armour"), "heavy-armour")
    page = child.plays(with_condition(armoured, tokens=9, endurance_lost=9)).page("sheet")
    assert all(words in page for words in ("9 fatigue tokens", "7 of 7", "Rest now"))
    assert page.count('class="tired"') == 9


@pytest.mark.parametrize(
    ("key", "slug", "data", "cause"),
    [
        ("knight", "practice", {"skill": "juggling"}, "not one of the choices"),
        ("knight", "cast", {"spell": "small"}, "a rank in Magic"),
        ("wizard", "cast", {"spell": "huge"}, "not one of the choices"),
        ("wizard", "cast", {"spell": "big", "bonus": "parry"}, "does not fit"),
        ("knight", "harm", {"amount": -3}, "less than 1"),
        ("knight", "harm", {"amount": "lots"}, "whole number"),
        ("knight", "heal", {"amount": 1}, "Endurance is full"),
        ("knight", "use-item", {"item": "healing-potion"}, "Save it for later"),
        ("knight", "use-item", {"item": "heavy-weapon"}, "not a thing that you use up"),
        ("knight", "use-item", {}, "We need an answer"),
        ("knight", "use-move", {"move": "parry"}, "always ready"),
        ("knight", "use-move", {"move": "patch-up"}, "not learned"),
        ("ranger", "use-move", {"move": "steady-aim", "friend": "yes"}, "just for you"),
    ],
)
def test_bad_input_says_why_and_changes_nothing(child, key, slug, data, cause):
    child.plays(ready(key)).is_refused(slug, cause, **data)
