import re

import pytest

from tests.contests.games.distant.kit import contest, exchange, make_old, number, odds
from tests.kit import text_of

pytestmark = pytest.mark.both_databases


def test_a_win_waits_until_everyone_has_rolled_and_the_ending_names_the_child(gm, pip, wren, dice):
    gm.call(pip, wren, kind="extended")
    assert "Everyone gets a go" in wren.sees()
    pip.answer("pick", help=["company-together"])
    exchange(pip, dice, 4, 4, 4, 4, 4)
    assert number() == (5, 0) and "Everyone gets a go" not in wren.sees()
    exchange(wren, dice, 4, 4, 4)
    assert "The heroes win! Wren tells the ending." in pip.sees()
    assert text_of(gm.log()[-1].wording.sentence) == "The heroes win! Wren tells the ending."


def test_a_loss_waits_too(gm, pip, wren, dice):
    gm.call(pip, wren, kind="extended", difficulty=28)
    exchange(pip, dice, 6, 6, 6)
    assert number() == (30, 0) and wren.roll.state == "called"


def test_a_huge_miss_still_ends_it_at_once(gm, pip, wren, dice):
    gm.call(pip, wren, kind="extended", difficulty=20)
    exchange(pip, dice, 1, 1, 1)
    assert contest().is_over and wren.roll is None


@pytest.mark.parametrize("how", ["skipped", "removed"])
def test_nobody_waits_for_a_hero_who_was(how, gm, pip, wren, dice):
    gm.call(pip, wren, kind="extended", difficulty=5)
    gm.act("skip-turn", contest().pk, pip.key) if how == "skipped" else gm.act("remove", pip.key)
    exchange(wren, dice, 4, 4, 4)
    assert contest().is_over


def test_moving_a_hero_up_takes_nobodys_go(gm, pip, wren, dice):
    gm.call(pip, wren, kind="extended", difficulty=5)
    exchange(pip, dice, 4, 4, 4)
    gm.act("move-up", contest().pk, pip.key, 1)
    exchange(pip, dice, 4, 4, 4)
    assert not contest().is_over and wren.roll.state == "called"


def test_undo_gives_a_go_back(gm, pip, wren, dice):
    gm.call(pip, wren, kind="extended", difficulty=5)
    before = contest().state
    gm.act("skip-turn", contest().pk, pip.key)
    assert contest().state != before
    gm.undo()
    assert contest().state == before


def test_the_gm_turns_it_off_for_contests_to_come(gm, pip, wren, dice):
    gm.call(pip, wren, kind="extended", difficulty=5)
    gm.set_options(everyone_gets_a_go="False")
    exchange(pip, dice, 4, 4, 4)
    assert not contest().is_over
    exchange(wren, dice, 4, 4, 4)
    gm.set_options()
    gm.call(pip, wren, kind="extended", difficulty=5)
    exchange(pip, dice, 4, 4, 4)
    assert contest().is_over


def test_a_contest_begun_at_an_old_table_ends_as_it_began(gm, pip, wren, dice):
    make_old(gm)
    gm.call(pip)
    gm.call(pip, wren, kind="extended", difficulty=5)
    gm.set_options(new_numbers=True)
    assert wren.roll is None
    exchange(pip, dice, 4, 4, 4)
    assert contest().is_over


def test_whoever_has_waited_longest_goes_first(gm, pip, wren, dice):
    fern = gm.seat_child("Fern")
    for child in (wren, pip):
        gm.call(child)
        exchange(child, dice, 4, 4, 4)
    gm.call(pip, wren, fern, kind="extended")
    assert contest().order == [fern.seat.pk, wren.seat.pk, pip.seat.pk]


def test_the_odds_allow_for_it_before_the_call_and_after(gm, pip, wren):
    party = (pip, wren, gm.seat_child("Fern"), gm.seat_child("Ash"))

    def length(shown):
        return float(re.search(r"to win, in about ([\d.]+)", shown)[1])

    held = length(odds(gm, *party, kind="extended", difficulty=5))
    gm.set_options(everyone_gets_a_go="False")
    assert length(odds(gm, *party, kind="extended", difficulty=5)) < 2 < 4 <= held
    gm.set_options(everyone_gets_a_go="True")
    gm.call(*party, kind="extended", difficulty=5)
    assert length(gm.sees()) == held


def test_a_late_child_is_added_once_and_gets_a_go(gm, pip, wren, dice):
    gm.call(pip, wren, kind="extended", difficulty=5)
    exchange(pip, dice, 4, 4, 4)
    fern = gm.seat_child("Fern")
    assert "Add Fern" in gm.sees() and "Add Fern" not in fern.sees()
    for _ in range(2):
        gm.act("join-contest", contest().pk, fern.key)
    assert contest().order == [wren.seat.pk, fern.seat.pk, pip.seat.pk]
    assert "Add Fern" not in gm.sees()
    exchange(wren, dice, 4, 4, 4)
    assert fern.roll.state == "called"


def test_a_hero_cannot_be_added_to_a_second_contest(gm, pip, wren):
    gm.call(wren, kind="extended")
    gm.call(pip, kind="extended")
    assert "Add Wren" not in gm.sees()
    assert "is in a contest" in text_of(gm.act("join-contest", contest().pk, wren.key))


def test_adding_a_hero_redraws_the_offer_on_dice_that_have_landed(gm, pip, wren, dice):
    gm.call(pip, kind="extended", difficulty=5)
    dice.next(1, 1, 1)
    pip.answer("throw")
    assert "You win the contest!" in pip.sees()
    seen = gm.table.number
    gm.act("join-contest", contest().pk, wren.key)
    assert "Take a Complication" in pip.since(seen) and "You win the" not in pip.since(seen)
