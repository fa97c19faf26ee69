import pytest

from tests.kit import text_of

pytestmark = pytest.mark.both_databases


def story(gm):
    return text_of(gm.get("story", gm.key))


def roll(gm, child, dice, *faces, **call):
    gm.call(child, **call)
    dice.next(*faces)
    child.answer("throw")


def test_titled_rolls_are_told_together_and_plain_ones_are_not(gm, pip, wren, dice):
    roll(gm, pip, dice, 1, 1, 1)
    roll(gm, pip, dice, 5, 5, 5, title="Cross the bridge")
    roll(gm, wren, dice, 3, 3, 3, title="Cross the bridge")
    assert "Cross the bridge: Pip · Success Wren · Narrow miss" in story(gm)
    assert story(gm).count("Pip ·") == 1


def test_a_contest_is_told_from_its_start_to_its_ending(gm, pip, dice):
    roll(gm, pip, dice, 6, 6, 6, title="Outrun the goat", kind="extended", difficulty=5)
    pip.answer("keep")
    told = story(gm)
    assert told.index("A contest begins") < told.index("Great success") < told.index("heroes win")


def test_what_was_undone_is_not_in_the_story(gm, pip, dice):
    roll(gm, pip, dice, 5, 5, 5, title="Cross the bridge")
    gm.undo()
    assert "Cross the bridge" not in story(gm)


def test_a_corrected_roll_is_told_once_as_it_ended(gm, pip, dice):
    roll(gm, pip, dice, 3, 3, 3, title="Cross the bridge")
    gm.send("correct", f"seat={pip.key}&roll={pip.roll.pk}", difficulty=5)
    assert "Pip · Narrow success" in story(gm)
    assert "miss" not in story(gm)


def test_the_story_keeps_the_gms_secrets(gm, pip, dice):
    gm.act("notes", notes="The goat did it")
    gm.call(title="The dragon wakes", later="yes")
    roll(gm, pip, dice, 6, 6, 6, title="Sneak", difficulty=17, hidden="on")
    assert "against 17" in gm.sees()
    assert "Sneak: Pip" in story(gm)
    assert not any(secret in story(gm) for secret in ("17", "against", "goat", "dragon"))


def test_a_childs_words_are_printed_only_once_the_gm_has_accepted_them(gm, pip, dice):
    roll(gm, pip, dice, 3, 3, 3)
    pip.answer("complicate", typed="Jam in my boots")
    assert "Jam" not in story(gm)
    assert "Complications still to mend Pip: a surprise" in story(gm)
    gm.act("judge-words", pip.key, words="Jam in my boots", answer="yes")
    assert story(gm).count("Jam in my boots") == 2


def test_a_mended_complication_is_history_but_not_open(gm, pip, dice):
    gm.set_options(check_words=False)
    roll(gm, pip, dice, 3, 3, 3)
    pip.answer("complicate", typed="Jam in my boots")
    gm.tap("seat-deed", pip.key, "mend", query=f"version={pip.hero.version}", position=0)
    assert "Jam in my boots" in story(gm)
    assert "still to mend" not in story(gm)


def test_a_gift_is_told(gm, pip):
    gm.send("talent", f"seat={pip.key}", trait="athletics", name="Sheep Dodging")
    assert "Pip learned a Talent: Sheep Dodging" in story(gm)


def test_a_roll_is_told_though_a_bonus_was_struck_before_it_was_added_up(gm, pip, dice):
    pip.tap("seat-adds-up", pip.key, adds_up="yes")
    gm.call(pip, title="Cross the bridge")
    pip.answer("pick", help="talent-athletics")
    gm.act("strike", pip.key, pip.roll.pk, help="talent-athletics")
    dice.next(5, 5, 5)
    pip.answer("throw")
    pip.answer("reveal")
    assert "Cross the bridge: Pip · Success" in story(gm)
