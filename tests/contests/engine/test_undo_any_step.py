"""After any step, Undo says what it will take back, and restores the state before that step.

The steps are whatever the screens offer, so a new control is tried with no change here.
"""

from random import Random

import pytest
from django.db import transaction

from contests.models import Contest, Encounter, Goal, Prepared, Roll, Seat, Table, Undo
from tests.kit import GM, HTMX
from tests.pages import parse
from tests.wandering import GAMES, OPENINGS, Wanderer, answers, begin, kind_of, offers_on

# These are no steps of play. Undo leaves them alone, and they may set play going again.
NO_STEPS = (
    *("undo", "remove", "let-", "seat-leave", "table-options", "dialog ready-made", "hand-over"),
    *("load-adventure", "put-adventure-away", "remove-prepared", "seat-idea", "propose-goal"),
    *("mark-absent", "arrive", "dialog begin-evening", "dialog spin"),
)


# These are steps only in some cases, such as when it is the GM who taps.
MAYBE_STEPS = ("reveal", "answer", "seat-drop-idea", "withdraw-goal")


def state_of_play():
    """A child's ticks are their own, so Undo leaves them."""
    rolls = [each | {"picks": None} for each in Roll.objects.order_by("pk").values()]
    seats = [(s.roll_id, s.waiting_idea, s.hero.data) for s in Seat.objects.order_by("pk")]
    rows = [model.objects.order_by("pk").values() for model in (Contest, Goal, Encounter)]
    rows += [
        Table.objects.values("stage", "clock", "feasting", "picture", "vote", "interlude", "scene")
    ]
    rows += [
        Prepared.objects.exclude(used=False, finished=False).values(
            "pk", "used", "finished", "found"
        )
    ]
    return {"rolls": rolls, "seats": seats} | {each.model.__name__: list(each) for each in rows}


def steps_at(gm):
    return gm.table.events.filter(undo=Undo.STEP).count()


def check_undo(gm, before):
    """Undoes the newest step, and then puts it back so that play goes on."""
    with transaction.atomic():
        name = "".join(parse(gm.page().text).find(".//*[@id='undo-step']").itertext())
        assert name not in ("", "the last step")
        said = "".join(parse(gm.undo().text).itertext())
        assert f"Undo: {name} was taken back." in said and "stays as they are" not in said
        assert state_of_play() == before
        transaction.set_rollback(True)


def tap(gm, client, address, data):
    before, count = state_of_play(), steps_at(gm)
    reply = client.post(address, data, headers=HTMX)
    assert reply.status_code < 500
    kind, made = kind_of(address), steps_at(gm) - count
    if made > 0 and not kind.startswith(NO_STEPS):
        assert made == 1, kind
        check_undo(gm, before)
    elif not kind.startswith(NO_STEPS + MAYBE_STEPS) and "later" not in data:
        assert state_of_play() == before, f"{kind} changed play, and Undo would not say so"
    return reply, made > 0


def wander(game, seed, steps, opening=None):
    """Returns the kinds of step that were undone."""
    gm, wanderer, undone = GM(game), Wanderer(Random(seed)), set()
    gm.set_options(real_dice=True)
    people = [gm, *(gm.seat_child(name) for name in ("Pip", "Wren"))]
    begin(gm, opening, *people[1:])
    for _ in range(steps):
        pages = [(each.page(), each.client) for each in people]
        pages += [(people[1].get("seat-sheet", people[1].key), people[1].client)]
        offers = [
            o
            for page, c in pages
            for o in offers_on(parse(page.text), c, page.request["PATH_INFO"])
        ]
        chosen = wanderer.choose(offers)
        wanderer.note(offers)
        # A menu leads to a dialog, whose form may come back with a complaint.
        for _ in range(4):
            if not chosen:
                break
            address, (client, button) = chosen
            if button:
                reply, is_step = tap(gm, client, address, answers(button, wanderer.chance))
                undone |= {kind_of(address)} if is_step else set()
            else:
                reply = client.get(address, headers=HTMX, follow=True)
            chosen = wanderer.choose(list(offers_on(parse(reply.text), client, address)))
    return undone


@pytest.mark.parametrize("game", GAMES)
def test_undo_takes_back_exactly_the_step_that_it_names(db, dice, game):
    assert len(wander(game, seed=0, steps=40)) > 3


@pytest.mark.slow
@pytest.mark.parametrize(("game", "opening"), OPENINGS)
def test_it_does_so_all_evening(db, dice, game, opening):
    assert len(wander(game, seed=1, steps=70, opening=opening)) > 7
