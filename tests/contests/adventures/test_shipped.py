"""The six adventures that we ship, and the outlines that a spin deals."""

import re
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import fmean

import pytest

import contests.games
from benchmarks import reading
from benchmarks.simulated.evenings import play_through
from benchmarks.simulated.report import PARTIES
from contests.bookshelf import files
from contests.bookshelf.forms import spun
from contests.bookshelf.records import Book
from contests.engine.games import GAMES
from contests.rules.adventures.limits import check_limits
from contests.rules.adventures.shape import AIMS, Kind, When
from contests.rules.adventures.spinning import deal
from contests.rules.adventures.ways import is_open
from tests.contests.adventures.kit import OURS

each_of_ours = pytest.mark.parametrize("adventure", OURS.values(), ids=OURS)


def every_way(adventure, id=None, found=(), met=()):
    scene = adventure.scene(id) if id else adventure.scenes[0]
    assert scene not in met, "This way goes round."
    for outcome in (each for each in scene.outcomes if is_open(each, found)):
        if outcome.next:
            yield from every_way(adventure, outcome.next, (*found, outcome.found), (*met, scene))
        else:
            yield (*met, scene)


def test_our_files_are_what_the_loader_reads_and_save_a_copy_writes():
    stored = [path.read_bytes() for path in Path(contests.games.__file__).parent.rglob("*.json")]
    assert sorted(files.to_bytes(each) for each in OURS.values()) == sorted(stored)
    assert {files.from_bytes(each)[0] for each in stored} == set(OURS.values())
    assert [len(game.scenes.shipped) for game in GAMES.values()] == [3, 3]


@each_of_ours
def test_every_way_through_ends_and_has_two_choices_and_a_roll_for_all(adventure):
    ways = set(every_way(adventure))
    assert not Book(adventure).problems and 10 <= len(adventure.scenes) <= 16
    assert {scene for way in ways for scene in way} == set(adventure.scenes)
    assert len({way[-1] for way in ways}) == 2
    for way in ways:
        assert 5 <= len(way) <= 9
        choices = [each for each in way if each.step.kind is Kind.CHOICE]
        assert sum(len({card.next for card in each.outcomes}) > 1 for each in choices) >= 2
        group_rolls = [s for s in way if s.step.kind is Kind.ROLL and s.step.who != "one"]
        assert group_rolls or Kind.FIGHT in {each.step.kind for each in way}


@each_of_ours
def test_every_trait_or_skill_has_a_moment_and_every_scene_a_picture(adventure):
    used = {use for scene in adventure.scenes for use in scene.step.uses}
    if any(scene.step.kind is Kind.FIGHT for scene in adventure.scenes):
        used |= {"fight", "shoot", "magic"}
    assert used == set(GAMES[adventure.game].scenes.allowed.uses)
    assert all(scene.picture.caption and scene.note for scene in adventure.scenes)


@pytest.mark.parametrize("adventure", GAMES["distant"].scenes.shipped, ids=lambda each: each.key)
def test_knowing_beats_sneaking_and_sneaking_beats_fighting(adventure):
    choice = next(scene for scene in adventure.scenes if len(scene.outcomes) > 3)
    knowing, sneaking, fighting = (adventure.scene(card.next).step for card in choice.outcomes[:3])
    assert ("education" in knowing.uses, sneaking.uses[0], fighting.uses[0]) == (
        True,
        "burglary",
        "warcraft",
    )
    assert AIMS[knowing.difficulty] > AIMS[sneaking.difficulty] > AIMS[fighting.difficulty]


@pytest.mark.parametrize("adventure", GAMES["gold"].scenes.shipped, ids=lambda each: each.key)
def test_every_way_pays_its_goal_and_capture_earns_a_gift(adventure):
    for way in every_way(adventure):
        kinds = [scene.step.kind for scene in way]
        assert kinds[0] is Kind.GOAL and kinds.count(Kind.PAYMENT) == 1
    (obstacle,) = (scene for scene in adventure.scenes if scene.step.kind is Kind.OBSTACLE)
    gifts = [o.when for o in obstacle.outcomes if adventure.scene(o.next).step.kind is Kind.GIFT]
    assert gifts == [When.CAPTURE] and obstacle.step.threat == 1


@each_of_ours
def test_the_words_to_read_aloud_are_easy(adventure):
    aloud = [words for s in adventure.scenes for words in (s.read, *(o.words for o in s.outcomes))]
    assert reading.grade(re.split(r"(?<=[.!?”])\s+(?=[A-Z“])", " ".join(aloud))) < 4


@each_of_ours
@pytest.mark.slow
def test_parties_that_press_the_big_button_all_roll_and_mostly_succeed(db, adventure):
    """benchmarks/adventures.py plays enough evenings to hold each party to this by itself."""
    evenings = [play_through(adventure, size, f"{size} {n}") for size in PARTIES for n in range(3)]
    assert all(adventure.scene(each.scenes[-1]).is_ending and all(each.rolls) for each in evenings)
    assert 0.55 <= fmean(roll for each in evenings for hero in each.rolls for roll in hero) <= 0.8


@pytest.mark.parametrize("game", GAMES)
def test_every_spin_is_within_the_limits_and_can_be_played(db, game):
    spins = {spun(game, str(seed)) for seed in range(300)}
    assert len({each.key for each in spins}) == len(spins) > 280
    for each in spins:
        check_limits(each)
        assert Book(each).problems == []
    assert play_through(spun(game, "one"), 2, "dice").scenes[-1] == "thanks"


def test_rewording_a_spins_card_keeps_its_key():
    dealt = deal(Random(1))
    assert replace(dealt, twist=dealt.twist._replace(why="has eaten it")).key == dealt.key
