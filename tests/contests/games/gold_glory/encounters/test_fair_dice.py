"""Dice that are thrown after the first throw count on the fair-dice page, each once."""

import pytest

from contests.campaign.fairness import charts
from tests.contests.games.gold_glory.encounters.kit import done, say, throw

NONE = (0,) * 6


def counts(gm):
    """Ours, and then the real ones."""
    return tuple(chart.tally.counts for chart in charts(gm.table).values())


@pytest.mark.parametrize("adds_up", ["yes", "no"])
def test_a_reroll_counts_its_new_faces_even_when_undone(gm, pip, dice, adds_up):
    pip.tap("seat-adds-up", pip.key, adds_up=adds_up)
    gm.call(pip)
    throw(dice, pip, 1, 6, 2)
    pip.answer("reveal")
    dice.next(1, 5)
    pip.answer("reroll"), pip.answer("reveal")
    assert counts(gm) == ((2, 1, 0, 0, 1, 1), NONE)
    gm.undo()
    dice.next(3, 4)
    pip.answer("reroll"), pip.answer("reveal")
    assert counts(gm) == ((2, 1, 1, 1, 1, 1), NONE)


def test_real_dice_rolled_again_are_counted_apart_from_the_first_throw(gm, pip, dice):
    gm.set_options(real_dice=True)
    gm.call(pip)
    throw(dice, pip, 1, 6, 2)
    pip.answer("reroll-real-dice", die_1=3, die_2=3)
    assert counts(gm) == ((1, 1, 0, 0, 0, 1), (0, 0, 2, 0, 0, 0))


def test_each_die_bought_in_hindsight_counts(gm, pip, wren, planned, dice):
    throw(dice, pip, 6, 6, 1, 1)
    dice.next(2)
    done(say(wren, "offer", what="mana", way="hindsight_die"))
    done(gm.rule("grant-idea", way="hindsight_die", face=5))
    assert counts(gm) == ((2, 1, 0, 0, 0, 2), (0, 0, 0, 0, 1, 0))
