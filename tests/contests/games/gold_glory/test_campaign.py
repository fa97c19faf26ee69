"""Preparation and memory at a table of Gold & Glory."""

import pytest

from contests.campaign.fairness import charts
from contests.models import Prepared
from tests.contests.games.gold_glory.kit import GoldGM, adventurer
from tests.kit import text_of


@pytest.fixture
def gm(db, dice):
    return GoldGM()


@pytest.fixture
def pip(gm):
    return gm.seat_child("Pip", adventurer())


def story(gm):
    return text_of(gm.get("story", gm.key))


@pytest.mark.parametrize(
    ("dialog", "answers", "listed", "shown"),
    [
        ("call", {"skill": "lore", "need": 3, "title": "Odd runes"}, "Odd runes", "Odd runes"),
        ("goal", {"title": "Tame a yak", "gold": 77}, "Tame a yak", "77 Gold"),
        ("obstacle", {"goblin": 3, "wolf": 1}, "Goblin ×3, Wolf", "Goblin ×3"),
        ("obstacle", {"name": "Yeti", "threat": 3, "fight": "on"}, "Yeti", "A fight begins: Yeti"),
    ],
)
def test_each_kind_is_saved_at_an_empty_table_and_started_later(gm, dialog, answers, listed, shown):
    assert "Save for later" in text_of(gm.get("dialog", gm.key, dialog, later="yes"))
    assert gm.act("dialog-preview", "obstacle", query="later=yes", goblin=1).status_code == 200
    assert gm.send(dialog, "later=yes", **answers).status_code == 204
    prepared, pip = Prepared.objects.get(), gm.seat_child()
    assert f"Start {listed} Adjust" in gm.sees()
    assert gm.get("dialog", gm.key, dialog, prepared=prepared.pk).status_code == 200
    assert shown not in pip.sees()
    gm.act("start-prepared", prepared.pk)
    assert shown in pip.sees()


def test_a_goal_saved_for_one_hero_still_starts_after_they_have_gone(gm, pip):
    gm.send("goal", title="Tame a yak", who=pip.key, later="yes")
    gm.act("remove", pip.key)
    wren = gm.seat_child("Wren")
    gm.act("start-prepared", Prepared.objects.get().pk)
    assert "Tame a yak" in wren.sees()


def test_the_story_has_goals_and_awards_but_no_unanswered_wish(gm, pip):
    pip.tap("propose-goal", pip.key, typed="Eat the moon")
    gm.send("goal", title="Tame a yak", size="worthy")
    assert "Eat the moon" in gm.sees()
    assert "Goals still ahead The party: Tame a yak" in story(gm)
    gm.send("complete", f"goal={gm.table.goals.get(title='Tame a yak').pk}", seats=[pip.key])
    assert "Pip got 100 Gold and 3 Glory" in story(gm)
    assert "still ahead" not in story(gm)
    assert "moon" not in story(gm)


@pytest.mark.parametrize("adds_up", ["no", "yes"])
def test_a_second_try_is_told_once_and_counts_no_face_twice(gm, pip, dice, adds_up):
    pip.tap("seat-adds-up", pip.key, adds_up=adds_up)
    gm.call(pip, title="Creep by")
    dice.next(6, 1, 1, 1, 2)
    pip.answer("throw"), pip.answer("reveal")
    first_faces = pip.roll.faces
    dice.waiting[:] = [5] * 4
    pip.answer("reroll"), pip.answer("reveal")
    assert pip.roll.result["rerolled"]
    assert story(gm).count("Pip ·") == 1
    assert "Pip · Critical success" in story(gm)
    assert charts(gm.table)["ours"].tally.counts == tuple(
        map([*first_faces, 5, 5].count, range(1, 7))
    )


def test_a_fight_is_told_by_its_start_and_its_end(gm, pip, dice):
    gm.call(pip, title="Creep by")
    pip.answer("throw"), pip.answer("keep")
    gm.send("obstacle", rat=1, fight="on")
    pip.tap("seat-adds-up", pip.key, adds_up="yes")
    pip.tap("act", pip.key, gm.table.encounters.get().pk, 1, deed="attack::0:")
    dice.next(6, 6, 6, 6)
    pip.answer("throw"), pip.answer("reveal")
    assert story(gm).count("Pip ·") == 1
    assert story(gm).index("Creep by") < story(gm).index("A fight begins") < story(gm).index("Won")
