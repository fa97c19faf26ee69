"""A scene says which Talents and gifts fit."""

from dataclasses import replace

import pytest

from characters.rules.distant import changes
from characters.rules.distant.traits import Trait
from characters.rules.gold_glory.ready_made import READY_MADE
from characters.rules.gold_glory.skills import Skill, Specialization
from contests.bookshelf import files
from contests.bookshelf.records import Book
from contests.rules.adventures.shape import PARTS, Kind, Step
from tests.contests.adventures.kit import OURS, adventure, stepping, tell
from tests.kit import heir


def tug(id, fits, to):
    step = Step(Kind.CONTEST, ("athletics",), difficulty=14, fits=fits)
    return stepping(id, step, won=to, lost=to)


def begin(child, *fits, sheet=None):
    story = adventure(tug("one", fits, "two"), tug("two", fits, None))
    return child.begin(child.write(story), child.make_hero(sheet=sheet))


def with_own_talent():
    return changes.grant_talent(heir(), Trait.ATHLETICS, "Cartwheels")


def throw_with(child, label):
    page = child.look()
    key = next(
        each.get("for").split("-", 2)[2]
        for each in page.tree.iter("label")
        if label in "".join(each.itertext())
    )
    child.press(page.button("Roll"), help=key)
    if child.seats[0].roll.state == "revealed":
        child.tap_on("Keep it")


def test_what_fits_comes_ticked_on_every_turn_and_the_rest_of_ours_is_not_offered(child, dice):
    begin(child, "Never Tired")
    assert child.look().helps == {"Never Tired": True}
    dice.next(4, 4, 3, 3)
    throw_with(child, "Never Tired")
    assert child.scene == "one" and child.look().helps == {"Never Tired": True}


def test_a_gift_and_a_named_item_can_fit(child):
    begin(child, "Company", "Climbing", sheet=changes.grant_item(heir(), "Ropey", "Climbing"))
    assert child.look().helps == {"Ropey": True, "Company: all together": True}


def test_what_does_not_fit_cannot_be_sent_either(child):
    begin(child, "Swimming")
    child.press(child.look().button("Roll"), help=["talent-athletics", "company-together"])
    assert len(child.seats[0].roll.faces) == heir().dice(Trait.ATHLETICS)


def test_a_typed_talent_is_claimed_once_a_scene(child, dice):
    begin(child, "Swimming", sheet=with_own_talent())
    assert child.look().helps == {"Cartwheels": False}
    dice.next(5, 5, 4)
    child.tap_on("Roll", "Keep it")
    assert child.look().helps == {"Cartwheels": False}
    dice.next(2, 2, 2, 3)
    throw_with(child, "Cartwheels")
    assert child.scene == "one" and "Roll" in child.look().now and child.look().helps == {}
    assert child.go_to("two").helps == {"Cartwheels": False}


def test_where_a_scene_names_nothing_each_may_be_claimed_once(child):
    assert begin(child).look().helps == {"Never Tired": False, "Company: all together": False}


def test_the_trait_that_is_offered_is_the_best_with_what_fits(child):
    step = Step(Kind.ROLL, ("athletics", "warcraft"), fits=("Sword Play",))
    story = adventure(stepping("roll", step, success=None, miss=None))
    assert "roll Warcraft" in child.begin(child.write(story), child.make_hero()).look().now


@pytest.mark.parametrize(
    ("words", "offered"),
    [("Swimming", {"Swimming": True}), ("Lifting", {}), ("Handstands", {"Handstands": False})],
)
def test_a_specialization_is_judged_in_the_same_way(child, words, offered):
    sheet = next(each.hero for each in READY_MADE.values() if each.hero.rank(Skill.ATHLETICS))
    choices = replace(
        sheet.choices, specialization=Specialization(Skill.ATHLETICS, words), moves=()
    )
    step = Step(Kind.ROLL, ("athletics",), difficulty=1, fits=("Swimming",))
    story = adventure(stepping("roll", step, success=None, miss=None), game="gold")
    hero = child.make_hero(game="gold", sheet=type(sheet)(choices))
    assert child.begin(child.write(story), hero).look().helps == offered


def test_a_gm_still_judges_at_a_table(child):
    child.make_hero()
    child.sit_together().tap_on("Start")
    assert child.look().helps["Sensing Danger"] is False


def test_each_of_our_scenes_with_dice_says_what_fits():
    steps = [scene.step for each in OURS.values() for scene in each.scenes]
    assert all(step.fits for step in steps if "fits" in PARTS[step.kind])


@pytest.mark.parametrize(("game", "spelt"), [("distant", "Big Jumps"), ("gold", "Big jumps")])
def test_a_file_may_spell_what_fits_in_any_case(game, spelt):
    step = Step(Kind.ROLL, fits=(" BIG JUMPS", "Flying"))
    story = adventure(stepping("roll", step, success="end", miss="end"), tell("end"), game=game)
    loaded, _notes = files.from_bytes(files.to_bytes(story))
    assert loaded.scenes[0].step.fits == (spelt, "Flying")
    assert [each.words for each in Book(loaded).problems] == [
        "This game has no Talent, gift or move called “Flying”."
    ]
