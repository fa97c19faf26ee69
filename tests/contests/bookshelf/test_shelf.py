"""The shelf: whose adventures it shows, and playing, copying, deleting and spinning them."""

from datetime import timedelta

import pytest
from django.utils import timezone

from contests import limits
from contests.models import OwnAdventure, Table
from contests.tables.housekeeping import sweep
from tests.contests.adventures.kit import BELL, OURS, adventure, in_view, load, tell
from tests.contests.bookshelf.kit import key_in, press, saved, upload
from tests.kit import GM, Person, text_of

pytestmark = pytest.mark.both_databases
MINE = adventure(tell("hello", "bye"), tell("bye"), title="Moth Night")


def shelf(person, **query):
    return text_of(person.get("adventures", **query))


def test_the_shelf_has_ours_and_a_desk_narrows_it_to_its_game(gm):
    assert all(each.title in shelf(Person()) for each in OURS.values())
    assert "A Distant Inheritance · about 55 minutes" in shelf(Person())
    assert "Runaway Pie" not in shelf(gm, table=gm.key) and "Play here" in shelf(gm, table=gm.key)
    assert "Play here" not in shelf(Person(), table=gm.key)


def test_a_scene_that_is_only_read_takes_one_tap_and_one_undo(gm, pip):
    rows = load(gm, key_in(upload(gm, MINE)))
    assert "Next scene" in gm.sees() and "Leave this scene out" not in gm.sees()
    assert "Words of hello." not in pip.sees() + pip.since(0)
    gm.act("finish-scene", rows["hello"].pk)
    assert in_view(gm) == "bye" and "Words of hello." in text_of(pip.get("seat-story", pip.key))
    gm.undo()
    assert in_view(gm) == "hello" and "hello." not in text_of(pip.get("seat-story", pip.key))


def test_an_adventure_comes_along_with_the_gm_link_of_a_table_that_uses_it(gm, pip):
    key, other = key_in(upload(gm, MINE)), Person()
    other.post("gm-link", gm.table.gm_code)
    assert "Moth Night" not in shelf(other)
    load(gm, key)
    assert "Moth Night" in shelf(other) and other.get("edit-adventure", key).status_code == 200
    assert "Moth Night" not in shelf(pip) and pip.get("read-adventure", key).status_code == 404
    own_table = other.post("host", game="distant", name="Elsewhere").url.split("/")[2]
    assert other.post("play-adventure", own_table, key).status_code == 302
    gm.act("replace-gm-link")
    assert other.get("edit-adventure", key).status_code == 404


def test_playing_another_asks_first_and_refuses_the_unready(gm):
    load(gm)
    question = press(gm, gm.get("read-adventure", "egg-at-sea"), "Play at The Old Mill")
    assert "Change adventure?" in text_of(question) and in_view(gm) == "clues"
    assert "for the other game" in text_of(gm.act("play-adventure", "runaway-pie"))
    blank = key_in(gm.post("write-adventure", game="distant"))
    assert "nothing to read yet" in text_of(gm.act("play-adventure", blank))
    assert in_view(gm) == "clues"
    press(gm, question, "Yes, play this one")
    assert in_view(gm) == "friends"


def test_an_adventure_can_open_a_table_of_its_own_game(db):
    person = Person()
    person.post("host", query="adventure=last-pinch", name="New")
    table = Table.objects.get()
    assert table.game == "gold" and "The Last Pinch · scene 1" in text_of(
        person.get("table", table.key)
    )


def test_a_copy_is_made_once_a_tap_and_gives_a_star_of_its_own(gm, pip):
    page = gm.get("read-adventure", BELL.key)
    key = key_in(press(gm, page, "Copy to change"))
    assert key_in(press(gm, page, "Copy to change")) == key
    assert key_in(press(Person(), page, "Copy to change")) != key
    copy = saved(gm, key)
    assert (copy.title, copy.scenes) == ("The Morning Bell (copy)", BELL.scenes)
    gm.send("star", seats=[pip.key], occasion=BELL.key), load(gm, key)
    gm.send("star", seats=[pip.key], occasion=copy.key)
    assert pip.hero.distant.stars == 2


def test_deleting_one_leaves_its_table_playing_and_can_be_taken_back(gm):
    key = key_in(upload(gm, MINE))
    rows = load(gm, key)
    gm.post("delete-adventure", key), gm.post("delete-adventure", key)
    assert gm.get("read-adventure", key).status_code == 404
    press(gm, gm.get("adventures"), "Bring back")
    assert saved(gm, key).scenes == MINE.scenes
    OwnAdventure.objects.update(deleted_at=timezone.now() - timedelta(days=31))
    sweep(), gm.act("finish-scene", rows["hello"].pk)
    assert not OwnAdventure.objects.exists() and "Moth Night · scene 2" in gm.sees()


def test_forgetting_a_device_keeps_only_what_a_gm_link_can_reach(gm):
    used, _unused = (key_in(upload(gm, each)) for each in (MINE, BELL))
    load(gm, used), sweep()
    assert (
        "Moth Night Save a copy" in text_of(gm.get("forget")) and OwnAdventure.objects.count() == 2
    )
    gm.post("forget"), sweep()
    assert OwnAdventure.objects.get().key == used and "Moth Night" not in shelf(gm)


def test_a_host_may_let_unseen_adventures_expire(db, settings):
    settings.EXPIRE_AFTER_DAYS = 10
    keen, away = Person(), Person()
    upload(keen, MINE), upload(away, MINE)
    OwnAdventure.objects.update(opened_on=timezone.localdate() - timedelta(days=11))
    shelf(keen), sweep()
    assert OwnAdventure.objects.get().device == keen.device


def test_a_shelf_holds_a_hundred(db):
    person = Person()
    row = OwnAdventure.objects.get(key=key_in(upload(person, MINE)))
    others = range(limits.ADVENTURES_PER_DEVICE - 1)
    OwnAdventure.objects.bulk_create(
        OwnAdventure(device=row.device, game=row.game, data=row.data) for _ in others
    )
    assert shelf(person).count("Save a copy") == 106
    assert "has 100 adventures" in text_of(person.post("copy-adventure", BELL.key))


@pytest.mark.parametrize("game", ["distant", "gold"])
def test_the_desk_plays_the_spin_that_it_showed(db, game):
    gm = GM(game)
    dealt = gm.get("dialog", gm.key, "spin")
    place = text_of(dealt).partition("The place ")[2].partition(".")[0]
    press(gm, dealt, "Play it"), press(gm, dealt, "Play it")
    assert f"{place} · scene 1 of 7" in gm.sees() and "Spin a story" not in gm.sees()
    assert "Put that away first" in text_of(gm.send("spin"))


def test_a_spin_from_the_shelf_is_ones_own_and_ready(gm):
    key = key_in(gm.post("write-adventure", game="distant", spin="yes"))
    assert "Play at The Old Mill" in text_of(gm.get("edit-adventure", key))
