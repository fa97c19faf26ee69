"""Whatever the GM taps, dice that have landed are never lost, and are paid for once.

The GM's actions are read from the desk, so a new control is tried with no change here.
"""

from collections.abc import Callable
from typing import NamedTuple

import pytest
from django.db import transaction

from contests.models import Contest, Roll, Undo
from tests.contests.games.gold_glory.encounters.kit import Host, act, done, ready, say
from tests.kit import GM, HTMX, text_of
from tests.pages import buttons_on, parse

# Undo is asked to take the roll back, and the rest are the hero's own taps, made by the GM.
ABOUT_THE_ROLL = ("undo", "keep", "reveal", "throw", "real-dice")


class Moment(NamedTuple):
    """`call` leads up to the throw. `paid` counts how often the roll has had its effect."""

    game: str
    call: Callable
    faces: tuple
    paid: Callable


def told(*phrases):
    def count(gm, roll):
        facts = (each for each in gm.log() if each.kind == "fact" and not each.undone)
        lines = [text_of(each.wording.sentence) for each in facts]
        return sum(any(phrase in line for phrase in phrases) for line in lines)

    return count


def settled(gm, roll):
    standing = gm.table.events.exclude(undo=Undo.UNDONE).values_list("changes", flat=True)
    own = [c for each in standing for c in each if (c["model"], c["id"]) == ("contests.Roll", roll)]
    return sum(patch.get("after") == "settled" for c in own for patch in c.get("patches", ()))


def contest_moved(gm, roll):
    """A Narrow miss shifts the next exchange, unless the GM has ended or changed the contest."""
    contest = Contest.objects.earliest("pk")
    return int(contest.is_over or contest.state["shift"] == 5) * settled(gm, roll)


def casting_at_a_foe(gm, wren):
    gm.meet(ogre=2, fight=True)
    done(act(wren, "cast:big:0:"))


def attacking(gm, wren):
    gm.meet(ogre=2, fight=True)
    best = next(each for each in buttons_on(parse(wren.page().text)) if each.route == "act")
    done(wren.client.post(best.address, best.data, headers=HTMX))


def defending(gm, wren):
    gm.meet(ogre=2, ambush="foes")
    done(gm.attack(foe_0=wren))


def leading(gm, wren):
    gm.meet(goblin=3)
    done(say(wren, "approach", approach="extermination"))
    done(say(wren, "lead"))


def casting(gm, wren):
    wren.tap("seat-cast", wren.key, wren.hero.version, spell="big")


MANA, ONES = told("spends 2 Mana"), (1,) * 12
MOMENTS = {
    "simple": Moment("distant", lambda gm, wren: gm.call(wren), (3, 3, 3), settled),
    "exchange": Moment(
        "distant", lambda gm, wren: gm.call(wren, kind="extended"), (3, 3, 3), contest_moved
    ),
    "plain": Moment("gold", lambda gm, wren: gm.call(wren, skill="magic"), ONES, settled),
    "spell": Moment("gold", casting, ONES, MANA),
    "spell at a foe": Moment("gold", casting_at_a_foe, ONES, MANA),
    "blow": Moment("gold", attacking, (6,) * 12, told("Wren hits Ogre")),
    "defence": Moment("gold", defending, ONES, told("Wren loses")),
    "lead": Moment("gold", leading, ONES, told("not as planned")),
}


def actions_on(gm, page, depth=0):
    """Every button, and every button of every dialog or menu that a link opens."""
    yield from (each for each in buttons_on(page) if each.route not in ABOUT_THE_ROLL)
    for address in {link.get("hx-get") for link in page.iter("a")} - {None} if depth < 2 else ():
        yield from actions_on(gm, parse(gm.client.get(address, headers=HTMX).text), depth + 1)


def up_to_the_throw(moment, state, dice):
    gm = Host() if moment.game == "gold" else GM()
    wren = gm.seat_child("Wren", ready("wizard") if moment.game == "gold" else None)
    gm.seat_child("Pip")
    gm.act("load-adventure")
    wren.tap("seat-adds-up", wren.key, adds_up="yes")
    moment.call(gm, wren)
    roll = wren.roll.pk
    if state != "called":
        dice.waiting = list(moment.faces)
        done(wren.answer("throw"))
        dice.waiting = []
    if state in ("shown", "kept"):
        done(wren.answer("reveal"))
    if state == "kept":
        done(wren.tap("keep", wren.key, roll))
    return gm, wren, roll


SELDOM_WRONG = [pytest.param(each, marks=pytest.mark.slow) for each in ("called", "shown", "kept")]


@pytest.mark.parametrize("state", ["counting", *SELDOM_WRONG])
@pytest.mark.parametrize("name", MOMENTS)
def test_every_gm_action_against_every_state_of_a_roll(db, dice, name, state):
    moment = MOMENTS[name]
    gm, wren, roll = up_to_the_throw(moment, state, dice)
    faces = Roll.objects.get(pk=roll).faces
    actions = {(each.address, each.label): each for each in actions_on(gm, parse(gm.page().text))}
    assert len(actions) > 15
    for what, button in actions.items():
        with transaction.atomic():
            assert gm.client.post(button.address, button.data, headers=HTMX).status_code < 500, what
            gm.act("resume")
            for route in ("reveal", "keep"):
                wren.tap(route, wren.key, roll)
            now = Roll.objects.get(pk=roll)
            if faces:
                # Striking a bonus takes its die, and hindsight adds one.
                assert now.state == "settled" and now.faces[:2] == faces[:2], what
            assert moment.paid(gm, roll) == bool(faces), what
            transaction.set_rollback(True)
