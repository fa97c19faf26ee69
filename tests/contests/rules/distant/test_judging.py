import pytest

from characters.rules.refusal import Refused
from contests.rules.distant.bands import Band, band_for
from contests.rules.distant.extended import Contest, Ending, Side, begin
from contests.rules.distant.judging import Prominence, judge, offer
from contests.rules.distant.pools import Pool

WON_PLAYER_TELLS = Ending(True, Side.PLAYER)
WON_GM_TELLS = Ending(True, Side.GM, favour=Side.PLAYER)
LOST_PLAYER_TELLS = Ending(False, Side.PLAYER, favour=Side.GM)
LOST_GM_TELLS = Ending(False, Side.GM)


def faces(count, total):
    return [(total + die) // count for die in range(count)]


@pytest.mark.parametrize(
    ("contest", "pool", "total", "takes", "target", "band", "then"),
    [
        (Contest(20), Pool(4), 18, False, 20, "Narrow miss", Contest(20, +5)),
        (Contest(20), Pool(4), 8, False, 20, "Big miss", Contest(30)),
        (Contest(20, +5), Pool(5), 25, False, 25, "Narrow success", Contest(20, -5)),
        (Contest(15, -5), Pool(4), 16, False, 10, "Success", Contest(10)),
        (Contest(20), Pool(7), 21, False, 10, "Great success", Contest(10)),
        (Contest(5), Pool(2), 6, False, 5, "Narrow success", WON_GM_TELLS),
        (Contest(30), Pool(5), 27, False, 30, "Narrow miss", LOST_PLAYER_TELLS),
        (Contest(10), Pool(3, +5), 12, False, 15, "Narrow miss", Contest(10, +5)),
        (Contest(15), Pool(5), 26, True, 15, "Amazing success", WON_PLAYER_TELLS),
        (Contest(30), Pool(5), 23, True, 30, "Narrow miss", LOST_PLAYER_TELLS),
        (Contest(10), Pool(3), 11, True, 10, "Success", Contest(5)),
        (Contest(30), Pool(5), 18, True, 30, "Miss", LOST_GM_TELLS),
    ],
)
def test_the_worked_cases(contest, pool, total, takes, target, band, then):
    thrown = faces(pool.thrown, total)
    assert pool.thrown == min(pool.dice, 5)
    outcome = offer(thrown, pool.target(contest.standing), contest).answer(takes)
    assert (outcome.target, outcome.band.label) == (target, band)
    assert (outcome.ending or outcome.contest) == then


def test_the_edges_of_the_bands():
    edges = [(99, 15), (14, 10), (9, 5), (4, 0), (-1, -4), (-5, -9), (-10, -14), (-15, -99)]
    for band, (highest, lowest) in zip(Band, edges, strict=True):
        assert band_for(highest) == band_for(lowest) == band
        assert band.success == (lowest >= 0)


def test_a_shift_never_piles_up():
    assert begin(20).after(Band.NARROW_MISS).after(Band.NARROW_MISS) == Contest(20, +5)


def test_a_table_may_move_the_losing_line():
    assert begin(30, 35).after(Band.MISS) == Contest(35, losing_line=35)
    assert begin(30, 35).after(Band.BIG_MISS).ending == LOST_GM_TELLS


def test_an_ending_says_who_tells_it():
    assert WON_GM_TELLS.telling == "The GM tells the ending, in the hero's favour."
    assert LOST_PLAYER_TELLS.telling == "The player tells the ending, in the GM's favour."
    assert begin(10).ended_early(won=True).ending.telling == "The GM tells the ending."


@pytest.mark.parametrize(
    ("total", "target", "contest", "prominence"),
    [
        (9, 10, None, Prominence.PUT_FORWARD),
        (5, 10, None, Prominence.PUT_FORWARD),
        (4, 10, None, Prominence.TUCKED_AWAY),
        (10, 10, None, Prominence.TUCKED_AWAY),
        (20, 5, None, Prominence.ABSENT),
        (5, 25, None, Prominence.ABSENT),
        (6, 25, None, Prominence.TUCKED_AWAY),
        (6, 25, Contest(20), Prominence.PUT_FORWARD),
        (6, 5, Contest(5), Prominence.PUT_FORWARD),
        (23, 30, Contest(30), Prominence.PUT_FORWARD),
        (18, 30, Contest(30), Prominence.TUCKED_AWAY),
    ],
)
def test_how_a_complication_is_offered(total, target, contest, prominence):
    assert offer(faces(4, total), target, contest).prominence == prominence


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: begin(4), "5 to 30"),
        (lambda: begin(31), "5 to 30"),
        (lambda: begin(10, 40), "30 or 35"),
        (lambda: judge([3], 5, begin(10).after(Band.HUGE_MISS)), "already over"),
        (lambda: offer([6, 6, 6, 6], 5).answer(take=True), "would not change"),
    ],
)
def test_refusals(attempt, cause):
    with pytest.raises(Refused, match=cause):
        attempt()
