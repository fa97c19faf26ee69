from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from characters.rules.gold_glory import corrections, day, goals, ledger, shop, training
from characters.rules.gold_glory.awards import GOAL_SIZES, Awards, Goal, GoalState
from characters.rules.gold_glory.check import check
from characters.rules.gold_glory.creation import surprise
from characters.rules.gold_glory.gear import GEAR
from characters.rules.gold_glory.hero import Condition, Hero
from characters.rules.gold_glory.ledger import OPENING, Kind, Line
from characters.rules.gold_glory.ready_made import READY_MADE
from characters.rules.gold_glory.training import Prices
from characters.rules.refusal import Refused
from tests.characters.rules.gold_glory.heroes import paid, refused, stored

FAMOUS = paid(Hero(READY_MADE["knight"].choices), glory=20)


def any_change(hero, chance):
    pick, prices = chance.choice, Prices(*(chance.randint(1, 4) for _ in range(4)))
    line, goal = len(hero.ledger) - chance.randint(0, 6), chance.randint(-1, len(hero.goals))
    own = pick([item.key for item in hero.gear] or ["smoke-bomb"])
    awards, text = pick(list(GOAL_SIZES.values())), pick(["Cats", "cats", " Żaneta ", "小明", ""])
    changes = [
        lambda: training.buy(hero, pick(training.offers(hero)).key, prices, text=text),
        lambda: training.buy(hero, pick(training.offers(hero)[:16]).key, prices),
        lambda: corrections.take_back(hero, line),
        lambda: corrections.take_back_award(hero, line),
        lambda: shop.buy(hero, pick(list(GEAR))),
        lambda: pick([shop.sell, shop.equip, shop.unequip, day.use_item])(hero, own),
        lambda: goals.award(hero, text, awards),
        lambda: goals.gift(hero, text, pick([awards, Awards(5), Awards(things=("A hat",))])),
        lambda: goals.take_up(hero, text, awards),
        lambda: pick([goals.complete, goals.give_up])(hero, goal),
        lambda: goals.feast(hero, chance.randint(0, 3)),
        lambda: pick([day.harm, day.harm, day.heal, day.spend_mana])(hero, chance.randint(-1, 12)),
        lambda: pick([day.use_move, day.spend_move])(hero, pick(hero.moves).key),
        lambda: day.new_day(hero) if chance.random() < 0.3 else hero,
    ]
    return pick(changes)()


def test_any_hero_reached_by_play_is_legal_and_its_ledger_adds_up():
    kinds = set()
    for seed in range(30):
        chance = Random(seed)
        hero = surprise(chance)
        for _ in range(100):
            before = hero.ledger
            with suppress(Refused):
                hero = any_change(hero, chance)
            check(hero)
            assert hero.ledger[: len(before)] == before
            assert hero.gold == sum(line.gold for line in hero.ledger) >= 0
            assert hero.glory == sum(line.glory for line in hero.ledger) >= 0
        assert (stored(hero), stored(hero).holdings) == (hero, hero.holdings)
        assert ledger.rows(hero.ledger)[-1].gold_after == hero.gold
        kinds |= {line.kind for line in hero.ledger}
    assert kinds == set(Kind)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (OPENING, "Line 3 .* only once"),
        (Line(Kind.BOUGHT, -1, what="heavy-armour"), "do not fit"),
        (Line(Kind.BOUGHT, -500, what="heavy-armour"), "400 more Gold"),
        (Line(Kind.BOUGHT, -10, glory=9, what="light-weapon"), "do not fit"),
        (Line(Kind.BOUGHT, what="laser"), "no gear called “laser”"),
        (Line(Kind.SOLD, 250, what="heavy-armour"), "no plate armour"),
        (Line(Kind.SKILL, glory=-8, what="fight", rank=4), "next rank is 3"),
        (Line(Kind.SKILL, what="fight", rank=3), "No table asks"),
        (Line(Kind.SKILL, glory=-3, what="might", rank=6), "no skill called"),
        (Line(Kind.MOVE, glory=-3, what="pounce"), "needs a rank in Sneak"),
        (Line(Kind.SPECIALIZATION, glory=-2, what="fight", words="swords"), "already"),
        (Line(Kind.AWARD, 5, words="a\u202eb"), "hidden marks"),
        (Line(Kind.AWARD, 5, words="Win", self_given=True, goal=0), "do not match"),
        (Line(Kind.FEAST, -25, 2), "do not fit"),
        (Line(Kind.TAKEN_BACK, reverses=1), "do not fit"),
        (Line(Kind.TAKEN_BACK, reverses=7), "cannot be taken back"),
    ],
)
def test_an_unfair_line_is_named(line, cause):
    with refused(cause):
        check(replace(FAMOUS, ledger=(*FAMOUS.ledger, line)))


@pytest.mark.parametrize(
    ("part", "cause"),
    [
        ({"ledger": (Line(Kind.START, 900),)}, "starts with 100 Gold"),
        ({"goals": (Goal("Win", Awards(5), GoalState.DONE),)}, "do not match"),
        ({"goals": (Goal("Win", Awards(5)),) * 21}, "20 goals at once"),
        ({"condition": Condition(endurance_lost=-1)}, "Endurance must be"),
        ({"condition": Condition(mana_spent=-1)}, "Mana must be"),
        ({"condition": Condition(tokens=-1)}, "tokens must be"),
        ({"condition": Condition(armour="heavy-armour")}, "own that armour"),
        ({"condition": Condition(weapon="laser")}, "own that weapon"),
        ({"condition": Condition(moves_used=("parry",))}, "daily moves"),
    ],
)
def test_an_unfair_part_is_named(part, cause):
    with refused(cause):
        check(replace(FAMOUS, **part))


SMALL = st.integers(-4, 4)
LINES = st.builds(
    Line,
    st.sampled_from(Kind),
    gold=st.sampled_from([0, -10, 5, -25, 10**30]),
    glory=SMALL,
    what=st.sampled_from(["", "fight", "might", "charge", "light-weapon", "{0}"]),
    rank=SMALL,
    words=st.text(max_size=3),
    reverses=st.none() | SMALL,
)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(LINES, min_size=1, max_size=2))
def test_any_ledger_is_refused_or_can_be_shown(lines):
    hero = replace(FAMOUS, ledger=(*FAMOUS.ledger, *lines))
    try:
        check(hero)
    except Refused as refusal:
        assert "ledger" in str(refusal)
    else:
        assert all(row.why for row in ledger.rows(hero.ledger))
