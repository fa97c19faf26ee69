from characters.rules.gold_glory import shop
from characters.rules.gold_glory.balance import LATEST
from characters.rules.gold_glory.check import check
from characters.rules.gold_glory.ready_made import READY_MADE
from contests.rules.gold_glory.clock import Clock, advance, faint, must_rest, rest
from tests.characters.rules.gold_glory.heroes import hero_with, paid, refused

ADA, BO = 1, 2
MEDIUM = "medium-armour"
PARTY = {ADA: hero_with("heavy-armour", grit=3), BO: hero_with("medium-armour")}


def sheet(hero):
    return hero.condition.tokens, hero.endurance, hero.max_endurance


def test_the_worked_example():
    assert (PARTY[ADA].max_endurance, PARTY[ADA].constitution) == (14, 7)
    clock, party, _ = advance(Clock(), PARTY, 7)
    assert (sheet(party[ADA]), must_rest(party)) == ((7, 7, 7), ())
    clock, party, _ = advance(clock, party)
    assert must_rest(party) == (ADA,)
    assert sheet(rest(clock, party).party[ADA]) == (0, 6, 14)
    assert sheet(faint(clock, party).party[ADA]) == (7, 6, 7)


def test_the_clock_stops_and_asks():
    clock, party, _ = advance(Clock(), PARTY, 20)
    assert (clock, clock.minutes, sheet(party[BO])) == (Clock(8, turns_left=12), 80, (2, 6, 6))
    with refused("Rest or faint first"):
        advance(clock, party)
    clock, waited, _ = faint(clock, party)
    assert (clock.turn, waited[BO]) == (9, party[BO])
    with refused("Nobody"):
        faint(clock, waited)


def test_a_rest_removes_ten_tokens_at_most():
    clock, party, _ = advance(Clock(), {ADA: hero_with("heavy-armour", grit=8)}, 20)
    assert (clock.turn, rest(clock, party).party[ADA].condition.tokens) == (13, 3)


def test_used_to_the_weight_halves_the_tokens_and_light_armour_earns_none():
    eased = hero_with("heavy-armour", moves=("used-to-the-weight",))
    party = advance(Clock(), {ADA: eased, BO: hero_with("light-armour")}, 7).party
    assert [hero.condition.tokens for hero in party.values()] == [3, 0]


def test_with_fatigue_off_only_time_passes():
    assert advance(Clock(), PARTY, 30, fatigue=False)[:2] == (Clock(30), PARTY)


def test_the_worked_example_by_the_latest_numbers():
    clock, party, _ = advance(Clock(), PARTY, 21, balance=LATEST)
    assert (sheet(party[ADA]), sheet(party[BO]), must_rest(party)) == ((7, 7, 7), (3, 5, 5), ())
    clock, party, _ = advance(clock, party, 10, balance=LATEST)
    assert (clock.turn, must_rest(party)) == (24, (ADA,))
    assert sheet(rest(clock, party).party[ADA]) == (0, 6, 14)
    assert sheet(faint(clock, party).party[ADA]) == (7, 6, 7)


def test_a_hero_is_legal_all_through_the_longest_wait_for_a_token():
    knight = shop.equip(shop.buy(paid(READY_MADE["knight"].hero, 120), MEDIUM), MEDIUM)
    waiting = advance(Clock(), {ADA: knight}, 11, balance=LATEST).party[ADA]
    assert (waiting.condition.tokens, waiting.condition.turns_toward_token) == (0, 11)
    check(waiting)
