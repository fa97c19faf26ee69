"""Goals, calls and days, while an obstacle or a fight is on the table."""

import re

import pytest

from contests.engine.tabletop import Tabletop
from contests.games.gold_glory.encounters.records import encounter_of
from contests.models import Encounter
from tests.kit import text_of


def meet(gm, **answers):
    assert gm.send("obstacle", name="Imp", threat=1, count=1, **answers).status_code == 204


@pytest.mark.parametrize("fight", [False, True])
def test_a_new_day_waits_until_the_foes_are_dealt_with(gm, pip, fight):
    meet(gm, fight=fight)
    assert "Deal with the foes first" in text_of(gm.send("new-day"))
    assert encounter_of(Tabletop(gm.table)) == Encounter.objects.get()


def test_foes_end_a_cheer_and_do_not_bring_an_old_one_back(gm, pip):
    gm.complete(gm.offer(), pip)
    meet(gm)
    assert "Pip gets" not in pip.sees()
    gm.undo()
    assert "Pip gets" in pip.sees()


def test_a_call_never_takes_the_place_of_a_roll_against_foes(gm, pip):
    meet(gm, fight=True)
    card = r'action="([^"]+/act/)".*?name="deed" value="([^"]+)"'
    address, deed = re.search(card, pip.page().content.decode(), flags=re.S).groups()
    pip.client.post(address, {"deed": deed})
    attack = pip.roll.pk
    assert "in the middle of another roll" in text_of(gm.call(pip))
    assert (pip.roll.pk, pip.roll.state) == (attack, "called")
