"""A long story is shown a part at a time, and the parts add up to the whole."""

from datetime import timedelta

import pytest
from django.db.models import F

from contests.campaign import story
from contests.models import Event
from tests.contests.campaign.test_story import roll
from tests.kit import HTMX, text_of
from tests.pages import parse, words_in

pytestmark = pytest.mark.both_databases
PART = 6


@pytest.fixture(autouse=True)
def short_parts(monkeypatch):
    monkeypatch.setattr(story, "EVENTS_IN_A_PART", PART)


def write(gm, lines):
    for each in lines:
        gm.send("story-line", words=each)
    return list(lines)


def numbered(count, word="Line"):
    return [f"{word} {number}." for number in range(count)]


def moments(response):
    assert response.status_code == 200
    return [words_in(each) for each in parse(response.text).iterfind(".//ol[@class='moments']/li")]


def parts(reader, route="story"):
    """In the order of the story, as "Earlier in the story" fetches them."""
    found = [reader.get(route, reader.key)]
    while (link := parse(found[0].text).find(".//a[@id='earlier']")) is not None:
        found.insert(0, reader.client.get(link.get("hx-get"), headers=HTMX))
        assert "<h1" not in found[0].text and len(found) < 10
    return [moments(each) for each in found]


def test_a_short_story_is_all_on_its_page(gm):
    lines = write(gm, numbered(PART))
    assert parts(gm) == [lines]
    assert "The whole story" not in text_of(gm.get("story", gm.key))


def test_one_long_day_is_told_in_parts_with_nothing_left_out_or_said_twice(gm, pip):
    lines = write(gm, numbered(2 * PART + 1))
    assert parts(gm) == parts(pip, "seat-story") == [lines[:1], lines[1:-PART], lines[-PART:]]


def test_the_whole_story_is_one_tap_away_for_printing(gm):
    lines = write(gm, numbered(PART + 1))
    page = gm.get("story", gm.key)
    assert "Print this part" in text_of(page)
    (link,) = (each for each in parse(page.text).iter("a") if words_in(each) == "The whole story")
    whole = gm.client.get(page.request["PATH_INFO"] + link.get("href"))
    assert moments(whole) == lines
    assert "this part" not in text_of(whole)


def test_a_part_begins_with_a_day_if_it_can(gm):
    days = []
    for word in ("Monday", "Tuesday", "Wednesday"):
        Event.objects.update(at=F("at") - timedelta(days=1))
        days.append(write(gm, numbered(PART - 1, word)))
    assert parts(gm) == days


def test_a_part_begins_with_a_scene_if_it_can(gm, pip):
    before = write(gm, numbered(PART))
    gm.act("load-adventure")
    gm.act("start-prepared", gm.table.prepared.earliest("pk").pk)
    after = write(gm, numbered(PART - 2, "Then"))
    assert parts(gm)[-1] == after
    assert [line for part in parts(gm) for line in part] == before + after


def test_a_roll_that_is_corrected_in_the_next_part_is_told_once_as_it_ended(gm, pip, dice):
    roll(gm, pip, dice, 3, 3, 3, title="Cross the bridge")
    lines = write(gm, numbered(PART - 1))
    gm.send("correct", f"seat={pip.key}&roll={pip.roll.pk}", difficulty=5)
    assert parts(gm) == [["Cross the bridge: Pip · Narrow success"], lines]


def test_an_earlier_part_is_a_page_of_its_own_with_no_script(gm):
    lines = write(gm, numbered(PART + 1))
    page = gm.get("story", gm.key)
    link = parse(page.text).find(".//a[@id='earlier']")
    page = gm.client.get(page.request["PATH_INFO"] + link.get("href"))
    assert moments(page) == lines[:1]
    assert "The whole story" in text_of(page)


@pytest.mark.parametrize("before", ["", "0", "-1", "two", "²", "9" * 15, "9" * 30])
def test_a_part_that_is_not_there_gives_the_latest(gm, before):
    lines = write(gm, numbered(PART + 1))
    assert moments(gm.get("story", gm.key, before=before)) == lines[1:]
