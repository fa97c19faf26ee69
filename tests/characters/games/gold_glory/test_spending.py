import pytest

from characters.rules.gold_glory.skills import Skill
from tests.characters.games.gold_glory.playing import ready, veteran


def test_the_glory_page_says_what_changes_and_what_is_out_of_reach(child):
    page = child.plays(ready("knight", glory=8)).page("glory")
    assert "Heal will hit on 4, 5 or 6." in page
    assert "You need 10 more Glory." in page
    assert 'value="skill:heal:2"' in page
    assert 'value="skill:fight:3"' not in page


def test_a_rank_changes_the_next_roll_and_can_be_taken_back(child, dice_show):
    child.plays(ready("knight", glory=8)).does("train", offer="skill:heal:2", price=8)
    dice_show(4, 4, 1)
    assert child.does("practice", skill="heal") == "Heal practice: 2 hits"
    number = len(child.sheet.ledger) - 1
    assert f'id="take-back-{number}"' in child.page("glory")
    child.does("take-back", line=number)
    assert (child.sheet.glory, child.sheet.rank(Skill.HEAL)) == (8, 1)
    child.is_refused("take-back", "taken back already", line=number)


def test_a_rank_that_a_move_needs_stays(child):
    child.plays(ready("knight", glory=9)).does("train", offer="skill:sneak:1")
    number = len(child.sheet.ledger) - 1
    child.does("train", offer="move:pounce")
    assert f'id="take-back-{number}"' not in child.page("ledger")
    child.is_refused("take-back", "needs this rank", line=number)


def test_a_specialization_is_tapped_or_typed(child):
    child.plays(ready("knight", glory=4))
    child.does("train", offer="specialization:talk", pick="Jokes")
    child.does("train", offer="specialization:talk", typed="<i>Puns</i>")
    assert [each.words for each in child.sheet.specializations[1:]] == ["Jokes", "<i>Puns</i>"]
    assert all("<i>Puns" not in child.page(slug) for slug in ("sheet", "glory", "ledger"))


def test_ranks_stop_at_the_top(child):
    child.plays(veteran())
    child.is_refused("train", "top rank, 8", offer="attribute:might:9")
    child.is_refused("train", "top rank, 4", offer="skill:fight:5")


def test_the_shop_tells_this_heros_own_bargain_before_the_sale(child):
    assert "drops by 1 every 3 turns" in child.plays(ready("spy")).page("shop")
    assert "drops by 1 every 6 turns" in child.plays(ready("knight")).page("shop")


def test_buying_wearing_and_selling(child):
    child.plays(ready("knight", gold=120)).does("buy", item="medium-armour")
    assert (child.sheet.gold, child.sheet.protection) == (10, 1)
    child.does("equip", item="medium-armour")
    child.does("unequip", item="heavy-weapon")
    assert (child.sheet.protection, child.sheet.weapon.damage) == (2, 1)
    child.does("sell", item="medium-armour")
    assert (child.sheet.gold, child.sheet.protection) == (70, 0)


@pytest.mark.parametrize(
    ("slug", "data", "cause"),
    [
        ("train", {"offer": "skill:fight:3"}, "You need 8 more Glory"),
        ("train", {"offer": "skill:sneak:2"}, "one at a time"),
        ("train", {"offer": "skill:sneak:1", "price": 1}, "It is 4 Glory now"),
        ("train", {"offer": "move:parry"}, "You know this move"),
        ("train", {"offer": "move:pounce"}, "a rank in Sneak"),
        ("train", {"offer": "specialization:fight"}, "needs some words"),
        ("train", {"offer": "specialization:fight", "typed": "swords"}, "already"),
        ("take-back", {"line": 0}, "cannot be taken back"),
        ("take-back", {"line": -1}, "cannot be taken back"),
        ("take-back", {"line": 1}, "too late"),
        ("take-back", {"line": 4}, "Only what you bought or sold"),
        ("buy", {"item": "heavy-armour"}, "You need 490 more Gold"),
        ("buy", {"item": "heavy-weapon"}, "You have that already"),
        ("buy", {"item": "laser"}, "no gear called"),
        ("sell", {"item": "smoke-bomb"}, "You have no smoke bomb"),
        ("equip", {"item": "heavy-armour"}, "You have no plate armour"),
        ("equip", {"item": "heavy-weapon"}, "using that already"),
        ("equip", {"item": "healing-potion"}, "works from your pack"),
        ("unequip", {"item": "light-weapon"}, "not using that"),
    ],
)
def test_bad_input_says_why_and_changes_nothing(child, slug, data, cause):
    child.plays(ready("knight", glory=4)).is_refused(slug, cause, **data)


@pytest.mark.parametrize("edit_was_open", [False, True])
def test_a_rank_that_was_taken_back_is_free_to_edit(child, edit_was_open):
    child.plays(ready("knight", glory=12)).does("train", offer="skill:fight:3")
    if edit_was_open:
        child.post("hero-edit")
    child.does("take-back", line=len(child.sheet.ledger) - 1)
    child.post("hero-edit")
    for tap in ("less:fight", "more:sneak"):
        child.answer("skills", tap=tap)
    child.post("hero-finish")
    assert [child.sheet.rank(skill) for skill in (Skill.FIGHT, Skill.SNEAK)] == [1, 1]
    assert child.sheet.glory == 12
