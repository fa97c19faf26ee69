from fractions import Fraction
from itertools import product

import icepool
import pytest
from django.contrib.staticfiles import finders

from characters.rules.gold_glory.pools import Pool
from contests.rules.gold_glory.approaches import Approach, suggested_base
from contests.rules.gold_glory.odds import fairest_need, obstacle_odds, roll_odds
from tests.characters.rules.gold_glory.heroes import refused


def oracle(dice, bonus, skill, need):
    hit = icepool.d6.map(lambda face: int(face >= 6 - skill))

    def band(own, extra):
        if own + extra >= need:
            return "Critical success" if dice and own == dice else "Success"
        return "Critical miss" if dice and own + extra == 0 else "Miss"

    return icepool.map(band, dice @ hit, bonus @ hit)


@pytest.mark.parametrize("dice", range(9))
def test_odds_agree_with_icepool(dice):
    for bonus, skill, need in product((0, 1, 4), range(5), range(1, 9)):
        expected = oracle(dice, bonus, skill, need)
        bands = roll_odds(dice, bonus, skill, need).bands
        assert bands == {result: expected.probability(result.value) for result in bands}
        assert sum(bands.values()) == 1


def test_obstacle_odds_agree_with_icepool():
    expected = oracle(4, 5, 2, 5)
    loss = expected.map({"Critical success": 0, "Success": 3, "Miss": 6, "Critical miss": 9})
    assert obstacle_odds(4, 5, 2, 2, Approach.CAPTURE, 3).as_json() == {
        "bands": {name: float(expected.probability(name)) for name in expected.outcomes()},
        "success": 0.5,
        "need": 5,
        "mean_loss": float(loss.mean()),
    }


def test_dice_past_twelve_are_left_out():
    assert roll_odds(8, 9, 2, 6) == roll_odds(8, 4, 2, 6)


def test_each_approach_is_at_least_as_hard_as_the_one_before():
    for dice, bonus, skill, base in product(range(9), (0, 3), range(5), range(1, 9)):
        each = [obstacle_odds(dice, bonus, skill, base, approach, 3) for approach in Approach]
        assert [odds.need for odds in each] == sorted(odds.need for odds in each)
        assert [-odds.success for odds in each] == sorted(-odds.success for odds in each)


def test_the_base_and_the_hits_needed():
    assert [suggested_base(threat, 4) for threat in (1, 4, 5, 99)] == [2, 2, 3, 5]
    assert [approach.need(1) for approach in Approach] == [1, 1, 2, 3, 4]
    assert all(finders.find(f"art/icons/{approach.icon}.svg") for approach in Approach)


def test_advice_for_the_gm():
    assert roll_odds(1, 0, 2, 1).success == Fraction(1, 2)
    assert [roll_odds(5, 0, 2, need).in_words for need in (1, 3, 6)] == [
        "Almost certain",
        "About even",
        "No chance",
    ]
    assert roll_odds(5, 0, 2, 1).certain and roll_odds(5, 0, 2, 5).hopeless
    assert fairest_need(Pool(5, 0, 2, 1)) == 3


@pytest.mark.parametrize(
    ("numbers", "cause"),
    [
        ((9, 0, 2, 1), "0 to 8"),
        ((3, -1, 2, 1), "Bonus"),
        ((3, 0, 5, 1), "0 to 4"),
        ((3, 0, 2, 0), "1 to 8"),
    ],
)
def test_bad_numbers_name_the_cause(numbers, cause):
    with refused(cause):
        roll_odds(*numbers)
