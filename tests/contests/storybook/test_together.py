"""A grown-up tells it, on the child's own device."""

from copy import deepcopy

import pytest
from django.urls import resolve, reverse

from characters.rules.distant import changes
from characters.rules.distant.traits import Trait
from contests.models import Table
from tests.contests.adventures.kit import BELL, OURS, words
from tests.contests.live.test_any_steps import Screen
from tests.contests.storybook.kit import stored
from tests.kit import GM, HTMX, Child, heir, text_of
from tests.pages import buttons_on, words_in


def unfolded(tree):
    """All that shows while no fold has been opened."""
    shown = deepcopy(tree)
    for fold in shown.iter("details"):
        fold[:] = fold[:1]
    return words_in(shown)


def invite_a_friend(child):
    friend = Child()
    friend.ask(child.table, friend.make_hero("Moss", child.table.game))
    child.tap("let-in", child.key, friend.key)
    return friend


def test_one_tap_seats_the_devices_heroes_with_an_adventure_ready(child):
    child.make_hero("Pip"), child.make_hero("Wren")
    page = child.sit_together().look()
    assert {seat.name for seat in child.seats if seat.is_seated} == {"Pip", "Wren"}
    assert page.words == f"Read aloud {BELL.scenes[0].read}"
    assert page.buttons[0].label == "Start"


def test_a_second_tap_finds_the_same_table(child):
    child.make_hero()
    assert child.sit_together().key == child.sit_together().key and Table.objects.count() == 1


def test_it_begins_with_an_adventure_that_they_have_not_won(child):
    child.make_hero(sheet=changes.grant_star(heir(), BELL.key))
    assert OURS["first-rattle"].scenes[0].read in child.sit_together().look().words


@pytest.mark.parametrize("games", [[], ["distant", "gold"], ["gold"] * 5])
def test_it_asks_who_is_going_if_that_is_not_plain(child, games):
    heroes = [child.make_hero(f"Hero {n}", game) for n, game in enumerate(games)]
    asked = text_of(child.client.get(child.post("play-together").url))
    assert ("Who is going?" if games else "Which game will you play?") in asked
    assert not Table.objects.exists()
    if heroes:
        child.sit_together(picked="yes", heroes=heroes[0].key)
        assert [seat.name for seat in child.seats] == ["Hero 0"]


def test_a_first_hero_is_made_on_the_way(child):
    building = child.post("play-together", picked="yes", game="gold").url
    key = resolve(building).kwargs["key"]
    assert child.post("hero-surprise", key).url == reverse("play-together")
    assert child.sit_together(picked="yes", heroes=key).table.game == "gold"


def test_a_hero_is_not_taken_from_another_table(child):
    gm, hero = GM(), child.make_hero()
    child.post("invite-ask", gm.table.invite, hero=hero.key)
    response = child.post("play-together")
    assert "is at another table" in text_of(response) and "Who is going?" in text_of(response)
    assert Table.objects.count() == 1


def test_only_those_who_may_open_a_table_can(child, settings):
    hero = child.make_hero()
    settings.ONLY_THE_HOST_OPENS_TABLES = True
    assert child.post("play-together").status_code == 403
    settings.HOST_PASSPHRASE = "open sesame"
    assert "Host passphrase" in text_of(child.client.get(child.post("play-together").url))
    wrong = child.post("play-together", picked="yes", heroes=hero.key, passphrase="no")
    assert "not the passphrase" in text_of(wrong) and not Table.objects.exists()
    assert child.sit_together(picked="yes", heroes=hero.key, passphrase="open sesame").seats


def test_the_roll_and_the_next_line_are_on_one_screen(child):
    child.make_hero("Pip"), child.make_hero("Wren")
    child.sit_together().tap_on("Start")
    assert child.look().buttons[0].label == "Roll" and BELL.scenes[0].read in child.look().words
    page = next(page for page in child.pages() if "Pip, roll" in page.now)
    assert "How do you do it, Pip?" in page.words


