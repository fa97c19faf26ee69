import pytest

from characters.models import Hero
from characters.rules import names
from tests.contests.lobby.kit import gm_of_each_game  # noqa: F401
from tests.kit import Child


@pytest.mark.parametrize("check_words", [True, False])
@pytest.mark.parametrize("typed", ["Moss Oakleaf", "moss  OAKLEAF!"])
def test_taking_a_friends_name_asks_the_gm(gm, pip, check_words, typed):
    moss = gm.seat_child("Moss Oakleaf")
    gm.set_options(check_words=check_words)
    pip.post("seat-rename", pip.key, name=typed)
    gm.set_options(check_words=check_words)
    assert "Pip joined" in moss.sees()
    assert "Pip wants to be called" in gm.sees() and "Another hero here has that name" in gm.sees()


def test_a_spun_name_that_nobody_has_needs_no_check(gm, pip):
    pip.post("seat-rename", pip.key, name="Moss Oakleaf")
    assert pip.seat.name == "Moss Oakleaf"


def test_a_second_pip_is_noticed_at_the_door_and_numbered_at_the_table(gm, pip):
    second = Child()
    second.ask(gm.table, second.make_hero("Pip", gm.game))
    assert "Another hero here has that name. This one will be Pip 2." in gm.sees()
    gm.act("let-in", second.key)
    assert "Pip 2 joined the table" in pip.sees() and second.hero.name == "Pip"
    assert "At this table you are Pip 2" in second.sees() and "you are Pip" not in pip.sees()
    assert "wants to be called" not in gm.sees() and gm.seat_child("Pip").seat.name == "Pip 3"


def test_two_pips_at_the_door_together_are_noticed(gm):
    for child in (Child(), Child()):
        child.ask(gm.table, child.make_hero("Pip", gm.game))
    assert gm.sees().count("Another hero at the door has that name") == 2


def test_a_namesake_at_the_limit_keeps_their_whole_name_through_a_refusal(gm):
    name = "W" * 30
    second = [gm.seat_child(name) for _ in range(2)][1]
    second.post("seat-rename", second.key, name="Rude")
    gm.act("judge-name", second.key, name="Rude", answer="no")
    assert (second.seat.name, second.hero.name) == ("W" * 28 + " 2", name)


def test_a_hero_let_back_to_find_a_namesake_is_numbered_until_renamed(gm, pip):
    gm.act("remove", pip.key)
    gm.seat_child("Pip")
    gm.act("let-back", pip.key)
    assert pip.seat.name == "Pip 2"
    gm.post("seat-rename", pip.key, name="Moss")
    assert pip.seat.name == "Moss" and "you are" not in pip.sees()


def test_spun_names_avoid_those_at_the_table(gm, monkeypatch):
    monkeypatch.setattr(names, "_FIRST", "Pip Moss")
    gm.seat_child("Pip Oakleaf")
    child, spun = Child(), []
    for _ in range(4):
        key = child.post("invite-make", gm.table.invite).url.split("/")[2]
        child.post("hero-surprise", key)
        spun.append(Hero.objects.get(key=key).name)
    gm.send("ready-made")
    assert {name.split()[0] for name in [*spun, gm.table.seats.latest("pk").name]} == {"Moss"}


@pytest.mark.parametrize("unseen", ["\u3164", "\u2800", "\ufe0f"])
def test_an_unseen_sign_does_not_hide_a_friends_name(gm, pip, wren, unseen):
    gm.set_options(check_words=False)
    wren.post("seat-rename", wren.key, name=f"Pip{unseen}")
    assert wren.seat.name == "Wren"


def test_the_number_is_on_their_own_screen_and_their_card(gm, pip):
    second = gm.seat_child("Pip")
    gm.call(second, skill="lore", need=1)
    assert "Pip 2, roll" in second.sees()
    assert "Pip 2" in gm.get("table-paper", gm.key).text
