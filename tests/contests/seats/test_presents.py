"""A gift with a picture is unwrapped, carried in the backpack, and held."""

import pytest

from characters.models import Hero
from characters.site.games import figure_of
from characters.site.links import figure_url
from tests.kit import GM, text_of

WRAPPED = "A present for you!"


def give(gm, child, name="Eggbert", picture="egg"):
    return gm.send("item", f"seat={child.key}", name=name, good_for="Luck", picture=picture)


def in_hand(child):
    return figure_of(child.hero).body.also_held


def test_presents_wait_in_order_for_that_child_alone(gm, pip, wren):
    give(gm, pip)
    give(gm, pip, "Crumbs", "cake")
    assert WRAPPED not in wren.sees() + text_of(gm.get("seat", pip.key, by="gm"))
    assert "You got a Named Item: Eggbert" in text_of(pip.get("seat-sheet", pip.key))
    for _ in range(2):
        pip.tap("seat-present", pip.key, 1)
    assert "You got a Named Item: Crumbs" in pip.sees()
    pip.tap("seat-present", pip.key, 2, picture="cake")
    assert WRAPPED not in pip.sees()
    assert in_hand(pip) == "cake"


def test_undo_takes_the_gift_out_of_the_hand_and_the_next_is_wrapped_again(gm, pip):
    before = in_hand(pip)
    give(gm, pip)
    pip.tap("seat-present", pip.key, 1, picture="egg")
    gm.undo()
    assert (pip.hero.distant.items, in_hand(pip)) == ((), before)
    assert "not in your backpack" in text_of(pip.do("hold", picture="egg"))
    give(gm, pip, "Crumbs", "cake")
    assert WRAPPED in pip.sees()


def test_the_stage_shows_how_the_roll_went_and_what_is_held(gm, pip, wren, dice):
    give(gm, pip)
    for faces, pose in (((6, 6, 6), "cheer"), ((1, 1, 1), "oops")):
        gm.call(pip)
        dice.next(*faces)
        pip.answer("throw")
        assert figure_url(figure_of(pip.hero), pose) in wren.page().text
    seen, lines = gm.table.number, len(gm.log())
    pip.do("hold", picture="egg")
    assert "-egg-" in wren.since(seen)
    assert len(gm.log()) == lines


def test_keeping_an_open_edit_does_not_empty_the_hand(gm, pip):
    give(gm, pip)
    pip.post("seat-edit", pip.key)
    pip.do("hold", picture="egg")
    pip.post("seat-finish", pip.key)
    assert (pip.hero.draft, in_hand(pip)) == (None, "egg")


def test_an_unknown_picture_is_refused_kindly(gm, pip):
    assert "not one of the choices for “Picture”" in text_of(give(gm, pip, picture="banana"))
    assert pip.hero.distant.items == ()


@pytest.mark.both_databases
def test_a_sheet_from_before_pictures_is_not_copied_into_the_log(gm, pip):
    give(gm, pip, "Oakfield Badge")
    data = pip.hero.data
    [grant] = data["grants"]
    del grant["star"], grant["die"], grant["bought"], grant["item"]["picture"]
    Hero.objects.filter(pk=pip.hero.pk).update(data=data)
    pip.post("seat-edit", pip.key)
    pip.post("seat-finish", pip.key)
    assert pip.seat.proposal is None
    give(gm, pip)
    assert "Oakfield" not in str(list(gm.table.events.values()))
    gm.undo()
    gm.undo()
    assert pip.hero.distant.items == ()


@pytest.mark.parametrize(
    ("things", "picture", "names", "shown"),
    [
        ("", "dragon", ("Baby dragon",), "dragon"),
        ("Smoky, A pony", "dragon", ("Smoky", "A pony"), "dragon"),
        ("A golden key", "", ("A golden key",), "key"),
    ],
)
def test_a_thing_of_gold_and_glory_comes_as_a_present(db, things, picture, names, shown):
    gm = GM("gold")
    kay = gm.seat_child("Kay")
    gm.send("award", seats=[kay.key], gold=0, things=things, picture=picture, title="Luck")
    assert kay.hero.gold.things == names
    assert WRAPPED in kay.sees()
    kay.tap("seat-present", kay.key, kay.seat.first_wrapped, picture=shown)
    assert (in_hand(kay), figure_of(kay.hero).body.held) == (shown, "great_sword")


def test_gold_alone_is_not_wrapped(db):
    gm = GM("gold")
    kay = gm.seat_child("Kay")
    gm.send("award", seats=[kay.key], gold=10, title="Luck")
    assert "You got 10 Gold!" in kay.sees()
    assert WRAPPED not in kay.sees()
