from urllib.parse import urlencode, urlsplit

import pytest
from django.urls import reverse

from characters.builder.actions import start, surprise
from characters.heroes.actions import delete, set_name
from characters.heroes.views import DELETED_PER_PAGE
from characters.models import Hero
from tests.kit import text_of
from tests.pages import buttons_on, parse, words_in

pytestmark = [pytest.mark.django_db, pytest.mark.both_databases]


@pytest.mark.parametrize("name", ["Żaneta", "Владимир", "小明", '<b>Pip</b> & "co"'])
def test_a_name_stays_text(child, hero, name):
    child.post("hero-rename", hero.key, name=name)
    page = child.get("hero-sheet", hero.key)
    assert name in text_of(page) and "<b>Pip" not in page.text


def test_a_deleted_hero_comes_back_whole(child, hero):
    child.post("hero-delete", hero.key)
    assert child.get("hero-sheet", hero.key).status_code == 404
    assert "Bring back" in text_of(child.get("heroes"))
    child.post("hero-bring-back", hero.key)
    assert "Lost Heir" in text_of(child.get("hero-sheet", hero.key))


@pytest.fixture
def deleted(child):
    """Their names, the latest deleted first. That is not the order in which they were made."""
    heroes = [surprise(start(child.device, "distant", {})) for _ in range(2 * DELETED_PER_PAGE + 1)]
    for place, each in enumerate(heroes):
        set_name(each, f"Pip {place}")
    for each in reversed(heroes):
        delete(each)
    return [each.name for each in heroes]


def deleted_on(child, query=""):
    section = parse(child.client.get(f"{reverse('heroes')}?{query}").text).find(
        ".//section[@id='deleted']"
    )
    links = {words_in(each): urlsplit(each.get("href")).query for each in section.iter("a")}
    return [words_in(each) for each in section.iter("b")], list(buttons_on(section)), links


def test_every_deleted_hero_is_on_one_page_and_can_come_back(child, deleted):
    seen, links = [], {"Next": ""}
    for _page in range(3):
        names, buttons, links = deleted_on(child, links["Next"])
        assert len(names) <= DELETED_PER_PAGE
        seen += names
    assert seen == deleted and "Next" not in links
    assert deleted_on(child, links["Back"])[0][-1] == deleted[-2]
    child.client.post(buttons[-1].address)
    assert [each.name for each in Hero.objects.filter(deleted_at=None)] == deleted[-1:]


@pytest.mark.parametrize("page", ["", "0", "-1", "two", "1.5", "²", "9" * 30])
def test_a_page_that_is_not_there_gives_one_that_is(child, deleted, page):
    assert deleted_on(child, urlencode({"page": page}))[0]
