"""Seeded taps all through an adventure. Undo takes back each step, and no screen goes stale."""

from random import Random

import pytest

from tests.contests.adventures.kit import OURS, in_view, load
from tests.contests.engine.test_undo_any_step import tap
from tests.contests.live.test_any_steps import Screen
from tests.kit import GM
from tests.pages import buttons_on, parse

pytestmark = pytest.mark.slow
# How keen the tapping is on each.
WEIGHTS = {"start-prepared": 8, "throw": 4, "keep": 4, "settle-vote": 3, "finish-scene": 2}
WEIGHTS |= dict.fromkeys(("pick-outcome", "vote", "undo", "call-off-vote", "call-off", "act"), 1)
WEIGHTS |= dict.fromkeys(("gm-approach", "lead", "take-loss", "aim", "take-up-goal"), 1)
WEIGHTS["return-to-scene"] = 0.3


@pytest.mark.parametrize("key", ["morning-bell", "first-rattle", "runaway-pie", "last-pinch"])
def test_any_taps(db, dice, key):
    gm, chance, met = GM(OURS[key].game), Random(key), set()
    people = [gm, gm.seat_child("Pip"), gm.seat_child("Wren")]
    load(gm, key)
    screens = [Screen(gm, "table", gm.key), Screen(people[1], "seat", people[1].key)]
    for _ in range(45):
        offers = {}
        for person in people:
            for button in buttons_on(parse(person.page().text)):
                offers.setdefault(button.route, []).append((person.client, button))
        routes = sorted(offers.keys() & WEIGHTS.keys())
        (route,) = chance.choices(routes, [WEIGHTS[each] for each in routes])
        client, button = chance.choice(offers[route])
        tap(gm, client, button.address.removesuffix("?ask=yes"), button.data)
        met.add(in_view(gm))
        for screen in screens:
            faults = screen.faults()
            assert not faults, f"after {route}\n{faults}"
    assert len(met) > 3
