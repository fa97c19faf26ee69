import pytest

from characters.rules.gold_glory import goals, training
from characters.rules.gold_glory.awards import GOAL_SIZES, Awards
from characters.rules.gold_glory.corrections import take_back, take_back_award
from characters.rules.gold_glory.hero import Hero
from characters.rules.gold_glory.ready_made import READY_MADE
from tests.characters.rules.gold_glory.heroes import paid, refused

KNIGHT = Hero(READY_MADE["knight"].choices)
CHASING = goals.take_up(KNIGHT, "Find the egg", Awards(60, 3, ("A pony",)))


def test_an_own_goal_is_paid_once_and_marked_as_self_given():
    hero = goals.complete(CHASING, 0)
    assert (hero.gold, hero.glory, hero.things) == (160, 3, ("A pony",))
    assert [line.self_given for line in goals.feast(hero, 1).ledger] == [False, True, True]
    with refused("paid already"):
        goals.complete(hero, 0)


def test_what_a_gm_gives_is_not_marked():
    assert (
        goals.feast(goals.award(KNIGHT, "Save the baker", GOAL_SIZES["worthy"]), 2).self_given == ()
    )


def test_a_goal_given_up_pays_nothing():
    with refused("gave that goal up"):
        goals.complete(goals.give_up(CHASING, 0), 0)


@pytest.mark.parametrize(
    ("awards", "cause"),
    [
        (Awards(things=("A hat",)), "Gold, Glory or both"),
        (Awards(-5, 1), "0 to 10000 Gold"),
        (Awards(5, 1, (" ",)), "needs some words"),
    ],
)
def test_bad_awards_name_the_cause(awards, cause):
    with refused(cause):
        goals.take_up(KNIGHT, "Win", awards)


def test_unused_feasts_do_not_add_up():
    hero = paid(paid(KNIGHT, glory=1), glory=1)
    assert goals.feast_sizes(hero) == {1: 25, 2: 50}
    with refused("1 to 2 Glory"):
        goals.feast(hero, 3)
    fed = goals.feast(hero, 2)
    assert (fed.gold, fed.glory) == (50, 4)
    with refused("earns a Feast"):
        goals.feast(paid(fed, gold=100), 1)


def test_an_award_is_taken_back_only_while_unspent():
    hero = goals.complete(CHASING, 0)
    undone = take_back_award(hero, 1)
    assert (undone.gold, undone.things, undone.has_feast, undone.goals) == (
        100,
        (),
        False,
        CHASING.goals,
    )
    with refused("more Glory"):
        take_back_award(training.buy(hero, "move:charge"), 1)
    with refused("Feast first"):
        take_back_award(goals.feast(hero, 1), 1)
    with refused("bought or sold"):
        take_back(hero, 1)
