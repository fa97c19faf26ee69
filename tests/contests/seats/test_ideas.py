"""A child's idea waits until the GM answers that idea, and is published only if they accept it."""

import pytest

from contests.models import Event
from tests.kit import GM, HTMX
from tests.pages import buttons_on, parse, words_in

IDEA = "My school is Oakfield"
WAITING = "Your GM can see your Athletics idea"


@pytest.fixture(params=["distant", "gold"])
def gm(request, db, dice):
    return GM(request.param)


@pytest.fixture(autouse=True)
def idea(pip, wren):
    pip.tap("seat-idea", pip.key, what="athletics", words=IDEA)


def opened(gm, link):
    """The Send button of the dialog behind the first such link on the desk."""
    links = parse(gm.page().text).iter("a")
    address = next(each.get("href") for each in links if words_in(each) == link)
    return next(buttons_on(parse(gm.client.get(address, headers=HTMX).text)))


def send(gm, button):
    assert gm.client.post(button.address, button.data, headers=HTMX).status_code == 204


@pytest.mark.parametrize("link", ["Call a roll", "Call everyone"])
def test_a_plain_call_neither_publishes_it_nor_drops_it(gm, pip, wren, link):
    send(gm, opened(gm, link))
    pip.answer("throw"), pip.answer("keep")
    assert "Oakfield" not in wren.sees() and IDEA in gm.sees() and WAITING in pip.sees()


def test_accepting_publishes_it_and_undo_has_it_wait_again(gm, pip):
    send(gm, opened(gm, "Accept"))
    assert IDEA in pip.sees() and "Wants to try" not in gm.sees()
    gm.undo()
    assert IDEA in gm.sees() and WAITING in pip.sees()
    assert "Oakfield" not in str(list(Event.objects.values()))


def test_not_now_can_be_undone(gm, pip):
    gm.tap("seat-drop-idea", pip.key)
    assert "does not fit just now" in pip.sees() and "Wants to try" not in gm.sees()
    gm.undo()
    assert "does not fit just now" not in pip.sees() and WAITING in pip.sees()


def test_an_idea_sent_while_the_gm_reads_the_last_one_still_waits(gm, pip):
    accepting = opened(gm, "Accept")
    pip.tap("seat-idea", pip.key, what="athletics", words="Ride the goat")
    send(gm, accepting)
    assert "Ride the goat" in gm.sees()
