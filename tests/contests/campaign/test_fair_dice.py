from random import Random

import pytest

from contests.campaign.fairness import charts
from contests.rules.fairness import FACES, Tally, Verdict
from tests.kit import GM, text_of

pytestmark = pytest.mark.both_databases


def counts(gm, kind="ours"):
    return charts(gm.table)[kind].tally.counts


def throw(gm, child, dice, *faces):
    gm.call(child)
    dice.next(*faces)
    child.answer("throw")


@pytest.mark.parametrize(("statistic", "chance"), [(4.351, 0.5), (11.07, 0.05), (20.515, 0.001)])
def test_the_chance_agrees_with_chi_square_tables(statistic, chance):
    expected = 10**8
    off = round((statistic * expected / 2) ** 0.5)
    tally = Tally((expected + off, expected - off, *[expected] * 4))
    assert tally.chance == pytest.approx(chance, rel=0.002)


@pytest.mark.parametrize(
    ("faces", "verdict"),
    [
        ((0, 0, 0, 0, 0, 0), Verdict.TOO_FEW),
        ((29, 0, 0, 0, 0, 0), Verdict.TOO_FEW),
        ((8, 12, 9, 11, 13, 7), Verdict.ORDINARY),
        ((20, 8, 8, 8, 8, 8), Verdict.LUMPY),
        ((30, 0, 0, 0, 0, 0), Verdict.ODD),
    ],
)
def test_verdicts(faces, verdict):
    assert Tally(faces).verdict == verdict


def test_fair_dice_are_doubted_about_one_time_in_twenty():
    chance = Random(3)
    evenings = (chance.choices(FACES, k=120) for _ in range(2000))
    verdicts = [Tally(tuple(map(faces.count, FACES))).verdict for faces in evenings]
    assert 0.93 < verdicts.count(Verdict.ORDINARY) / len(verdicts) < 0.97


def test_a_correction_counts_no_face_twice_and_an_undo_hides_none(gm, pip, dice):
    throw(gm, pip, dice, 1, 1, 6)
    gm.send("correct", f"seat={pip.key}&roll={pip.roll.pk}", difficulty=5)
    assert counts(gm) == (2, 0, 0, 0, 0, 1)
    gm.undo(), gm.undo()
    dice.next(2, 3, 4)
    pip.answer("throw")
    assert counts(gm) == (2, 1, 1, 1, 0, 1)


def test_dice_that_are_revealed_twice_count_once(gm, pip, wren, dice):
    pip.tap("seat-adds-up", pip.key, adds_up="yes")
    throw(gm, pip, dice, 1, 2, 3)
    assert sum(counts(gm)) == 0
    gm.call(wren)
    pip.answer("reveal")
    gm.undo()
    assert pip.roll.state == "thrown"
    pip.answer("reveal")
    assert counts(gm) == (1, 1, 1, 0, 0, 0)


def test_real_dice_and_other_tables_are_counted_apart(gm, pip, dice):
    other = GM()
    throw(other, other.seat_child(), dice, 5, 5, 5)
    gm.set_options(real_dice=True)
    gm.call(pip)
    pip.answer("real-dice", die_1=6, die_2=6, die_3=4)
    assert (counts(gm), counts(gm, "real")) == ((0,) * 6, (0, 0, 0, 1, 0, 2))
    assert "Real dice, tapped in" in text_of(gm.get("fair-dice", gm.key))


def test_the_page_does_not_flatter_loaded_dice(gm, pip, dice):
    assert "too soon to tell" in text_of(gm.get("fair-dice", gm.key))
    for _ in range(10):
        throw(gm, pip, dice, 6, 6, 6)
    page = text_of(gm.get("fair-dice", gm.key))
    assert "These do not look fair" in page
    assert "30 dice so far" in page