@pytest.mark.parametrize("kind", ["simple", "extended"])
def test_secrets_and_outcomes_stay_folded(child, dice, kind):
    child.make_hero()
    screen = Screen(child.sit_together(), "storybook", child.key)
    answers = {"trait": "athletics", "difficulty": 23, "hidden": "on", "kind": kind}
    child.tap("dialog", child.key, "call", seats=child.seats[0].key, **answers)
    dice.next(4, 4, 4)
    for _before_and_after_the_throw in range(2):
        screen.poll()
        for tree in (screen.page, child.look().tree):
            assert " 23" in words_in(tree) and "23" not in unfolded(tree)
            assert BELL.scenes[0].note not in unfolded(tree)
        child.press(child.look().buttons[0])


def test_the_outcomes_are_there_when_asked_for(child):
    child.make_hero()
    child.sit_together().tap_on("Start")
    tree, miss = child.look().tree, words(BELL.scenes[0], "miss")
    assert miss in words_in(tree) and miss not in unfolded(tree)


def test_a_childs_tap_is_the_childs_and_a_tool_is_the_gms(child):
    hero = child.make_hero(sheet=changes.take_complication(heir(), Trait.LINEAGE, "Muddy clothes"))
    child.sit_together().tap("seat-adds-up", child.seats[0].key, adds_up="yes")
    child.tap_on("Start", "Roll")
    assert "Add up your dice!" in child.look().now
    tools = child.look().tree.find(".//*[@id='gm-tools']/..")
    assert tools.get("hx-headers") == '{"X-By": "gm"}'
    mend = next(each for each in buttons_on(tools) if each.label == "Mended")
    child.client.post(mend.address, mend.data, headers=HTMX | {"X-By": "gm"})
    assert not stored(hero).distant.open_complications()


def test_a_gift_is_unwrapped_on_the_same_page(child):
    child.make_hero()
    child.sit_together().tap(
        "dialog", child.key, "star", seats=child.seats[0].key, occasion="evening"
    )
    assert "A present for you!" in child.look().now
    child.tap_on("Thank you!")
    assert "A present for you!" not in child.look().now


def test_a_friend_can_join_from_afar_and_is_waited_for(child):
    child.make_hero()
    friend = invite_a_friend(child.sit_together())
    child.tap_on("Start")
    page = next(page for page in child.pages() if not page.buttons)
    assert "It is a friend’s turn" in page.now and "Moss, roll" in friend.sees()
    friend.answer("throw"), friend.answer("keep")
    assert child.look().buttons[0].label == "Next scene"


def test_a_friend_has_no_storybook(child):
    child.make_hero()
    friend, screen = invite_a_friend(child.sit_together()), Child()
    screen.post("screen-link", child.table.screen_code)
    for who in (friend, screen):
        assert who.get("storybook", child.key).status_code == 404
        assert who.get("poll", "storybook", child.key, "table", 0).status_code == 404
        assert (
            who.tap("go-on", child.key, cue=child.look().buttons[0].data["cue"]).status_code == 404
        )


def test_every_way_back_leads_to_the_storybook_and_the_desk_is_still_there(child):
    child.make_hero()
    storybook = reverse("storybook", args=[child.sit_together().key])
    assert (
        child.get("table", child.key).url == child.get("seat", child.seats[0].key).url == storybook
    )
    assert "for-gm" in child.get("table", child.key, desk="").text


def test_a_pause_stops_the_button(child):
    child.make_hero()
    child.sit_together().tap("pause", child.key)
    assert "paused" in text_of(child.press(child.look().button("Start")))
    assert not child.table.rolls.exists()


def test_a_hero_can_leave_from_the_last_page(child):
    hero = child.make_hero()
    left = child.press(child.sit_together().finish().button("Pip leaves"))
    assert left["HX-Redirect"] == reverse("hero-sheet", args=[hero.key])
    assert not stored(hero).seat_key


def test_a_hero_who_has_left_is_not_changed_from_the_table(child):
    hero = child.make_hero()
    seat = child.sit_together().seats[0]
    child.press(child.finish().button("Pip leaves"))
    child.tap("storybook-adds-up", child.key, seat.key, adds_up="yes")
    assert not stored(hero).adds_up
