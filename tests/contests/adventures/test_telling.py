"""An adventure's pictures, its outcomes, and the picture book that they make."""

import pytest

from contests.models import Contest, Prepared
from tests.contests.adventures.test_adventures import BELL, PIE, load
from tests.contests.games.gold_glory.encounters.kit import Host
from tests.contests.stage.kit import art_in, on_show, scene
from tests.kit import text_of
from tests.pages import parse

pytestmark = pytest.mark.both_databases
CLUES = BELL[0].script


def book(child):
    return text_of(child.get("seat-story", child.key))


def caption(gm):
    return gm.table.picture["caption"]


def roll(dice, child, face):
    dice.waiting = [face] * 12
    child.answer("throw"), child.answer("keep")


@pytest.fixture
def scenes(gm, pip, wren):
    loaded = load(gm)
    gm.act("start-prepared", loaded[0].pk)
    return loaded


def test_the_picture_is_up_while_the_gm_reads_and_no_other_is_sent(gm, pip):
    first = load(gm)[0]
    assert scene(pip) == "Town square. Mayor. Pip is here."
    assert art_in(pip.page().text + pip.since(0)) == {"town", "mayor"}
    assert CLUES.read not in book(pip)
    gm.act("finish-scene", first.pk)
    assert "Goose" in scene(pip) and art_in(pip.get("seat-story", pip.key).text) == {"camp"}


@pytest.mark.parametrize(("face", "outcome"), [(6, "success"), (1, "miss")])
def test_the_outcome_shows_once_everyone_has_rolled(gm, pip, wren, dice, scenes, face, outcome):
    roll(dice, pip, face)
    assert caption(gm) == CLUES.picture.caption and "footprints" not in art_in(wren.page().text)
    roll(dice, wren, 1)
    assert caption(gm) == getattr(CLUES, f"{outcome}_picture").caption
    told = book(wren)
    assert told.index("The Morning Bell") < told.index(CLUES.read) < told.index("Pip ·")
    assert told.index("Wren ·") < told.index(getattr(CLUES, outcome))
    assert CLUES.do not in told and CLUES.meanwhile not in told
    gm.undo()
    assert caption(gm) == CLUES.picture.caption and getattr(CLUES, outcome) not in book(pip)


def test_a_correction_turns_it_round_and_the_book_tells_it_once(gm, pip, wren, dice, scenes):
    roll(dice, pip, 1), roll(dice, wren, 6)
    assert CLUES.success in book(pip)
    gm.send("correct", f"seat={wren.key}&roll={wren.roll.pk}", difficulty=20)
    assert CLUES.miss in book(pip) and CLUES.success not in book(pip)


def test_the_gm_may_overrule_the_dice(gm, pip, wren, dice, scenes):
    for _ in range(2):
        gm.act("pick-outcome", scenes[0].pk, outcome="miss")
    assert sum(line.kind == "outcome" for line in gm.log()) == 1
    roll(dice, pip, 6), roll(dice, wren, 6)
    assert caption(gm) == CLUES.miss_picture.caption and CLUES.success not in book(pip)


def test_moving_on_early_tells_the_dice_so_far_with_no_picture(gm, pip, wren, dice, scenes):
    roll(dice, pip, 6)
    gm.act("finish-scene", scenes[0].pk)
    assert CLUES.success in book(pip)
    assert "footprints" not in art_in(pip.get("seat-story", pip.key).text)


def test_a_scene_may_need_half_of_the_party(gm, pip, wren, dice):
    moss, tiptoe = gm.seat_child("Moss"), load(gm)[3]
    gm.act("return-to-scene", tiptoe.pk), gm.act("start-prepared", tiptoe.pk)
    roll(dice, pip, 6), roll(dice, wren, 1), roll(dice, moss, 1)
    assert caption(gm) == "SQUEAK!"


def test_the_end_is_a_celebration_and_no_miss(gm, pip, dice):
    ride = load(gm)[-1]
    gm.act("return-to-scene", ride.pk), gm.act("start-prepared", ride.pk)
    while not Contest.objects.get().is_over:
        roll(dice, pip, 1)
    gm.act("finish-scene", ride.pk)
    assert scene(pip).startswith("Duck pond, at night.")
    assert "Well played" in on_show(pip)
    assert not any(word in on_show(pip) for word in ("miss", "lose"))
    assert "the change of scene was taken back" in text_of(gm.undo())
    assert "The heroes lose" in on_show(pip) and "Well played" not in on_show(pip)


def test_a_table_from_before_there_were_pictures_gets_them(gm, pip):
    for each in load(gm):
        plain = {key: value for key, value in each.script.items() if "picture" not in key}
        Prepared.objects.filter(pk=each.pk).update(script=plain)
    gm.act("finish-scene", Prepared.objects.earliest("pk").pk)
    assert "Goose" in scene(pip)


def test_the_pie_follows_its_goal_and_its_foes(db, dice):
    gm = Host()
    pip, scenes = gm.seat_child(), load(gm)
    gm.act("start-prepared", scenes[0].pk)
    pip.tap("take-up-goal", pip.key, gm.newest_goal)
    assert PIE[0].script.success in book(pip)
    gm.act("return-to-scene", scenes[4].pk), gm.act("start-prepared", scenes[4].pk)
    assert art_in(pip.page().text) == {"windmill", "gingerbread"}
    gm.rule("dismiss-foe", 0), gm.rule("dismiss-foe", 1)
    assert caption(gm) == PIE[4].script.success_picture.caption
    gm.act("finish-scene", scenes[4].pk)
    assert "Gingerbread" not in on_show(pip)


def test_the_book_draws_those_who_were_there_and_has_the_gms_lines(gm, pip, wren):
    gm.act("mark-absent", wren.key), gm.send("picture", place="cave")
    gm.send("story-line", words="It was <i>dark</i>."), gm.send("story-line", words="Oops")
    assert "your line “Oops” was taken back" in text_of(gm.undo())
    wren.tap("arrive", wren.key), gm.send("picture", place="ship")
    page = parse(wren.get("seat-story", wren.key).text)
    names = [each.get("aria-label") for each in page.iterfind(".//figure//*[@role='img']")]
    assert names == ["Cave. Pip is here.", "Ship. Pip and Wren are here."]
    assert "It was <i>dark</i>." in book(wren) and "Oops" not in book(wren)
    gm.act("remove", pip.key)
    assert pip.get("seat-story", pip.key).status_code == 404
