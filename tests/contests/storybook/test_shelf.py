"""Picking a story, coming back to it, and who can reach it."""

from datetime import timedelta

import pytest
from django.utils import timezone

from characters.models import Hero
from contests import limits
from contests.models import Seat, StandIn, Table
from contests.rules.adventures.shape import Scene
from contests.tables.housekeeping import sweep
from tests.contests.adventures.kit import BELL, PIE, adventure, tell
from tests.contests.storybook.kit import Reader, stored
from tests.kit import Person, text_of

pytestmark = pytest.mark.both_databases


def test_the_sheet_offers_the_covers_of_its_own_game(child):
    gold, _newer = child.make_hero("Kay", "gold"), child.make_hero("Pip")
    assert f"/play/?hero={gold.key}" in child.get("hero-sheet", gold.key).text
    shelf = text_of(child.get("play-a-story", hero=gold.key))
    assert PIE.title in shelf and BELL.title not in shelf
    assert "A Distant Inheritance stories, for Pip" in shelf


def test_with_no_hero_a_cover_leads_to_the_builder_and_back(child):
    hero = child.post("play-a-story", adventure=PIE.key).url.split("/")[2]
    assert child.post("hero-surprise", hero).url == "/play/"
    assert Hero.objects.get().game == "gold"


def test_only_an_adventure_that_is_ready_is_offered_or_begun(child):
    hero = child.make_hero()
    child.write(adventure(tell("one"), title="Ready"))
    unready = child.write(adventure(Scene("blank"), title="Half written"))
    shelf = text_of(child.get("play-a-story"))
    assert "Ready" in shelf and "Half written" not in shelf
    response = child.post("play-a-story", adventure=unready, heroes=hero.key)
    assert "not ready to play" in text_of(response)
    assert not Table.objects.exists() and Hero.objects.count() == 1


@pytest.mark.parametrize(
    ("count", "key", "said"),
    [
        (0, BELL.key, "We need an answer for “Who is going?”"),
        (5, BELL.key, "There is room for 4 heroes"),
        (1, PIE.key, "That story is for the other game"),
    ],
)
def test_a_party_that_cannot_go_is_told_why(child, count, key, said):
    heroes = [hero.key for hero in child.new_heroes("distant", 5)]
    response = child.post("play-a-story", adventure=key, heroes=heroes[:count])
    assert response.status_code == 422 and said in text_of(response)
    assert not Table.objects.exists()


def test_another_devices_hero_or_adventure_cannot_be_taken(child):
    other, own = Reader(), child.make_hero()
    theirs, story = other.make_hero(), other.write(adventure(tell("one")))
    assert child.post("play-a-story", adventure=BELL.key, heroes=theirs.key).status_code == 422
    assert child.post("play-a-story", adventure=story, heroes=own.key).status_code == 404


def test_the_same_cover_again_goes_on_from_the_same_page(child):
    first = child.begin(BELL.key, hero := child.make_hero()).key
    child.go_to("flock")
    assert child.begin(BELL.key, hero).key == first and child.scene == "flock"
    assert "Go on with The Morning Bell Pip" in text_of(child.get("home"))
    child.finish()
    assert "Go on with" not in text_of(child.get("home"))
    assert child.begin(BELL.key, hero).key != first


def test_editing_an_adventure_does_not_disturb_a_story(child):
    key = child.write(adventure(tell("one", "two"), tell("two")))
    child.begin(key, child.make_hero()).post("delete-adventure", key)
    assert "Words of two." in [page.words for page in child.pages()]


def test_a_stand_in_is_on_no_list_and_follows_a_new_name(child):
    child.begin(BELL.key, hero := child.make_hero())
    child.post("hero-rename", hero.key, name="Pippin")
    assert "Pippin, roll" in child.look().now
    assert text_of(child.get("heroes")).count("Lost Heir") == 1 and not stored(hero).seat_key


def test_nobody_else_can_see_or_join(child):
    child.begin(BELL.key, child.make_hero())
    stranger, table, seat = Person(), child.table, child.seats[0]
    hero = stranger.make_hero("Moss")
    for who in (stranger, child):
        codes = {"gm-link": table.gm_code, "screen-link": table.screen_code}
        for route, code in (codes | {"invite-knock": table.invite}).items():
            assert who.post(route, code).status_code == 404
        assert who.get("table", table.key).status_code == 404
    assert stranger.post("invite-ask", table.invite, hero=hero.key).status_code == 404
    assert stranger.tap("throw", seat.key, seat.roll_id).status_code == 404
    for route in ("storybook", "storybook-book", "storybook-menu"):
        assert stranger.get(route, table.key).status_code == 404
    for route in ("go-on", "throw-story-away"):
        assert stranger.post(route, table.key).status_code == 404
    assert stranger.get("poll", "storybook", table.key, "table", 0).status_code == 404
    assert table.invite not in child.get("storybook", table.key).text


def test_a_story_has_nothing_that_would_wait_for_a_gm(child):
    child.begin(BELL.key, child.make_hero())
    seat, number = child.seats[0], child.table.number
    for route in ("seat-pause", "seat-leave", "seat-replace-card", "seat-edit", "seat-finish"):
        assert child.post(route, seat.key).status_code == 404, route
    for route in ("seat-card", "seat-sheet", "seat-menu", "seat-rename"):
        assert child.get(route, seat.key).status_code == 404, route
    assert child.table.number == number
    assert child.get("seat", seat.key).url == child.get("big-screen", child.key).url
    assert child.get("seat", seat.key).url == f"/play/{child.key}/"


def only_the_hero_is_left():
    return not (Table.objects.exists() or Seat.objects.exists()) and Hero.objects.count() == 1


def test_throwing_a_story_away_keeps_the_hero_and_their_prizes(child):
    child.begin(child.write(adventure(tell("one"))), hero := child.make_hero()).finish()
    child.post("throw-story-away", child.key)
    assert only_the_hero_is_left() and stored(hero).distant.stars == 1


def test_a_story_is_kept_until_its_device_is_forgotten(child):
    child.begin(BELL.key, child.make_hero())
    sweep()
    assert child.look().buttons
    child.post("forget")
    sweep()
    assert only_the_hero_is_left()


def test_a_story_is_erased_with_any_of_its_heroes(child):
    child.begin(BELL.key, pip := child.make_hero("Pip"), child.make_hero("Wren"))
    child.post("hero-delete", pip.key)
    sweep()
    assert "Go on with" not in text_of(child.get("home")) and StandIn.objects.count() == 2
    Hero.objects.filter(pk=pip.pk).update(deleted_at=timezone.now() - timedelta(days=31))
    sweep()
    assert only_the_hero_is_left()


def test_the_oldest_finished_story_makes_way(child, monkeypatch):
    monkeypatch.setattr(limits, "STORIES_PER_DEVICE", 3)
    hero, short = child.make_hero(), child.write(adventure(tell("one")))
    kept = [child.begin(BELL.key, hero).key]
    for _ in range(3):
        child.begin(short, hero).finish()
        kept.append(child.key)
    assert set(Table.objects.values_list("key", flat=True)) == {kept[0], *kept[2:]}
    assert Hero.objects.count() == 4


def test_a_guest_needs_no_leave_from_the_host(child, settings):
    settings.ONLY_THE_HOST_OPENS_TABLES = True
    assert child.begin(BELL.key, child.make_hero()).look().buttons
