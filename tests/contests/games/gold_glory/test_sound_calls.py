"""The Roll button is a sound move, and neither child nor GM is misled before the throw."""

import pytest

from characters.models import plain
from characters.rules.gold_glory import day
from contests.models import Prepared
from contests.rules.adventures.shape import Kind, Step, Who
from tests.contests.adventures.kit import stepping
from tests.contests.games.gold_glory.kit import adventurer, with_ranks
from tests.kit import text_of

TOO_FEW = "You have too few dice to make it"
CANNOT = "cannot succeed"


def odds(gm, *children, **answers):
    seats = [each.key for each in children]
    return text_of(gm.act("dialog-preview", "call", seats=seats, **{"skill": "sneak"} | answers))


@pytest.mark.parametrize(("need", "ticks"), [(3, 0), (4, 2), (5, 2), (6, 0)])
def test_story_bonuses_come_ticked_when_only_they_give_a_chance(gm, pip, need, ticks):
    """Pip has three dice, a specialization and a move."""
    gm.call(pip, need=need)
    assert len(pip.roll.picks["helps"]) == ticks
    assert (TOO_FEW in pip.sees()) == (CANNOT in gm.sees()) == (need == 6)


def test_the_gms_odds_are_for_what_is_ticked(gm, pip):
    assert "Pip 19%" in odds(gm, pip, need=4)
    gm.call(pip, need=4)
    assert "Hits needed 4 · 19%" in gm.sees()
    pip.answer("pick", help="shadow-step")
    assert "Hits needed 4 · 6%" in gm.sees()
    pip.answer("pick")
    assert CANNOT in gm.sees() and TOO_FEW in pip.sees()


def test_the_gm_is_told_who_cannot_succeed_before_calling(gm, pip):
    weak = gm.seat_child("Wren", with_ranks(adventurer(), might=1))
    assert "Wren has too few dice, and cannot succeed." in odds(
        gm, pip, weak, skill="fight", need=2
    )


@pytest.mark.parametrize("secrecy", [{"need": 4, "hidden": True}, {"need": 1, "secret": 3}])
def test_neither_a_warning_nor_a_tick_gives_a_secret_away(gm, pip, secrecy):
    gm.call(pip, **secrecy)
    assert CANNOT in gm.sees()
    assert not pip.roll.picks["helps"] and TOO_FEW not in pip.sees()


@pytest.mark.parametrize(("need", "secret"), [(1, 2), (6, -4)])
def test_a_need_with_a_secret_modifier_is_shown_as_secret(gm, pip, dice, need, secret):
    gm.call(pip, need=need, secret=secret)
    assert "Hits needed Secret" in pip.sees() and TOO_FEW not in pip.sees()
    dice.next(6, 6, 1)
    pip.answer("throw")
    assert "The hits needed are a secret" in pip.sees() and "and needed" not in pip.sees()
    assert f"2 hits, and needed {need + secret}" in gm.sees()


@pytest.fixture
def out(gm, pip):
    return gm.seat_child("Ash", day.harm(day.harm(adventurer(), 99), 1))


def test_a_hero_who_is_taken_out_is_left_out_of_a_call(gm, pip, out):
    form = gm.get("dialog", gm.key, "call").context["form"]
    assert form["seats"].value() == [pip.key]
    gm.call(pip, out)
    assert pip.roll and not out.roll


def test_a_call_to_nobody_but_them_says_why(gm, out):
    why = "Ash is taken out, and cannot roll until healed."
    assert why in text_of(gm.get("dialog", gm.key, "call", seat=out.key))
    assert why in text_of(gm.call(out)) and not out.roll


def test_a_prepared_roll_leaves_them_out(gm, pip, out):
    gm.send("call", query="later=yes", skill="sneak", need=1)
    gm.act("start-prepared", Prepared.objects.get().pk)
    assert pip.roll and not out.roll


def test_a_scene_for_one_hero_passes_them_over(gm, pip, out):
    gm.call(pip, title="Hide")
    gm.send("call", query="later=yes", skill="lore", need=1)
    Prepared.objects.update(
        script=plain(stepping("one", Step(Kind.ROLL, who=Who.ONE), success=None))
    )
    gm.act("start-prepared", Prepared.objects.get().pk)
    assert pip.roll.terms["skill"] == "lore" and not out.roll


def test_the_desk_does_not_say_that_they_have_waited_longest(gm, pip, out):
    gm.call(pip)
    assert "Pip has waited longest" in gm.sees()
