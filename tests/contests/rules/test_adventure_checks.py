"""The check that the editor, the loader and the command share, and the map of the scenes."""

from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from contests.bookshelf import maps
from contests.bookshelf.records import Book
from contests.engine.games import GAMES
from contests.rules.adventures import drafts, ways
from contests.rules.adventures.shape import Kind, Step
from contests.rules.pictures import Picture
from tests.contests.adventures.kit import OURS, adventure, choice, stepping, tell

ROLL, END = Step(Kind.ROLL), tell("end")


@pytest.mark.parametrize(
    ("scenes", "scene", "said"),
    [
        ([tell("a", "attic")], "a", "leads to “attic”, and there is no such scene"),
        ([tell("a"), END], "end", "cannot be reached"),
        ([choice("a", ["end"], ["b"]), tell("b", "b"), END], "b", "no way out"),
        ([replace(END, picture=Picture("moon"))], "end", "no picture called “moon”"),
        ([tell("a", picture=Picture(cast=("emu",)))], "a", "no picture called “emu”"),
        ([replace(END, step=Step(Kind.FEAST))], "end", "belongs to the other game"),
        ([replace(END, read="")], "end", "nothing to read"),
        ([stepping("a", ROLL, success=None)], "a", "needs a “miss” outcome"),
        ([stepping("a", Step(), then=None, won=None)], "a", "“won” outcome too many"),
        ([stepping("a", ROLL, success="end", miss=None), END], "a", "A miss always leads on"),
        ([stepping("a", ROLL, success="end", miss="a"), END], "a", "A miss always leads on"),
        ([stepping("a", Step(Kind.ROLL, ("lore",)), success=None, miss=None)], "a", "“lore”"),
        ([stepping("a", replace(ROLL, difficulty=4), success=None, miss=None)], "a", "5 to 30"),
        ([replace(END, step=Step(Kind.GIFT))], "end", "Say what the gift is"),
        ([replace(END, step=Step(Kind.GIFT, thing="Hat", gold=5))], "end", "has no “gold”"),
        ([choice("a", ["end"]), END], "a", "two cards or more"),
        ([choice("a", ["end"], ["end", "Key"]), END], "a", "“Key”, which is never found"),
        (
            [tell("a", "b", found="key"), choice("b", [None, "Key"], [None, "Key"])],
            "b",
            "need nothing",
        ),
    ],
)
def test_a_problem_is_named_by_its_scene(scenes, scene, said):
    (problem,) = Book(adventure(*scenes)).problems
    assert problem.scene == scene and said in problem.words and f"“{scene}”" in str(problem)


@pytest.mark.parametrize(
    ("step", "said"),
    [
        (Step(Kind.GOAL), "must give Gold, Glory or both"),
        (Step(Kind.GOAL, gold=10_001), "0 to 10000"),
        (Step(Kind.PAYMENT, pays="end"), "a goal that another scene offers"),
    ],
)
def test_gold_and_glory_has_problems_of_its_own(step, said):
    (problem,) = Book(adventure(replace(END, step=step), game="gold")).problems
    assert said in problem.words


def test_a_locked_door_is_a_way_out_only_for_a_party_that_has_the_key_or_can_get_it():
    hall = choice("hall", ["attic"], ["end", "Key"])

    def stuck(*scenes):
        return [each.scene for each in Book(adventure(*scenes, END)).problems]

    assert stuck(hall, tell("attic", "hall", found="Key")) == []
    assert stuck(tell("a", "hall", found="Key"), hall, tell("attic", "hall")) == []
    maybe = [choice("a", ["shed"], ["hall"]), tell("shed", "hall", found="Key")]
    assert {"hall", "attic"} <= set(stuck(*maybe, hall, tell("attic", "hall")))


@pytest.mark.parametrize("key", OURS)
def test_a_draft_gives_back_the_adventure_that_it_was_made_from(key):
    ours = OURS[key]
    assert drafts.finished(drafts.as_draft(ours), GAMES[ours.game].scenes.allowed) == ours


@pytest.mark.parametrize("seed", range(20))
def test_any_tangle_has_a_length_and_a_map_with_no_box_on_another(seed):
    chance = Random(seed)
    ids = [f"s{n}" for n in range(chance.choice([1, 3, 12, 200]))]
    tangle = adventure(
        *(choice(id, *([to] for to in chance.choices([*ids, None, "gone"], k=3))) for id in ids)
    )
    drawn = maps.map_of(tangle)
    assert ways.minutes(tangle) >= 5 and len(drawn.boxes) == len(ids)
    for box in drawn.boxes:
        assert 0 <= box.x <= drawn.width - maps.WIDTH and 0 <= box.y <= drawn.height - maps.HEIGHT
    for one, other in combinations(drawn.boxes, 2):
        assert one.y != other.y or abs(one.x - other.x) >= maps.WIDTH


def test_a_map_has_branches_side_by_side_and_a_way_back_dashed():
    scenes = choice("a", ["b"], ["c"]), tell("b", "a"), tell("c", "end"), END
    drawn = maps.map_of(adventure(*scenes))
    a, b, c, end = drawn.boxes
    assert a.y < b.y == c.y < end.y and b.x < c.x
    assert (len(drawn.onward), len(drawn.back)) == (3, 1)
