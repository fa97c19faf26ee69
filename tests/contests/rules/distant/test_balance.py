from collections import Counter
from itertools import count

import icepool
import pytest

from characters.rules.distant.helps import HelpKind
from characters.rules.distant.traits import Trait
from characters.rules.refusal import Refused
from contests.rules.distant.balance import LATEST
from contests.rules.distant.bands import Band
from contests.rules.distant.choosing import best_trait
from contests.rules.distant.extended import Contest, begin
from contests.rules.distant.extended_odds import extended_odds
from contests.rules.distant.modifiers import Modifiers
from contests.rules.distant.plans import work_out
from contests.rules.distant.pools import Pool
from tests.contests.games.distant.kit import heir_with


@pytest.mark.parametrize(
    ("contest", "band", "then"),
    [
        (Contest(10, held_for=3), Band.GREAT_SUCCESS, Contest(5, held_for=2)),
        (Contest(5, held_for=1), Band.NARROW_SUCCESS, Contest(5)),
        (Contest(3, held_for=1), Band.SUCCESS, Contest(5)),
        (Contest(8, held_for=1), Band.SUCCESS, Contest(3)),
        (Contest(10, held_for=1), Band.NARROW_SUCCESS, Contest(10, -5)),
        (Contest(28, held_for=1), Band.NARROW_MISS, Contest(30)),
        (Contest(30, losing_line=35, held_for=1), Band.BIG_MISS, Contest(35, losing_line=35)),
    ],
)
def test_a_contest_is_held_open_for_everyones_go(contest, band, then):
    assert contest.after(band) == then


def test_the_outermost_bands_end_it_even_so():
    assert begin(10, held_for=3).after(Band.AMAZING_SUCCESS).ending.won
    assert not begin(10, held_for=3).after(Band.HUGE_MISS).ending.won


def followed_through(dice, difficulty):
    """The chance to win and the mean length, from the chart written out afresh."""
    still_open, won, length = {(difficulty, 0): 1.0}, 0.0, 0.0
    for turn in count():
        if (left := sum(still_open.values())) < 1e-12:
            return won, length
        length, later, sums = length + left, Counter(), dice[turn % len(dice)] @ icepool.d6
        for (number, shift), chance in still_open.items():
            for total, ways in sums.items():
                margin, share = total - number - shift, chance * ways / sums.denominator()
                sign = -1 if margin >= 0 else 1
                stride = sign * 5 * (abs(margin) // 5)
                after = (number + stride, 0 if stride else sign * 5)
                is_off = not 1 <= sum(after) <= 30
                if abs(margin) >= 15 or (is_off and turn >= len(dice) - 1):
                    won += share * (margin >= 0)
                else:
                    later[((5 if margin >= 0 else 30), 0) if is_off else after] += share
        still_open = later
    return None


@pytest.mark.parametrize("dice", [(3,), (4, 2), (3, 1, 5, 2), (2, 3, 4, 4, 1, 5)])
@pytest.mark.parametrize("difficulty", [5, 8, 12, 27])
def test_the_odds_allow_for_everyones_go(dice, difficulty):
    odds = extended_odds([Pool(each) for each in dice], begin(difficulty, held_for=len(dice) - 1))
    assert (odds.won, odds.mean_exchanges) == pytest.approx(followed_through(dice, difficulty))


@pytest.mark.parametrize("gift", ["distaff", "wizardry", "skin-changer"])
def test_a_magic_gift_adds_a_die_only_by_the_latest_numbers(gift):
    hero = heir_with(gift, "bird-speech", animal="Otter")
    assert [h.key for h in hero.helps(Trait.BURGLARY, 1) if h.kind == HelpKind.GIFT] == ["gift-0"]
    assert work_out(hero, Trait.BURGLARY, ["gift-0"], 8, balance=LATEST).pool.dice == 2
    with pytest.raises(Refused, match="cannot help"):
        work_out(hero, Trait.BURGLARY, ["gift-0"], 8)


def test_two_gifts_do_not_stack():
    hero = heir_with("distaff", "wizardry")
    with pytest.raises(Refused, match="just one gift"):
        work_out(hero, Trait.BURGLARY, ["gift-0", "gift-1"], 8, balance=LATEST)


def test_the_best_trait_counts_ticks_and_open_modifiers_and_ties_go_to_the_first():
    hero = heir_with("distaff", "wizardry")
    bare = {Trait.ATHLETICS: (), Trait.EDUCATION: ()}
    assert best_trait(hero, bare, 8) == Trait.ATHLETICS
    assert best_trait(hero, bare, 8, Modifiers(armour=True)) == Trait.EDUCATION
    assert best_trait(hero, bare | {Trait.EDUCATION: ["talent-education"]}, 8) == Trait.EDUCATION


def test_when_nothing_can_succeed_the_best_trait_misses_by_least():
    options = {Trait.BURGLARY: (), Trait.WARCRAFT: ()}
    assert best_trait(heir_with("distaff", "wizardry"), options, 30) == Trait.WARCRAFT
