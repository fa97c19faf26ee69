"""An adventure's pictures, its outcomes, and the picture book that they make."""

import pytest

from contests.models import Contest, Prepared
from tests.contests.adventures.kit import BELL, PIE, begin, load, words
from tests.contests.games.gold_glory.encounters.kit import Host
from tests.contests.stage.kit import art_in, on_show, scene
from tests.kit import text_of
from tests.pages import parse

pytestmark = pytest.mark.both_databases
CLUES = BELL.scenes[0]
SUCCESS, MISS = CLUES.outcomes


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
    gm.act("start-prepared", loaded["clues"].pk)
    return loaded


def test_the_picture_is_up_while_the_gm_reads_and_no_other_is_sent(gm, pip):
    first = load(gm)["clues"]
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
    assert caption(gm) == CLUES.by_key[outcome].picture.caption
    told = book(wren)
    assert told.index("The Morning Bell") < told.index(CLUES.read) < told.index("Pip ·")
    assert told.index("Wren ·") < told.index(words(CLUES, outcome))
    assert CLUES.note not in told and CLUES.meanwhile not in told
    gm.undo()
    assert caption(gm) == CLUES.picture.caption and words(CLUES, outcome) not in book(pip)


def test_a_correction_turns_it_round_and_the_book_tells_it_once(gm, pip, wren, dice, scenes):
    roll(dice, pip, 1), roll(dice, wren, 6)
    assert SUCCESS.words in book(pip)
    gm.send("correct", f"seat={wren.key}&roll={wren.roll.pk}", difficulty=20)
    assert MISS.words in book(pip) and SUCCESS.words not in book(pip)


def test_the_gm_may_overrule_the_dice(gm, pip, wren, dice, scenes):
    for _ in range(2):
        gm.act("pick-outcome", scenes["clues"].pk, outcome="miss")
    assert sum(line.kind == "outcome" for line in gm.log()) == 1
    roll(dice, pip, 6), roll(dice, wren, 6)
    assert caption(gm) == MISS.picture.caption and SUCCESS.words not in book(pip)


def test_moving_on_early_tells_the_dice_so_far_with_no_picture(gm, pip, wren, dice, scenes):
    roll(dice, pip, 6)
    gm.act("finish-scene", scenes["clues"].pk)
    assert SUCCESS.words in book(pip)
    assert "footprints" not in art_in(pip.get("seat-story", pip.key).text)


def test_a_scene_may_need_half_of_the_party(gm, pip, wren, dice):
    moss, tiptoe = gm.seat_child("Moss"), load(gm)["tiptoe"]
    gm.act("return-to-scene", tiptoe.pk), gm.act("start-prepared", tiptoe.pk)
    roll(dice, pip, 6), roll(dice, wren, 1), roll(dice, moss, 1)
    assert caption(gm) == "SQUEAK!"


def test_the_end_is_a_celebration_and_no_miss(gm, pip, dice):
    ride = load(gm)["ride"]
    gm.act("return-to-scene", ride.pk), gm.act("start-prepared", ride.pk)
    while not Contest.objects.get().is_over:
        roll(dice, pip, 1)
    gm.act("finish-scene", ride.pk)
    assert scene(pip).startswith("Duck pond, at night.")
    assert "Well played" in on_show(pip)
    assert not any(word in on_show(pip) for word in ("miss", "lose"))
    assert "the change of scene was taken back" in text_of(gm.undo())
    assert "The heroes lose" in on_show(pip) and "Well played" not in on_show(pip)


def test_a_table_from_before_there_were_branches_plays_its_own_scenes_in_order(db, dice):
    gm = Host()
    pip, usual = gm.seat_child(), {"do": "", "meanwhile": "", "success": "Hooray.", "miss": "Oh."}
    older = [
        ("Bring back the runaway pie", "goal", {"size": "worthy"}, {"offers": "runaway-pie"}),
        ("Follow the crumbs", "call", {"skill": "notice", "need": 1}, {}),
        ("The Feast", "complete", {}, {"pays_for": "runaway-pie"}),
    ]
    for title, dialog, answers, more in older:
        parts = {"answers": answers | {"title": title}, "script": usual | more | {"read": title}}
        Prepared.objects.create(table=gm.table, title=title, dialog=dialog, **parts)
    goal, crumbs, feast = Prepared.objects.order_by("pk")
    gm.act("start-prepared", goal.pk), gm.act("finish-scene", goal.pk)
    assert "Pigeon" in scene(pip) and "The Runaway Pie · scene 2 of 3" in gm.sees()
    assert "Leads to: 3. The Feast" in text_of(gm.get("adventure", gm.key))
    gm.act("start-prepared", crumbs.pk), roll(dice, pip, 1), gm.act("finish-scene", crumbs.pk)
    gm.act("start-prepared", feast.pk), gm.act("finish-scene", feast.pk)
    assert pip.hero.gold.glory == 3 and "Oh." in book(pip)
    assert "goal" in load(gm) and "A Storm in a Teacup · scene 1" in gm.sees()


def test_the_pie_follows_its_goal_and_its_foes(db, dice):
    gm = Host()
    pip, rows = gm.seat_child(), load(gm)
    gm.act("start-prepared", rows["goal"].pk)
    assert words(PIE.scenes[0], "then") in book(pip)
    begin(gm, rows["knights"])
    assert art_in(pip.page().text) == {"windmill", "gingerbread"}
    gm.rule("dismiss-foe", 0), gm.rule("dismiss-foe", 1)
    assert caption(gm) == PIE.scene("knights").by_key["won"].picture.caption
    gm.act("finish-scene", rows["knights"].pk)
    assert "Gingerbread" not in on_show(pip)


def test_foes_who_were_left_behind_do_not_take_a_later_scenes_rolls_out_of_the_book(db, dice):
    gm = Host()
    pip, rows = gm.seat_child(), load(gm)
    begin(gm, rows["mushrooms"]), begin(gm, rows["crumbs"]), roll(dice, pip, 6)
    gm.rule("call-off")
    assert "Pip ·" in book(pip)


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
