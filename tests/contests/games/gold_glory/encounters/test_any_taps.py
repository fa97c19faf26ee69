"""Seeded play in which anyone taps anything that their screen offers, and the GM meddles."""

import re
from collections import Counter
from random import Random

import pytest

from characters.rules.gold_glory.check import check
from contests.models import Encounter
from tests.contests.games.gold_glory.encounters.kit import done, in_heavy_armour, ready, sheet
from tests.kit import HTMX
from tests.pages import buttons_on, parse

STEPS = 60
OF_PLAY = re.compile("/(encounters|rolls|clock)/")
RARE = ("call-off", "to-fight", "dismiss-foe", "end-with-spell")


def tap_something(person, chance):
    """Returns the route that was tapped, if there was one, and whether the table moved on."""
    offered = buttons_on(parse(person.page().text))
    buttons = [each for each in offered if OF_PLAY.search(each.address)]
    if not buttons:
        return None, False
    sharing = Counter(each.route for each in buttons)
    weights = [(1 if each.route in RARE else 8) / sharing[each.route] for each in buttons]
    (button,) = chance.choices(buttons, weights)
    response = person.client.post(button.address, button.data, headers=HTMX)
    assert response.status_code in (200, 204, 422)
    return button.route, "X-Number" in response.headers


def meddle(gm, child, chance):
    comes_or_goes = "remove" if child.seat.is_seated else "let-back"
    meddlings = (
        gm.undo,
        gm.undo,
        lambda: gm.call(child, title="Meddling"),
        lambda: gm.act(comes_or_goes, child.key),
        lambda: child.do("harm", amount=9),
    )
    assert chance.choice(meddlings)().status_code in (200, 204, 422)


def has_foes(gm):
    return "/call-off/" in gm.page().text


@pytest.mark.parametrize(("fight", "move"), [(False, "lead"), (True, "act")])
def test_nothing_breaks_and_the_gm_can_always_end_it(gm, pip, wren, fight, move):
    chance, taps = Random(int(fight)), []
    gm.set_options(new_numbers=True)
    children = [pip, wren, gm.seat_child("Ada", in_heavy_armour(ready("healer")))]
    for _step in range(STEPS):
        # This is refused, and so does nothing, while there are foes already.
        gm.send("obstacle", goblin=2, ogre=1, fight=fight)
        if chance.random() < 0.2:
            meddle(gm, chance.choice(children), chance)
        else:
            taps.append(tap_something(chance.choice([gm, *children]), chance))
        for child in children:
            check(sheet(child))
    taken = [route for route, moved in taps if moved]
    idle = [route for route, moved in taps if route and not moved]
    # A button may do nothing, as when it chooses what is chosen already, but most must work.
    assert {move, "throw"} <= set(taken) and len(taken) > 3 * len(idle), (taken, idle)

    seated = [child for child in children if child.seat.is_seated]
    if has_foes(gm):
        was_fight = Encounter.objects.latest("pk").is_open_fight
        done(gm.rule("call-off"))
        assert not (was_fight and any(sheet(child).taken_out for child in seated))
    assert not has_foes(gm)
    open_rolls = [child.roll for child in seated if child.roll and child.roll.is_open]
    assert {roll.title for roll in open_rolls} <= {"Meddling"}
