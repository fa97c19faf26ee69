"""History is stored as keys and numbers, and put into words when it is shown."""

import json
import re

import pytest

from contests.live.tags import _rendered_once
from contests.models import Contest, Encounter, Event, Goal, Roll, Seat
from contests.rules.distant.plans import Cause
from contests.rules.gold_glory import foes
from tests.contests.games.gold_glory.encounters.kit import Host, act, done, play_out, ready, say
from tests.contests.games.gold_glory.kit import adventurer
from tests.kit import text_of

pytestmark = pytest.mark.both_databases
# What the GM typed in these tests, which is the only prose that may be stored.
TYPED = {"The moat", "Find the ring"}


def stored_prose():
    """Every stored text with a capital letter or a space in it. Keys have neither."""
    stored = [
        *Event.objects.values_list("line"),
        *Roll.objects.values_list("title", "terms", "picks", "result"),
        *Contest.objects.values_list("title", "terms", "state"),
        *Encounter.objects.values_list("state"),
        *Goal.objects.values_list("terms"),
        *Seat.objects.values_list("idea"),
    ]
    texts = re.findall(r'"(.*?)"', json.dumps(stored))
    return {text for text in texts if re.search(r"[A-Z][a-z]| ", text)} - TYPED


def test_a_distant_inheritance_stores_no_sentence_or_label(gm, pip, wren, dice):
    wren.tap("seat-idea", wren.key, what="burglary")
    gm.call(pip, kind="extended", title="The moat", clever_plan=True, secret=5)
    dice.next(1, 2, 3)
    pip.answer("throw")
    gm.send("correct", f"seat={pip.key}&roll={pip.roll.pk}", difficulty=9)
    pip.answer("complicate", typed="Wet Socks")
    gm.act("end-contest", Contest.objects.get().pk, outcome="won")
    gm.send("talent", f"seat={pip.key}", trait="lineage", name="Juggling Well")
    pip.do("practice", trait="lineage")
    gm.undo()
    assert len(gm.log()) == 10 and stored_prose() == set()


@pytest.fixture
def party(db, dice):
    gm = Host()
    return gm, gm.seat_child("Pip", adventurer("spell-scroll")), gm.seat_child("Wren", ready("spy"))


def test_gold_and_glory_stores_no_sentence_or_label(party, dice):
    gm, pip, wren = party
    gm.complete(gm.offer(), pip)
    gm.meet(goblin=2, ambush="heroes")
    for child, tap, answers in (
        (pip, "approach", {"approach": "capture"}),
        (pip, "lead", {}),
        (wren, "help-out", {}),
    ):
        done(say(child, tap, **answers))
    done(gm.rule("set-base", base=1))
    dice.next(6, 6, 6, 1, 1, 1)
    done(pip.answer("throw"))
    done(say(pip, "offer", what="spell-scroll", way="hindsight_die"))
    done(gm.rule("to-fight"))
    done(act(pip, "attack::1:"))
    play_out(dice, pip, 6, 6, 6, 6)
    assert "Attack Goblin 2: Pip rolled Fight: 4 hits, and needed 1" in wren.sees()
    assert stored_prose() == set()


def test_a_reworded_label_reaches_stored_rolls_and_correct_still_works(
    gm, pip, dice, monkeypatch, request
):
    gm.call(pip, clever_plan=True)
    dice.next(1, 2, 3)
    pip.answer("throw")
    monkeypatch.setattr(Cause.CLEVER_PLAN, "_value_", "Bright idea")
    # A real rewording comes with a restart, which empties this cache.
    _rendered_once.cache_clear()
    request.addfinalizer(_rendered_once.cache_clear)
    assert (
        gm.send("correct", f"seat={pip.key}&roll={pip.roll.pk}", difficulty=15).status_code == 204
    )
    assert "Target 10 Difficulty 15, Bright idea −5" in pip.sees()


def test_a_renamed_foe_is_renamed_in_the_fight_and_the_log(party, dice, monkeypatch):
    gm, pip, _wren = party
    gm.meet(goblin=2, fight=True)
    done(act(pip, "attack::0:"))
    play_out(dice, pip, 1, 1, 1, 1)
    monkeypatch.setitem(foes.BESTIARY, "goblin", foes.Foe("Kobold", 1, "goblin"))
    seen = pip.sees()
    assert "Goblin" not in seen and "Attack Kobold 1: Pip rolled" in seen
    assert "A fight begins: Kobold ×2." in seen


@pytest.mark.parametrize("line", [{"entry": "plain", "what": "resumdd"}, {"entry": "plaim"}])
def test_a_damaged_line_says_so_and_the_table_plays_on(gm, pip, line):
    gm.call(pip)
    pip.answer("throw")
    Event.objects.exclude(line=None).update(line=line)
    assert all("This line is damaged" in each.sees() for each in (gm, pip))
    assert "was taken back" in text_of(gm.undo())
