from datetime import timedelta

import pytest
from django.db.models import F

from contests.models import Event
from tests.contests.games.gold_glory.kit import GoldGM
from tests.contests.stage.kit import art_in, on_show, poses
from tests.kit import text_of
from tests.pages import parse, words_in

pytestmark = pytest.mark.both_databases


def interlude(person):
    return parse(person.page().text).find(".//*[@data-region='interlude']")


def a_week_passes():
    Event.objects.update(at=F("at") - timedelta(days=7))


def roll(gm, child, dice, title, *faces):
    gm.call(child, title=title)
    dice.next(*faces)
    child.answer("throw")


def test_the_celebration_has_something_for_each_hero(gm, pip, wren, dice):
    gm.seat_child("Moss")
    roll(gm, pip, dice, "Climb", 5, 5, 5), roll(gm, pip, dice, "Swim", 1, 1, 1)
    roll(gm, wren, dice, "Sing", 1, 1, 2)
    gm.act("celebrate"), gm.act("celebrate")
    gm.send("star", seats=[wren.key], occasion="evening")
    assert words_in(interlude(pip)) == (
        "Well played, everyone! Pip shone in “Climb”. Wren was brave in “Sing”. "
        "Wren earned a star! Moss was part of the story."
    )
    assert set(poses(wren).values()) == {"cheer"} and "miss" not in on_show(wren)
    assert "Well played" in text_of(gm.get("big-screen", gm.key))
    assert sum(line.kind == "evening-ended" for line in gm.log()) == 1


def test_it_asks_about_mending_and_keeps_unchecked_words_back(gm, pip, wren, dice):
    roll(gm, pip, dice, "Climb", 3, 3, 3)
    pip.answer("complicate", typed="Jam in my boots")
    gm.act("celebrate")
    assert "still to mend Pip: a surprise" in words_in(interlude(wren))
    assert "Is it mended?" in gm.sees()
    gm.tap("seat-deed", pip.key, "mend", query=f"version={pip.hero.version}", position=0)
    assert "still to mend" not in words_in(interlude(wren))


def test_undo_gives_landed_dice_back_to_their_player(gm, pip, dice):
    roll(gm, pip, dice, "Climb", 3, 3, 3)
    gm.act("celebrate")
    assert not pip.roll.is_open
    assert "the end of the evening was taken back" in text_of(gm.undo())
    assert pip.roll.state == "revealed" and not words_in(interlude(pip))


def test_it_tells_only_of_this_evening(db, dice):
    gm = GoldGM()
    pip, wren = gm.seat_child("Pip"), gm.seat_child("Wren")
    gm.send("award", seats=[pip.key], gold=7, title="Luck")
    a_week_passes()
    gm.offer(), gm.complete(gm.newest_goal, pip, wren), gm.act("celebrate")
    told = words_in(interlude(pip))
    assert "Find the ring: Goal done! Every hero gets" in told and "7 Gold" not in told


def test_the_next_evening_opens_with_the_last_pictures_until_play_moves_on(gm, pip, dice):
    gm.send("picture", place="desert")
    a_week_passes()
    for place in ("ship", "beach", "cave", "castle"):
        gm.send("picture", place=place, caption=f"At the {place}")
    gm.undo()
    gm.send("story-line", words="They found a map.")
    assert "Begin the evening" not in gm.sees()
    a_week_passes()
    assert "Begin the evening" in gm.sees()
    gm.send("begin-evening", seats=[pip.key])
    gm.send("star", seats=[pip.key], occasion="evening")
    pictures = " ".join(each.get("src") for each in interlude(pip).iter("img"))
    assert art_in(pictures) == {"ship", "beach", "cave"}
    assert words_in(interlude(pip)).startswith("Last time…")
    assert words_in(interlude(pip)).endswith("At the cave They found a map.")
    gm.call(pip)
    assert not words_in(interlude(pip))


def test_a_first_evening_is_a_welcome(gm, pip):
    gm.send("begin-evening", seats=[pip.key])
    assert words_in(interlude(pip)).startswith("Welcome, heroes!")
    gm.act("play-on")
    assert not words_in(interlude(pip))
