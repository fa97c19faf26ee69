import pytest

from contests.games.distant.contests.records import state_of
from contests.models import Contest
from tests.contests.games.distant.kit import exchange, number
from tests.kit import text_of

pytestmark = pytest.mark.both_databases


def test_a_contest_runs_to_its_ending_with_no_tap_from_the_gm(gm, pip, dice):
    gm.call(pip, kind="extended", title="The troll")
    exchange(pip, dice, 1, 2, 4)
    assert number() == (10, 5) and "with +5 for the next roll only" in pip.sees()
    exchange(pip, dice, 6, 6, 6)
    assert number() == (10, -5)
    exchange(pip, dice, 6, 6, 6)
    assert "The heroes win! Pip tells the ending." in pip.sees()
    assert pip.roll.state == "settled"


def test_the_number_moves_only_when_the_roll_is_settled(gm, pip, dice):
    gm.call(pip, kind="extended")
    dice.next(1, 1, 1)
    pip.answer("throw")
    assert number() == (10, 0)
    pip.answer("complicate", pick="Sore arm")
    assert number() == (10, 5)


def test_heroes_share_a_contest_in_turns_and_the_shift_passes_on(gm, pip, wren, dice):
    gm.call(pip, wren, kind="extended", also=["warcraft"])
    assert wren.roll is None
    exchange(pip, dice, 4, 4, 4)
    assert "Target 5 Contest number 10, Last turn −5" in wren.sees()
    assert "did not allow" in text_of(wren.answer("pick", trait="lineage"))
    wren.answer("pick", trait="warcraft")
    assert "roll Warcraft!" in wren.sees()


def test_the_odds_stay_current(gm, pip, dice):
    gm.call(pip, kind="extended")
    assert "67% to win" in gm.sees() and "to win," not in pip.sees()
    exchange(pip, dice, 1, 1, 1)
    assert "1% to win" in gm.sees()


def test_the_gm_skips_and_reorders_and_a_second_tap_does_no_more(gm, pip, wren):
    gm.call(pip, wren, kind="extended")
    contest = Contest.objects.get().pk
    for _ in range(2):
        gm.act("skip-turn", contest, pip.key)
    assert (pip.roll.state, wren.roll.state) == ("cancelled", "called")
    for _ in range(2):
        gm.act("move-up", contest, pip.key, 1)
    assert (pip.roll.state, wren.roll.state) == ("called", "cancelled")


def test_a_split_party_has_two_contests_at_once(gm, pip, wren, dice):
    gm.call(pip, kind="extended")
    gm.call(wren, kind="extended", difficulty=15)
    exchange(pip, dice, 6, 5, 4)
    assert [state_of(each).number for each in Contest.objects.order_by("pk")] == [5, 15]
    assert "is in a contest" in text_of(gm.call(pip, kind="extended"))


def test_a_turn_waits_for_a_hero_who_is_busy_with_a_simple_roll(gm, pip, wren, dice):
    gm.call(pip, wren, kind="extended")
    gm.call(wren, trait="lineage")
    exchange(pip, dice, 4, 4, 4)
    assert wren.roll.contest_id is None
    exchange(wren, dice, 1, 1, 1)
    assert wren.roll.contest_id and number() == (10, -5)


def test_the_gm_ends_one_early(gm, pip):
    gm.call(pip, kind="extended")
    gm.act("end-contest", Contest.objects.get().pk, outcome="lost")
    assert "The heroes lose this time. The GM tells the ending." in pip.sees()
    assert pip.roll.state == "cancelled"


def test_dice_that_landed_before_an_early_end_move_nothing(gm, pip, dice):
    gm.call(pip, kind="extended")
    dice.next(1, 1, 1)
    pip.answer("throw")
    gm.act("end-contest", Contest.objects.get().pk, outcome="won")
    pip.answer("keep")
    assert number() == (10, 0) and pip.roll.state == "settled"


def test_the_turn_passes_over_a_hero_who_leaves_and_returns_when_they_do(gm, pip, wren, dice):
    gm.call(pip, wren, kind="extended")
    gm.act("remove", pip.key)
    assert wren.roll.state == "called"
    gm.act("let-back", pip.key)
    exchange(wren, dice, 4, 4, 4)
    assert pip.roll.state == "called"


def test_a_table_may_lose_above_35(gm, pip, dice):
    gm.set_options(losing_line=35)
    gm.call(pip, kind="extended", difficulty=25)
    exchange(pip, dice, 4, 4, 4)
    assert number() == (35, 0) and pip.roll.state == "called"


def test_correcting_the_difficulty_moves_the_number(gm, pip, dice):
    gm.call(pip, kind="extended", difficulty=20)
    dice.next(6, 5, 4)
    pip.answer("throw")
    gm.send("correct", f"seat={pip.key}&roll={pip.roll.pk}", difficulty=10)
    pip.answer("keep")
    assert number() == (5, 0)
