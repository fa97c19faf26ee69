"""Erasing a hero erases their words, wherever the GM has put them."""

import json
from datetime import timedelta

import pytest
from django.apps import apps
from django.core import serializers
from django.utils import timezone

from characters.models import Hero
from characters.site.limits import TAKE_BACK_DAYS
from contests.engine.visibility import Role, Viewer
from contests.live import publishing, relay
from contests.models import Goal, Prepared, Seat, StandIn
from contests.tables import housekeeping
from tests.contests.games.gold_glory.kit import GoldGM, adventurer
from tests.kit import text_of

pytestmark = pytest.mark.both_databases

IDEA = "My school is Oakfield"


def times_stored(words="Oakfield"):
    """The child's own seat keeps their latest idea until they leave. Copies are counted."""
    rows = [row for model in apps.get_models() for row in model.objects.all()]
    for seat in rows:
        if isinstance(seat, Seat) and seat.is_seated:
            seat.idea = None
    return json.dumps(serializers.serialize("python", rows), default=str).count(words)


def erase(child):
    hero = child.hero
    child.post("seat-leave", child.key)
    long_ago = timezone.now() - timedelta(days=TAKE_BACK_DAYS + 1)
    Hero.objects.filter(pk=hero.pk).update(deleted_at=long_ago)
    housekeeping.sweep()
    assert not Hero.objects.filter(pk=hero.pk).exists()


@pytest.fixture
def idea(gm, pip):
    pip.tap("seat-idea", pip.key, what="athletics", words=IDEA)
    accepting = gm.get("dialog", gm.key, "call", seat=pip.key, idea="yes")
    assert f'name="quoted" value="{IDEA}"' in accepting.text


@pytest.mark.parametrize("kind", ["simple", "extended"])
@pytest.mark.parametrize("title", [IDEA, "Pip's school is Oakfield!", f"{IDEA}, so I run there"])
def test_an_idea_that_became_a_title_is_stored_once(gm, pip, wren, idea, dice, kind, title):
    gm.call(pip, wren, query=f"seat={pip.key}", title=title, kind=kind)
    for child in (pip, wren):
        dice.next(4, 4, 4)
        child.answer("throw")
        child.answer("keep")
    assert f"{title}: Wren rolled" in wren.sees() and title in text_of(gm.get("story", gm.key))
    assert times_stored() == 1
    erase(pip)
    assert times_stored() == 0 and "Oakfield" not in gm.sees()
    assert "A hero who has gone rolled Athletics" in wren.sees()
    assert "was taken back" in text_of(gm.undo())


def test_an_idea_dropped_while_the_gm_reads_it_is_still_the_childs(gm, pip, idea):
    pip.tap("seat-drop-idea", pip.key)
    gm.call(pip, query=f"seat={pip.key}", title=IDEA, quoted=IDEA)
    assert IDEA in pip.sees()
    erase(pip)
    assert times_stored() == 0


def test_the_idea_of_a_hero_who_leaves_while_the_gm_reads_it_is_still_theirs(gm, pip, wren, idea):
    pip.post("seat-leave", pip.key)
    gm.call(wren, query=f"seat={pip.key}", title=IDEA, quoted=IDEA)
    assert IDEA in wren.sees()
    erase(pip)
    assert times_stored() == 0


def test_a_saved_idea_that_the_gm_touches_up_is_pushed_with_its_title(
    gm, pip, idea, monkeypatch, django_capture_on_commit_callbacks
):
    def publish(tabletop, after, events):
        update = publishing.Update(tabletop, after, events)
        pushed.append(update.message(Viewer(Role.PLAYER, pip.seat.pk)))

    pushed = []
    gm.call(pip, query=f"seat={pip.key}", title=IDEA, later="yes")
    monkeypatch.setattr(relay if relay.is_needed() else publishing, "publish", publish)
    with django_capture_on_commit_callbacks(execute=True):
        gm.call(pip, query=f"prepared={Prepared.objects.get().pk}", title=f"{IDEA} Hall")
    assert f"{IDEA} Hall" in pushed[0]


def test_the_gms_own_title_outlives_the_hero(gm, pip, wren, idea):
    gm.call(pip, query=f"seat={pip.key}", title="Leap the moat")
    pip.answer("throw")
    erase(pip)
    assert "Leap the moat: A hero who has gone rolled" in wren.sees() and times_stored() == 0


def test_an_undone_roll_keeps_its_title_in_the_log(gm, pip, idea):
    gm.call(pip, query=f"seat={pip.key}", title=IDEA)
    pip.answer("throw")
    gm.undo(), gm.undo()
    assert pip.roll is None and f"{IDEA}: Pip rolled" in gm.sees()


def test_an_idea_saved_for_later_goes_too(gm, pip, wren, idea):
    gm.call(pip, query=f"seat={pip.key}", title=IDEA, later="yes")
    assert f"Start {IDEA}" in gm.sees()
    gm.act("start-prepared", Prepared.objects.get().pk)
    assert IDEA in pip.sees() and times_stored() == 1
    erase(pip)
    assert times_stored() == 0 and "Start A roll" in gm.sees()


@pytest.mark.parametrize("friend_is", ["here", "at home", "at another table", "in a story"])
@pytest.mark.parametrize("saved_first", [False, True])
def test_a_goal_goes_from_the_ledger_of_a_friend_who_was_paid(db, friend_is, saved_first):
    gm = GoldGM()
    pip, wren = gm.seat_child("Pip", adventurer()), gm.seat_child("Wren", adventurer())
    pip.tap("propose-goal", pip.key, typed=IDEA, whose="party")
    answering = f"goal={Goal.objects.get().pk}"
    if saved_first:
        gm.offer(IDEA, answering, later="yes")
        gm.act("start-prepared", Prepared.objects.get().pk)
    else:
        gm.offer(IDEA, answering)
    gm.complete(gm.newest_goal, pip, wren)
    friend = wren.hero
    assert friend.gold.ledger[-1].words == IDEA
    if friend_is != "here":
        wren.post("seat-leave", wren.key)
    if friend_is == "at another table":
        other = GoldGM()
        wren.ask(other.table, friend)
        other.act("let-in", wren.key)
        seen = other.table.number
    if friend_is == "in a story":
        wren.post(
            "play-a-story", query=f"hero={friend.key}", adventure="runaway-pie", heroes=friend.key
        )
        assert IDEA in str(StandIn.objects.get().first_data)
    erase(pip)
    after = Hero.objects.get(pk=friend.pk).gold
    assert times_stored() == 0 and after.ledger[-1].words == "A friend's goal"
    assert (after.gold, after.glory) == (friend.gold.gold, friend.gold.glory)
    if friend_is == "at another table":
        assert other.table.number > seen
