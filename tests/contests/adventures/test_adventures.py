"""The shipped adventures: walking through them, and their exact odds for new heroes."""

import re
from random import Random
from statistics import fmean

import pytest

from benchmarks import reading
from characters.rules.distant.archetypes import ARCHETYPES
from characters.rules.distant.hero import Hero
from characters.rules.distant.surprise import surprise
from characters.rules.gold_glory.balance import LATEST
from characters.rules.gold_glory.pools import gather
from characters.rules.gold_glory.ready_made import READY_MADE
from contests.engine.games import GAMES
from contests.engine.tabletop import Tabletop
from contests.models import Prepared, Roll
from contests.rules.gold_glory import blows
from contests.rules.gold_glory.odds import pool_odds
from tests.contests.games.gold_glory.kit import GoldGM
from tests.kit import GM, HTMX, text_of
from tests.pages import buttons_on, parse

BELL, PIE = GAMES["distant"].adventure.scenes, GAMES["gold"].adventure.scenes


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
    assert "the change of scene was taken back" in text_of(gm.undo())
    assert "the call to Pip was taken back" in text_of(gm.undo())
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
    scene, form = Tabletop(gm.table), GAMES[game].dialogs[dialog]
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
    easiest, *_, hardest = (way["chance"] for way in mushrooms["ways_in"])
    assert hardest < 0.5 < 0.8 < easiest
    ((knight, _endurance),) = knights["fighters"]
    attacks = [best_attack(hero, knight) for hero in party]
    assert min(attacks) > 0.8
    assert all(hero.max_endurance > 3 * knight.damage for hero in party)


def best_attack(hero, foe):
    tasks = (attack.task(foe) for attack in blows.attacks(hero, LATEST).values())
    return max(pool_odds(gather(hero, task)).success for task in tasks)


@pytest.mark.parametrize("game", GAMES)
def test_the_words_to_read_aloud_are_easy(game):
    scripts = [each.script for each in GAMES[game].adventure.scenes]
    aloud = " ".join(words for each in scripts for words in (each.read, each.success, each.miss))
    assert reading.grade(re.split(r"(?<=[.!?”])\s+(?=[A-Z“])", aloud)) < 4


def test_the_last_scene_pays_the_goal_however_the_gm_has_reworded_it(db):
    gm = GoldGM()
    pip = gm.seat_child()
    gm.act("load-adventure")
    first, *_between, last = gm.table.prepared.order_by("pk")
    gm.act("start-prepared", first.pk)
    gm.offer("Catch that pastry", f"goal={gm.newest_goal}")
    gm.act("start-prepared", last.pk)
    assert pip.hero.gold.ledger[-1].words == "Catch that pastry"


def test_undo_turns_the_scene_back_and_no_more(gm, pip, dice):
    first = load(gm)[0]
    gm.act("start-prepared", first.pk)
    dice.next(1, 1, 2)
    pip.answer("throw"), pip.answer("complicate", pick="Hiccups")
    gm.act("finish-scene", first.pk)
    assert "Undo the change of scene" in gm.sees()
    gm.undo()
    assert "scene 1 of 6" in gm.sees() and pip.hero.distant.complications
    gm.undo(), gm.undo(), gm.undo()
    assert pip.roll is None and BELL[0].script.miss not in gm.sees()


def test_undoing_the_last_scene_leaves_the_goal_paid(db):
    gm = GM("gold")
    pip, scenes = gm.seat_child(), load(gm)
    gm.act("start-prepared", scenes[0].pk), gm.act("return-to-scene", scenes[-1].pk)
    gm.act("start-prepared", scenes[-1].pk), gm.act("finish-scene", scenes[-1].pk)
    gm.undo()
    assert pip.hero.gold.glory == 3 and "The end" in gm.sees()


def press(gm, route, page=None):
    offered = buttons_on(parse((page or gm.page()).text))
    button = next(each for each in offered if each.route == route)
    return gm.client.post(button.address, button.data, headers=HTMX)


def test_putting_it_away_asks_first(gm):
    load(gm)
    question = press(gm, "put-adventure-away")
    assert "Put the adventure away?" in text_of(question) and "scene 1 of 6" in gm.sees()
    press(gm, "put-adventure-away", question)
    assert "scene 1 of 6" not in gm.sees()


@pytest.mark.parametrize("route", ["finish-scene", "return-to-scene"])
@pytest.mark.parametrize("game", ["distant", "gold"])
def test_changing_scene_asks_only_during_a_contest_or_among_foes(db, dice, game, route):
    gm = GM(game)
    pip, _scenes = gm.seat_child(), load(gm)
    assert press(gm, "finish-scene").status_code == 204
    if game == "gold":
        gm.send("obstacle", goblin=1)
    else:
        gm.call(pip, kind="extended"), dice.next(3, 3, 3), pip.answer("throw")
    question = press(gm, route)
    assert "Change the scene anyway?" in text_of(question) and "scene 2 of" in gm.sees()
    press(gm, route, question)
    assert "scene 2 of" not in gm.sees()
