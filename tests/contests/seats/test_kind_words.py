"""When the GM says no, that child is told kindly, and nobody else is."""

import pytest

from contests.models import Goal
from tests.contests.games.gold_glory.kit import GoldGM
from tests.contests.lobby.kit import OpenPage, press
from tests.contests.seats.test_safety import type_complication
from tests.kit import Child


def refuse_words(gm, pip, dice):
    type_complication(gm, pip, dice, "Stinky feet")
    return lambda: gm.act("judge-words", pip.key, words="Stinky feet", answer="no")


def refuse_name(gm, pip, dice):
    pip.post("seat-rename", pip.key, name="Rude")
    return lambda: gm.act("judge-name", pip.key, name="Rude", answer="no")


def refuse_edit(gm, pip, dice):
    pip.post("seat-edit", pip.key)
    pip.post("build-step", pip.hero.key, "extra-die", pick="burglary")
    pip.post("seat-finish", pip.key)
    return lambda: gm.act("judge-change", pip.key, stamp=pip.seat.proposal["stamp"], answer="no")


def refuse_idea(gm, pip, dice):
    pip.tap("seat-idea", pip.key, what="athletics", words="Fly")
    return lambda: press(gm, gm.page(), "Not now")


@pytest.mark.parametrize(
    ("prepare", "said"),
    [
        (refuse_words, "other words"),
        (refuse_name, "keep your name"),
        (refuse_edit, "keep your sheet"),
        (refuse_idea, "Thank you for your idea"),
    ],
)
def test_only_that_child_is_told_until_they_say_ok(gm, pip, wren, dice, prepare, said):
    refuse = prepare(gm, pip, dice)
    screens = [OpenPage(pip, page) for page in (pip.page(), pip.get("seat-sheet", pip.key))]
    friend_saw = wren.sees()
    refuse()
    assert all(said in (each.region(f"kind-words-{pip.seat.pk}") or "") for each in screens)
    assert wren.sees() == friend_saw
    press(pip, pip.page(), "OK")
    assert said not in pip.sees()


def test_a_child_who_drops_their_own_idea_is_told_nothing(gm, pip, dice):
    refuse_idea(gm, pip, dice)
    press(pip, pip.page(), "Never mind")
    assert "Thank you" not in pip.sees()


def test_ok_clears_only_what_was_on_the_screen(gm, pip, dice):
    refuse_name(gm, pip, dice)()
    read = pip.page()
    refuse_idea(gm, pip, dice)()
    press(pip, read, "OK")
    assert "Thank you for your idea" in pip.sees() and "keep your name" not in pip.sees()


def test_not_now_to_a_goal_is_told_kindly_unless_it_is_undone(db, dice):
    gm = GoldGM()
    pip, wren = gm.seat_child("Pip"), gm.seat_child("Wren")
    pip.tap("propose-goal", pip.key, typed="Tame a snail")
    screen = OpenPage(pip, pip.page())
    gm.act("drop-goal", Goal.objects.get().pk)
    assert "Thank you for your goal" in (screen.region(f"kind-words-{pip.seat.pk}") or "")
    assert "Thank you" not in wren.sees()
    gm.undo()
    assert "Thank you" not in pip.sees() and "Tame a snail" in pip.sees()


def test_not_now_at_the_door_says_that_the_hero_is_safe(gm):
    child = Child()
    child.ask(gm.table, child.make_hero())
    left_open = OpenPage(child, child.page())
    gm.act("turn-away", child.key)
    assert left_open.reloads and "Thank you for asking" in child.sees()
    assert "Your hero is safe" in child.sees()
