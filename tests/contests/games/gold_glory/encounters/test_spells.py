"""A spell tapped on a seated hero's sheet is a roll at the table."""

import pytest

from tests.contests.games.gold_glory.encounters.kit import (
    DULL,
    HIT,
    done,
    lines,
    refusal,
    say,
    sheet,
    throw,
    title_of,
)

WORKS, FIZZLES = (HIT, HIT, *[DULL] * 4), (DULL,) * 6


def tap_spell(child, spell):
    return child.tap("seat-cast", child.key, child.hero.version, spell=spell)


def cast(child):
    assert tap_spell(child, "big")["HX-Redirect"] == f"/seats/{child.key}/"


def test_the_sheet_leads_to_the_table_and_throws_nothing_itself(wren):
    page = wren.get("seat-sheet", wren.key).text
    assert f"/seats/{wren.key}/cast/{wren.hero.version}/" in page
    assert "Help my spell" not in page
    assert "Go to the table" in refusal(wren.do("cast", spell="big"))


@pytest.mark.parametrize(
    ("faces", "told"), [(WORKS, "Say what your spell does!"), (FIZZLES, "It fizzles.")]
)
def test_the_child_rolls_for_it_and_pays_on_keeping(pip, wren, dice, faces, told):
    cast(wren)
    assert "Wren, roll Magic! Big spell" in lines(wren)
    throw(dice, wren, *faces)
    assert f"{told} It uses 2 Mana." in lines(wren)
    assert sheet(wren).mana == 9
    done(wren.answer("keep"))
    assert sheet(wren).mana == 7
    assert "Big spell: Wren rolled Magic" in pip.sees()


def test_it_takes_real_dice_and_waits_for_a_child_who_counts(gm, pip, wren):
    gm.set_options(real_dice=True)
    wren.tap("seat-adds-up", wren.key, adds_up="yes")
    cast(wren)
    wren.answer("real-dice", **{f"die_{place}": face for place, face in enumerate(WORKS, 1)})
    assert (wren.roll.faces, wren.roll.real_dice) == (list(WORKS), True)
    assert "Count your hits!" in lines(wren)
    assert "Say what" not in lines(wren) and "rolled Magic" not in pip.sees()


def test_undo_takes_back_each_step_exactly(gm, wren, dice):
    before = []
    for step in (
        lambda: cast(wren),
        lambda: throw(dice, wren, *FIZZLES),
        lambda: done(wren.answer("reroll")),
    ):
        before.append(gm.everything())
        step()
    for was in reversed(before):
        gm.undo()
        assert gm.everything() == was


def test_a_child_may_think_better_of_it_until_the_dice_land(gm, wren, dice):
    cast(wren)
    assert "Never mind" in lines(wren)
    done(wren.answer("think-again"))
    assert (wren.roll.is_open, sheet(wren).mana) == (False, 9)
    cast(wren)
    throw(dice, wren, *FIZZLES)
    wren.answer("think-again")
    assert wren.roll.is_open and "Never mind" not in lines(wren)


def test_a_second_tap_casts_nothing_more(gm, wren, dice):
    seen = wren.hero.version
    cast(wren), cast(wren)
    assert "Finish your roll first" in refusal(tap_spell(wren, "small"))
    throw(dice, wren, *WORKS)
    done(wren.answer("keep"))
    late = wren.tap("seat-cast", wren.key, seen, spell="big")
    assert "just changed" in refusal(late)
    assert (gm.table.rolls.count(), sheet(wren).mana) == (1, 7)


def test_what_cannot_be_cast_says_why(gm, pip, wren):
    assert "a rank in Magic" in refusal(tap_spell(pip, "small"))
    assert "not one of the choices" in refusal(tap_spell(wren, "huge"))
    gm.meet(rat=1, fight=True)
    assert "Do it on your turn" in refusal(tap_spell(wren, "small"))
    assert not gm.table.rolls.exists()


def test_a_leader_is_asked_to_roll_once_their_spell_is_kept(gm, wren, dice):
    gm.meet(goblin=3)
    done(say(wren, "approach", approach="extermination"))
    cast(wren)
    done(say(wren, "lead"))
    assert "Big spell" in lines(wren) and "Change the plan" not in lines(wren)
    throw(dice, wren, *WORKS)
    done(wren.answer("keep"))
    assert (title_of(wren.roll), wren.roll.state, sheet(wren).mana) == ("Rout", "called", 7)


def test_a_new_day_on_the_sheet_waits_for_a_landed_spell_to_be_paid(gm, wren, dice):
    wren.tap("seat-adds-up", wren.key, adds_up="yes")
    cast(wren)
    dice.next(*WORKS)
    wren.answer("throw")
    woken = gm.tap("seat-deed", wren.key, "new-day", query=f"version={wren.hero.version}")
    assert "dice have landed" in refusal(woken)
    assert "dice have landed" in refusal(wren.do("harm", amount=1))
