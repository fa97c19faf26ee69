"""Seeded play in which anyone taps anything that their screen offers, and the GM meddles."""

import re
from html import unescape
from random import Random

import pytest

from characters.rules.gold_glory.check import check
from tests.contests.encounters.kit import done, in_heavy_armour, ready, sheet
from tests.kit import HTMX

STEPS = 60
FORM = re.compile(r'<form[^>]* action="([^"]*/(?:encounters|rolls|clock)/[^"]*)"(.*?)</form>', re.S)
BUTTON = re.compile(r'<button[^>]* name="(\w+)" value="([^"]*)"')
TICKED = re.compile(r'name="(what)" value="([^"]*)" checked')
CHOSEN = re.compile(r'name="(foe_\d+)">(?:(?!</select>).)*?value="(\d+)" selected', re.S)
RARE = ("call-off", "to-fight", "/fight/", "dismiss", "/spell/")


def tap_something(person, chance):
    forms = FORM.findall(person.page().content.decode())
    if forms:
        weights = [1 if any(rare in url for rare in RARE) else 8 for url, _inside in forms]
        ((url, inside),) = chance.choices(forms, weights)
        pressed = chance.choice(BUTTON.findall(inside) or [("", "")])
        fields = (*TICKED.findall(inside), *CHOSEN.findall(inside), pressed)
        data = {name: unescape(value) for name, value in fields if name}
        assert person.client.post(url, data, headers=HTMX).status_code in (200, 204, 422)


def meddle(gm, child, chance):
    comes_or_goes = "remove" if child.seat.is_seated else "let-back"
    meddlings = (
        gm.undo,
        gm.undo,
        lambda: gm.call(child),
        lambda: gm.act(comes_or_goes, child.key),
        lambda: child.do("harm", amount=9),
    )
    assert chance.choice(meddlings)().status_code in (200, 204, 422)


@pytest.mark.parametrize("seed", range(2))
def test_nothing_breaks_and_the_gm_can_always_end_it(gm, pip, wren, seed):
    chance = Random(seed)
    children = [pip, wren, gm.seat_child("Ada", in_heavy_armour(ready("healer")))]
    for _step in range(STEPS):
        if not gm.state.is_open:
            gm.send("obstacle", goblin=2, ogre=1, fight=seed % 2 == 1)
        if chance.random() < 0.2:
            meddle(gm, chance.choice(children), chance)
        else:
            tap_something(chance.choice([gm, *children]), chance)
        for child in children:
            check(sheet(child))
    if gm.state.is_open:
        done(gm.rule("call-off"))
    rolls = [child.roll for child in children if child.seat.is_seated and child.roll]
    assert not [roll for roll in rolls if roll.is_open and roll.terms.get("part")]
    assert not any(
        sheet(child).taken_out for child in children if gm.fight and child.seat.is_seated
    )
