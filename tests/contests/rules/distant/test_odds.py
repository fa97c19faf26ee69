from dataclasses import astuple

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from characters.rules.refusal import Refused
from contests.rules.distant.advice import (
    Lopsided,
    fairest_extended,
    fairest_simple,
    in_words,
    warning,
)
from contests.rules.distant.bands import Band
from contests.rules.distant.extended import Contest, begin
from contests.rules.distant.extended_odds import extended_odds
from contests.rules.distant.odds import band_chances, success_chance
from contests.rules.distant.pools import Pool
from tests.characters.rules.distant.heroes import quick


@pytest.mark.parametrize(
    ("dice", "difficulty", "simple", "won", "player_tells", "exchanges"),
    [
        (2, 10, 0.1667, 0.0753, 0.0140, 4.511),
        (3, 10, 0.6250, 0.6657, 0.4498, 4.211),
        (3, 15, 0.0926, 0.0122, 0.0082, 3.428),
        (4, 15, 0.4437, 0.3973, 0.3697, 4.801),
        (5, 15, 0.7785, 0.8894, 0.8814, 3.879),
        (5, 20, 0.3052, 0.1818, 0.1883, 4.146),
        (6, 20, 0.7785, 0.8894, 0.9066, 4.157),
        (7, 30, 0.3052, 0.1710, 0.6692, 2.299),
    ],
)
def test_the_odds_table(dice, difficulty, simple, won, player_tells, exchanges):
    odds = extended_odds([Pool(dice)], begin(difficulty))
    assert round(success_chance(Pool(dice), difficulty), 4) == simple
    assert (round(odds.won, 4), round(odds.player_tells, 4)) == (won, player_tells)
    assert round(odds.mean_exchanges, 3) == exchanges


def margins(pool, number):
    return min(pool.dice, 5) @ icepool.d6 - (number + pool.offset - 5 * max(pool.dice - 5, 0))


@pytest.mark.parametrize("dice", range(1, 9))
def test_band_chances_agree_with_icepool(dice):
    for number in range(1, 36):
        pool = Pool(dice, offset=number % 3 - 1)
        ranks = margins(pool, number).map(
            lambda m: sum(m < low for low in (15, 10, 5, 0, -4, -9, -14))
        )
        expected = [float(ranks.probability(rank)) for rank in range(8)]
        assert list(band_chances(pool, number).values()) == pytest.approx(expected, abs=1e-12)


def icepool_odds(pools, contest):
    """The chart written out afresh, sharing no code with the rules."""

    def exchange(turn, number, margin):
        stride = 5 * (abs(margin) // 5) * (-1 if margin >= 0 else 1)
        shift = 0 if stride else (-5 if margin >= 0 else 5)
        if margin >= 15 or number + stride + shift < 1:
            return ("won", int(margin >= 5), 0, 0)
        if margin <= -15 or number + stride + shift > contest.losing_line:
            return ("lost", int(margin > -5), 0, 0)
        return ("open", (turn + 1) % len(pools), number + stride, shift)

    def step(state):
        status, turn, number, shift = state
        if status != "open":
            return state
        return margins(pools[turn], number + shift).map(lambda m: exchange(turn, number, m))

    start = icepool.Die([("open", 0, contest.number, contest.shift)])
    ends = start.map(step, repeat="inf", star=False)
    return (
        float(ends.marginals[0].probability("won")),
        float(ends.marginals[1].probability(1)),
        float(start.mean_time_to_absorb(step, star=False)),
    )


@pytest.mark.parametrize(
    ("pools", "contest"),
    [
        ([Pool(1)], Contest(5)),
        ([Pool(3)], Contest(11)),
        ([Pool(4, +2)], Contest(13, -5)),
        ([Pool(7, -3)], Contest(28, +5, losing_line=35)),
        ([Pool(2), Pool(5)], Contest(12)),
        ([Pool(5), Pool(2)], Contest(12)),
        ([Pool(3, +5), Pool(6), Pool(4, -1)], Contest(14, +5, losing_line=35)),
    ],
)
def test_extended_odds_agree_with_icepool(pools, contest):
    assert astuple(extended_odds(pools, contest)) == pytest.approx(
        icepool_odds(pools, contest), abs=1e-9
    )


parties = st.lists(
    st.builds(Pool, st.integers(1, 12), st.integers(-30, 30)), min_size=1, max_size=24
)


@quick
@given(parties, st.integers(5, 30), st.sampled_from([30, 35]))
def test_the_odds_now_are_the_average_of_the_odds_one_turn_later(pools, difficulty, line):
    contest = begin(difficulty, line)
    now = extended_odds(pools, contest)
    later = [
        (chance, extended_odds([*pools[1:], pools[0]], contest.after(band)))
        for band, chance in band_chances(pools[0], difficulty).items()
    ]
    assert 0 <= now.won <= 1
    assert now.won == pytest.approx(sum(chance * odds.won for chance, odds in later))
    assert now.mean_exchanges == pytest.approx(
        1 + sum(chance * odds.mean_exchanges for chance, odds in later)
    )


def test_a_club_of_equal_heroes_has_the_odds_of_one():
    alone = astuple(extended_odds([Pool(4)], begin(15)))
    assert astuple(extended_odds([Pool(4)] * 24, begin(15))) == pytest.approx(alone)


def test_a_finished_contest_has_no_doubt_left():
    assert astuple(extended_odds([], begin(10).after(Band.AMAZING_SUCCESS))) == (1, 1, 0)


def test_odds_need_a_hero_with_dice():
    with pytest.raises(Refused, match="one hero"):
        extended_odds([], begin(10))
    with pytest.raises(Refused, match="1 die"):
        success_chance(Pool(0), 10)


@pytest.mark.parametrize(
    ("dice", "difficulty", "words", "warned"),
    [
        (1, 10, "No chance", Lopsided.HOPELESS),
        (2, 12, "Almost no chance", Lopsided.HOPELESS),
        (2, 10, "A long shot", None),
        (3, 11, "About even", None),
        (3, 5, "Almost certain", Lopsided.CERTAIN),
        (5, 5, "Certain", Lopsided.CERTAIN),
    ],
)
def test_chances_in_words(dice, difficulty, words, warned):
    chance = success_chance(Pool(dice), difficulty)
    assert (in_words(chance), warning(chance)) == (words, warned)


def test_the_fairest_difficulty():
    assert fairest_simple([Pool(3)]) == 11
    assert fairest_simple([Pool(20)]) == 30
    assert fairest_simple([Pool(1, +20)]) == 5
    fairest = fairest_extended([Pool(3)])
    assert abs(icepool_odds([Pool(3)], Contest(fairest))[0] - 0.5) == min(
        abs(icepool_odds([Pool(3)], Contest(number))[0] - 0.5) for number in range(9, 14)
    )
