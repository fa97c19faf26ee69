"""A long ledger is shown a part at a time."""

import html
import re

import pytest

from characters.rules.gold_glory import goals, training
from characters.rules.gold_glory.awards import Awards
from tests.contests.games.gold_glory.kit import adventurer
from tests.kit import Child, text_of

pytestmark = pytest.mark.both_databases
BEFORE, AFTER = "What came before", "What came after"


def rich(lines, sheet=None):
    """The line numbered N is "Deed N", and gives 1 Gold."""
    sheet = sheet or adventurer()
    while (number := len(sheet.ledger)) < lines:
        sheet = goals.award(sheet, f"Deed {number}", Awards(gold=1, glory=1))
    return sheet


def deeds(reply):
    assert reply.status_code == 200
    return [int(number) for number in re.findall(r"<b>Goal done: Deed (\d+)</b>", reply.text)]


def link(reply, words):
    found = re.search(rf'href="([^"]+)">{words}</a>', reply.text)
    return found and html.unescape(found[1])


def leaf(person, reply, words):
    yield reply
    while address := link(reply, words):
        yield (reply := person.client.get(address))


@pytest.mark.parametrize("lines", [2, 50, 51, 100, 123])
def test_a_child_can_leaf_to_every_line_and_back(db, lines):
    child = Child()
    newest = child.get("hero-page", child.make_hero(game="gold", sheet=rich(lines)).key, "ledger")
    back = list(leaf(child, newest, BEFORE))
    assert [number for page in back for number in deeds(page)] == list(range(lines - 1, 0, -1))
    assert max(len(deeds(page)) for page in back) <= 50
    assert "Gold to start with" in back[-1].text
    forth = list(leaf(child, back[-1], AFTER))
    assert list(map(deeds, forth)) == list(map(deeds, reversed(back)))


def test_the_gm_can_leaf_to_every_line_from_the_door(gm):
    child = Child()
    child.ask(gm.table, child.make_hero(game="gold", sheet=rich(123)))
    pages = leaf(gm, gm.page(), BEFORE)
    assert [number for page in pages for number in deeds(page)] == list(range(122, 0, -1))


def test_an_older_part_has_its_own_totals_under_the_ledgers_tab(gm):
    pip = gm.seat_child("Pip", rich(123))
    page = gm.get("seat-page", pip.key, "ledger-73")
    assert "Deed 23 Then you had 123 Gold and 23 Glory." in text_of(page)
    assert re.findall(r'/sheet/([\w-]+)/" aria-current="page"', page.text) == ["ledger"]


@pytest.mark.parametrize("number", ["0", "999", "-3", "", "x", "9" * 40])
def test_a_part_that_is_not_there_is_the_newest(gm, number):
    pip = gm.seat_child("Pip", rich(60))
    assert deeds(pip.get("seat-page", pip.key, f"ledger-{number}")) == list(range(59, 9, -1))


def test_only_the_ledger_has_parts_and_only_for_those_who_may_see_it(gm, pip, wren):
    for person, slug in ((pip, "shop-2"), (pip, "diary-2"), (wren, "ledger-2")):
        assert person.get("seat-page", pip.key, slug).status_code == 404
        assert person.get("poll", "seat", pip.key, slug, 0).status_code == 404


def test_a_push_leaves_a_reader_on_their_part(gm):
    trained = training.buy(rich(10), "skill:lore:2")
    pip = gm.seat_child("Pip", rich(160, trained))
    page, seen = pip.get("seat-page", pip.key, "ledger-50"), gm.table.number
    assert f"/live/seat/{pip.key}/ledger-50/" in page.text and 'id="take-back-10"' in page.text
    assert "Took back “" in pip.do("take-back", line=10).text
    push = pip.get("poll", "seat", pip.key, "ledger-50", seen)
    assert deeds(push) == deeds(page)
    assert "Taken back" in push.text and 'id="take-back-10"' not in push.text
