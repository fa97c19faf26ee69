"""The shipped adventures: walking through them, and their exact odds for new heroes."""

import re
from random import Random
from statistics import fmean

import pytest

from benchmarks import reading
from characters.rules.distant.archetypes import ARCHETYPES
from characters.rules.distant.hero import Hero
from characters.rules.distant.surprise import surprise
from characters.rules.gold_glory.pools import Task, gather
from characters.rules.gold_glory.ready_made import READY_MADE
from characters.rules.gold_glory.skills import Skill
from contests.adventures import ADVENTURES
from contests.forms.games import FORMS
from contests.models import Prepared, Roll
from contests.rules.gold_glory.odds import pool_odds
from contests.scene import Scene
from tests.kit import GM, text_of

BELL, PIE = ADVENTURES["distant"].scenes, ADVENTURES["gold"].scenes


def load(gm):
    gm.act("load-adventure")
    return list(gm.table.prepared.filter(removed=False).order_by("pk"))


def test_a_new_table_offers_the_adventure_until_play_begins(gm, pip):
    assert "First time as GM?" in gm.sees()
    gm.call(pip)
    assert "First time as GM?" not in gm.sees()
    assert "Load the adventure" in gm.sees()


def test_only_one_scene_is_in_view_and_double_taps_change_nothing(gm, pip):
    load(gm)
    scenes = load(gm)
    assert len(scenes) == len(BELL)
    assert [each.script.read in gm.sees() for each in BELL[:2]] == [True, False]
    gm.act("start-prepared", scenes[0].pk), gm.act("start-prepared", scenes[0].pk)
    assert Roll.objects.count() == 1
    assert BELL[0].script.miss in gm.sees()
    gm.act("finish-scene", scenes[0].pk), gm.act("finish-scene", scenes[0].pk)
    assert [each.script.read in gm.sees() for each in BELL[:3]] == [False, True, False]


def test_undo_goes_back_to_the_scene_that_it_changes(gm, pip):
    first = load(gm)[0]
    gm.act("start-prepared", first.pk), gm.act("finish-scene", first.pk)
    gm.undo()
    assert pip.roll is None
    assert "scene 1 of 6" in gm.sees()
    assert BELL[0].script.miss not in gm.sees()


def test_a_scene_for_one_calls_the_hero_who_has_waited_longest(gm, pip, wren):
    gm.call(pip)
    gm.act("start-prepared", load(gm)[1].pk)
    assert (pip.roll.title, wren.roll.title) == ("", BELL[1].title)


def test_the_gm_may_jump_ahead_and_replay(gm, pip):
    scenes = load(gm)
    gm.act("start-prepared", scenes[0].pk)
    gm.act("return-to-scene", scenes[3].pk)
    assert "scene 4 of 6" in gm.sees()
    gm.act("return-to-scene", scenes[0].pk), gm.act("start-prepared", scenes[0].pk)
    assert Roll.objects.count() == 2


def test_putting_it_away_keeps_what_the_gm_saved_and_does_not_block_undo(gm, pip):
    gm.call(title="My own", later="yes")
    scenes = load(gm)[1:]
    gm.act("start-prepared", scenes[0].pk), gm.act("return-to-scene", scenes[2].pk)
    gm.act("put-adventure-away")
    assert [each.title for each in Prepared.objects.filter(removed=False)] == ["My own"]
    assert "the call was taken back" in text_of(gm.undo())
    assert len(load(gm)) == 1 + len(BELL)


@pytest.mark.parametrize("paid_already", [False, True])
def test_the_last_scene_pays_for_the_goal_once(db, paid_already):
    gm = GM("gold")
    pip, scenes = gm.seat_child(), load(gm)
    gm.act("start-prepared", scenes[0].pk)
    if paid_already:
        gm.send("complete", f"goal={gm.table.goals.get().pk}", seats=[pip.key])
    gm.act("return-to-scene", scenes[-1].pk), gm.act("start-prepared", scenes[-1].pk)
    assert pip.hero.gold.glory == 3
    assert PIE[-1].script.success in gm.sees()


def previews(game, sheets, dialog="call"):
    """What the GM's dialog would say of each scene, for this party."""
    gm = GM(game)
    for sheet in sheets:
        gm.seat_child(sheet=sheet)
    scene, form = Scene(gm.table), FORMS[game].dialogs[dialog]
    chosen = [each for each in load(gm) if each.dialog == dialog]
    return {each.title: form(scene, {"prepared": str(each.pk)}).previewed() for each in chosen}


@pytest.mark.parametrize("seed", range(3))
def test_the_morning_bell_favours_new_heroes_without_being_certain(db, seed):
    chance = Random(seed)
    for title, odds in previews("distant", [Hero(surprise(chance)) for _ in range(5)]).items():
        plain = fmean(row[1].success for row in odds["rows"])
        assert 0.5 < (odds["prospect"].plain.won if odds["prospect"] else plain) < 0.99, title
        assert all(talented.success > 0.15 for _, _, talented in odds["rows"]), title


@pytest.mark.parametrize("archetype", ARCHETYPES)
def test_any_archetype_alone_wins_a_tug_of_war_more_often_than_not(db, archetype):
    hero = Hero(surprise(Random(0), [ARCHETYPES[archetype]]))
    ahead = [odds["prospect"] for odds in previews("distant", [hero]).values()]
    assert [each.plain.won > 0.6 for each in ahead if each] == [True, True]


def test_the_runaway_pie_gives_every_ready_made_hero_a_fair_try(db):
    party = [each.hero for each in READY_MADE.values()]
    for title, odds in previews("gold", party).items():
        chances = [row[1].success for row in odds["rows"]]
        assert 0.45 < fmean(chances) < 0.85, title
        assert min(chances) > 0.15, title


@pytest.mark.parametrize("first", range(0, len(READY_MADE) - 2, 2))
def test_three_ready_made_heroes_can_face_the_foes_of_the_runaway_pie(db, first):
    party = [each.hero for each in READY_MADE.values()][first : first + 3]
    mushrooms, knights = previews("gold", party, "obstacle").values()
    easiest, *_, hardest = (way.chance for way in mushrooms["ways_in"])
    assert hardest < 0.5 < 0.8 < easiest
    (knight,) = knights["fighters"]
    attacks = [best_attack(hero, knight) for hero in party]
    assert fmean(attacks) > 0.5
    assert all(hero.max_endurance > 3 * knight.damage for hero in party)


def best_attack(hero, foe):
    able = {
        Skill.FIGHT: True,
        Skill.SHOOT: hero.weapon.ranged,
        Skill.MAGIC: hero.mana,
    }
    tasks = (Task(skill.usual_attribute, skill, foe.guard) for skill in able if able[skill])
    return max(pool_odds(gather(hero, task)).success for task in tasks)


@pytest.mark.parametrize("game", ADVENTURES)
def test_the_words_to_read_aloud_are_easy(game):
    scripts = [each.script for each in ADVENTURES[game].scenes]
    aloud = " ".join(words for each in scripts for words in (each.read, each.success, each.miss))
    assert reading.grade(re.split(r"(?<=[.!?”])\s+(?=[A-Z“])", aloud)) < 4
