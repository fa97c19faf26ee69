import pytest

from characters.rules.distant.traits import Trait
from contests.adventures.records import scenes_at
from tests.kit import GM, Child, text_of


def give(gm, *children, occasion="evening", **more):
    return gm.send("star", seats=[child.key for child in children], occasion=occasion, **more)


def stars(*children):
    return [child.hero.distant.stars for child in children]


@pytest.fixture
def ready_for_a_die(gm, pip):
    for _ in range(3):
        give(gm, pip)
    for name in ("Swimming", "Big Jumps"):
        pip.do("buy-talent", trait="athletics", pick=name)


@pytest.mark.both_databases
def test_one_tap_gives_everyone_a_star_and_one_undo_takes_them_back(gm, pip, wren):
    for _ in range(2):
        give(gm, pip, wren, once="abc")
    assert stars(pip, wren) == [1, 1]
    assert "Wren earned a star!" in pip.sees()
    assert "Spend your star" in pip.sees()
    assert "the stars for 2 heroes" in gm.sees()
    gm.undo()
    assert stars(pip, wren) == [0, 0]
    assert "A present for you" not in pip.sees()


def test_an_adventure_pays_each_hero_once(gm, pip, wren):
    give(gm, pip, occasion="morning-bell")
    give(gm, pip, wren, occasion="morning-bell")
    assert "have had their star" in text_of(give(gm, pip, wren, occasion="morning-bell"))
    assert stars(pip, wren) == [1, 1]


def test_a_typed_talent_waits_for_the_gm_and_is_undone_with_no_copy_kept(gm, pip, wren):
    give(gm, pip)
    pip.do("buy-talent", trait="lineage", typed="Oakfield Chess")
    assert "Pip spent a star on a Talent for Lineage" in wren.sees()
    assert "Oakfield" not in wren.sees()
    assert pip.seat.held_words == {"Oakfield Chess": True}
    gm.undo()
    assert (pip.hero.distant.stars, pip.hero.distant.stars_spent) == (1, 0)
    assert "Oakfield" not in str(list(gm.table.events.values()))


def test_a_second_tab_cannot_spend_a_second_star_unseen(gm, pip):
    give(gm, pip)
    give(gm, pip)
    old = f"version={pip.hero.version}"
    for name in ("Swimming", "Big Jumps"):
        pip.tap("seat-deed", pip.key, "buy-talent", query=old, trait="athletics", pick=name)
    assert pip.hero.distant.stars_spent == 1


def test_a_new_die_is_thrown_at_once(gm, pip, ready_for_a_die):
    gm.call(pip, trait="burglary")
    pip.do("buy-die", trait="burglary")
    pip.answer("throw")
    assert len(pip.roll.faces) == 2


def test_a_die_waits_while_dice_are_landed(gm, pip, dice, ready_for_a_die):
    gm.call(pip)
    dice.next(3, 3, 3)
    pip.answer("throw")
    assert "Finish your roll first" in text_of(pip.do("buy-die", trait="athletics"))
    assert pip.hero.distant.dice(Trait.ATHLETICS) == 3


def test_a_choice_is_taken_back_at_home_but_not_at_a_table(gm, pip, ready_for_a_die):
    hero = pip.hero
    assert "ask your GM" in text_of(pip.do("take-back-star"))
    pip.post("seat-leave", pip.key)
    pip.post("hero-deed", hero.key, "take-back-star", query=f"version={hero.version}")
    assert pip.hero.distant.stars_spent == 1


def test_the_next_gm_sees_the_stars_at_the_door(gm, pip, ready_for_a_die):
    other, child = GM(), Child()
    child.ask(other.table, child.make_hero(sheet=pip.hero.distant))
    assert "They bring 3 stars, and have spent 2." in other.sees()


def test_the_end_of_an_adventure_offers_its_star(gm, pip):
    gm.act("load-adventure")
    assert "adventure=yes" not in gm.page().text
    for scene in scenes_at(gm.table):
        gm.act("finish-scene", scene.pk)
    assert "adventure=yes" in gm.page().text
    form = gm.get("dialog", gm.key, "star", adventure="yes").context["form"]
    assert (form["occasion"].value(), form["seats"].value()) == ("morning-bell", [pip.key])
    gm.act("load-adventure"), gm.send("star", seats=[pip.key], occasion="morning-bell")
    assert pip.hero.distant.stars == 1
