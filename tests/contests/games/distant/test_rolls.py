import pytest

from contests.rolls.records import picks_of
from tests.contests.games.distant.kit import (
    complicate,
    contest,
    exchange,
    heir_with,
    make_old,
    number,
    odds,
)
from tests.kit import text_of

CANNOT = "cannot reach the target"


def test_a_new_table_calls_tricky_at_8_and_an_old_one_at_10(gm, pip):
    page = gm.get("dialog", gm.key, "call")
    assert "5 Easy 8 Tricky 12 Hard 15 Very hard 20 Heroic 25 Legendary" in text_of(page)
    assert page.context["form"]["difficulty"].initial == 8
    make_old(gm)
    page = gm.get("dialog", gm.key, "call")
    assert "10 Tricky 15 Hard" in text_of(page)
    assert page.context["form"]["difficulty"].initial == 10


def test_one_named_item_but_a_roll_under_way_ends_as_it_began(gm, pip):
    both = ["item-granted-0", "item-granted-1"]
    for name in ("Rope", "Lamp"):
        gm.send("item", f"seat={pip.key}", name=name, good_for="Climbing")
    make_old(gm)
    gm.call(pip)
    gm.set_options(new_numbers=True)
    pip.answer("throw", picked="yes", help=both)
    assert len(pip.roll.faces) == 5
    gm.call(pip)
    assert pip.page().content.count(b'data-group="item"') == 2
    assert "just one Named Item" in text_of(pip.answer("pick", help=both))


@pytest.mark.parametrize(("is_old", "count"), [(False, 4), (True, 3)])
def test_a_fitting_gift_adds_a_die_at_a_new_table(gm, is_old, count):
    moss = gm.seat_child("Moss", heir_with("dwarf", "wizardry"))
    if is_old:
        make_old(gm)
    assert ("+1 die when it fits" in text_of(moss.get("seat-sheet", moss.key))) != is_old
    gm.call(moss)
    assert ("Wizardry +1" in moss.sees()) != is_old
    moss.answer("throw", picked="yes", help=["gift-1"])
    assert len(moss.roll.faces) == count


@pytest.mark.parametrize("kind", ["simple", "extended"])
def test_the_best_trait_is_selected_and_the_gm_sees_its_odds(gm, pip, kind):
    asked = {"trait": "burglary", "also": ["education", "warcraft"], "kind": kind}
    assert "Pip will roll Warcraft" in odds(gm, pip, **asked)
    gm.call(pip, **asked)
    assert "roll Warcraft!" in pip.sees() and "Target 10 · 62%" in gm.sees()


def test_the_best_trait_allows_for_complications_and_armour(gm, dice):
    moss = gm.seat_child("Moss", heir_with("bookworm", "bird-speech"))
    gm.call(moss, trait="lineage", also=["warcraft"], armour=True)
    assert "roll Warcraft!" in moss.sees()
    gm.call(moss, trait="lineage", also=["education"], kind="extended")
    assert "roll Lineage!" in moss.sees()
    complicate(moss, dice)
    assert "roll Education!" in moss.sees()


def test_a_contests_odds_follow_what_the_child_picks(gm, pip):
    gm.call(pip, also=["education"], kind="extended")
    seen = gm.table.number
    pip.answer("pick", trait="education")
    assert "8% to win" in text_of(gm.get("poll", "gm", gm.key, "table", seen))
    pip.answer("pick", trait="education", help=["talent-education"])
    seen = gm.table.number
    gm.act("strike", pip.key, pip.roll.pk, help="talent-education")
    assert "8% to win" in text_of(gm.get("poll", "gm", gm.key, "table", seen))


def test_a_roll_that_cannot_succeed_says_so_to_both_until_it_can(gm, pip):
    assert "Cannot succeed without a bonus: Pip" in odds(gm, pip, trait="burglary")
    gm.call(pip, trait="burglary")
    assert CANNOT in pip.sees() and "Cannot succeed" in gm.sees()
    pip.answer("pick", help=["talent-burglary"])
    assert CANNOT not in pip.sees() and "Cannot succeed" not in gm.sees()


@pytest.mark.parametrize("secret", [{"hidden": True, "difficulty": 20}, {"secret": 10}])
def test_only_the_gm_is_told_when_a_secret_is_why(gm, pip, secret):
    gm.call(pip, **secret)
    assert CANNOT not in pip.sees() and "Cannot succeed" in gm.sees()


def test_a_secret_modifier_makes_the_target_a_secret(gm, pip, dice):
    gm.call(pip, secret=10)
    assert "The target is a secret" in pip.sees()
    exchange(pip, dice, 4, 5, 5)
    assert "4 + 5 + 5 = 14 The target is a secret Miss" in pip.sees()
    assert "against" not in pip.sees() and "14 against 20" in gm.sees()


def test_a_struck_talent_is_back_on_the_next_turn(gm, pip, dice):
    gm.call(pip, kind="extended")
    pip.answer("pick", help=["talent-athletics"])
    gm.act("strike", pip.key, pip.roll.pk, help="talent-athletics")
    exchange(pip, dice, 4, 4, 4)
    assert "Never Tired +1" in pip.sees() and picks_of(pip.roll).helps == ()


@pytest.mark.parametrize("title", ["The wall", ""])
def test_a_complication_corrected_to_a_miss_is_a_miss_everywhere(gm, pip, wren, dice, title):
    gm.call(pip, title=title)
    complicate(pip, dice)
    gm.send("correct", f"seat={pip.key}&roll={pip.roll.pk}", difficulty=20)
    assert "14 · Miss" in gm.sees() and "14 · Miss" in wren.sees()
    story = text_of(gm.get("story", gm.key))
    assert "Sore arm Miss" in story and "success" not in story


@pytest.mark.parametrize("kept_first", [False, True])
def test_a_removed_heros_miss_and_the_number_agree_through_undo(gm, pip, wren, dice, kept_first):
    gm.call(pip, wren, kind="extended")
    dice.next(1, 1, 1)
    pip.answer("throw")
    if kept_first:
        pip.answer("keep")
    gm.act("remove", pip.key)
    for _ in range(2):
        gm.undo()
        stands = bool(pip.roll.faces)
        assert number() == ((15, 0) if stands else (10, 0))
        assert not pip.roll.is_open and wren.roll.state == "called"
        if not stands:
            break
    assert not stands


def test_undo_names_each_step(gm, pip, wren, dice):
    def undone():
        gm.undo()
        return text_of(gm.log()[-1].wording.sentence)

    fern = gm.seat_child("Fern")
    gm.call(pip)
    assert "the call to Pip was" in undone()
    gm.call(pip, wren)
    assert "the call to Pip and others was" in undone()
    gm.call(pip, wren, fern)
    assert "the call to everyone was" in undone()
    gm.send("talent", f"seat={pip.key}", trait="lineage", name="Waving")
    assert "Pip’s new Talent" in undone()
    gm.call(pip, wren, kind="extended", title="The troll")
    gm.act("join-contest", contest().pk, fern.key)
    assert "adding Fern to the contest" in undone()
    gm.act("end-contest", contest().pk, outcome="won")
    gm.act("put-away")
    assert "putting the contest away" in undone() and contest().is_over
    assert "the heroes’ win in “The troll”" in undone()
    assert "the start of “The troll”" in undone()


def test_a_correction_that_changes_nothing_is_no_step(gm, pip, dice):
    gm.call(pip, difficulty=9)
    pip.answer("throw")
    before = gm.table.number
    gm.send("correct", f"seat={pip.key}&roll={pip.roll.pk}", difficulty=9)
    assert gm.table.number == before
