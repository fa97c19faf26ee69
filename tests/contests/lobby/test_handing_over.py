from datetime import timedelta

import pytest
from django.utils import timezone

from contests.models import Knock
from contests.tables import housekeeping
from tests.contests.lobby.kit import follow, gm_of_each_game, knocks, press  # noqa: F401
from tests.kit import Child, Person, text_of

pytestmark = pytest.mark.both_databases


@pytest.fixture
def wrong(gm, pip):
    """A child who has been handed Pip by mistake."""
    child = Child()
    child.key, child.knock = pip.key, knocks(gm.table, child)
    gm.act("answer-knock", child.knock, seat=pip.key)
    return child


def holds(person, hero):
    return person.get("hero-card", hero.key).status_code == 200


def test_handing_over_asks_first_and_is_logged(gm, pip):
    child = Child()
    knocks(gm.table, child)
    sign = gm.table.knocks.get().sign.title()
    question = follow(gm, gm.page(), "Pip")
    assert f"Hand Pip to the {sign}?" in text_of(question) and not holds(child, pip.hero)
    press(gm, question, "Yes, hand over")
    assert holds(child, pip.hero) and "Pip was handed to a child at the door" in pip.sees()


def test_taking_it_back_leaves_the_owner_their_device_and_card(gm, pip, wrong):
    card = pip.hero.card
    press(gm, gm.page(), "Take back")
    assert holds(pip, pip.hero) and pip.hero.card == card and not holds(wrong, pip.hero)
    assert "The GM took back the hand-over of Pip" in pip.sees()
    assert wrong.page().url == f"/knocks/{wrong.knock}/" and "asks for a hero" in gm.sees()


def test_taking_it_back_twice_is_logged_once(gm, pip, wrong):
    for _ in range(2):
        gm.act("take-back-hero", wrong.knock)
    assert pip.sees().count("took back") == 1


def test_an_owner_whom_the_wrong_child_locked_out_gets_back_in(gm, pip, wrong):
    card = pip.hero.card
    wrong.post("seat-replace-card", pip.key)
    wrong.post("seat-leave", pip.key)
    knocks(gm.table, wrong)
    gm.act("take-back-hero", wrong.knock)
    assert holds(pip, pip.hero) and pip.hero.card == card and not holds(wrong, pip.hero)
    assert gm.sees().count("asks for a hero") == 1


def test_a_card_that_was_seen_can_be_replaced_without_locking_out_the_owner(gm, pip, wrong):
    card = pip.hero.card
    gm.act("take-back-hero", wrong.knock, new_card="on")
    assert holds(pip, pip.hero) and Person().post("use-card", card).status_code == 404


def test_the_right_child_keeps_a_hero_handed_to_them_meanwhile(gm, pip, wrong):
    right = Child()
    gm.act("answer-knock", knocks(gm.table, right), seat=pip.key)
    gm.act("take-back-hero", wrong.knock)
    assert holds(right, pip.hero) and not holds(wrong, pip.hero)


def test_a_device_that_had_the_hero_already_cannot_lose_it(gm, pip):
    knock = knocks(gm.table, pip)
    gm.act("answer-knock", knock, seat=pip.key)
    gm.act("take-back-hero", knock)
    assert holds(pip, pip.hero) and "Take back" not in gm.sees()


def test_it_can_be_taken_back_for_a_day(gm, pip, wrong):
    housekeeping.sweep()
    assert "Take back" in gm.sees()
    Knock.objects.update(handed_at=timezone.now() - timedelta(days=1, minutes=1))
    housekeeping.sweep()
    assert "Take back" not in gm.sees() and not Knock.objects.exists() and holds(wrong, pip.hero)
