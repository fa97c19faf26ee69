from datetime import timedelta

import pytest
from django.utils import timezone

from characters import codes
from contests import limits
from contests.models import Table
from tests.kit import GM, Child, Person, text_of

pytestmark = pytest.mark.both_databases


def test_the_gm_sees_the_sheet_and_the_child_sees_nothing_until_let_in(gm, pip):
    child = Child()
    child.ask(gm.table, child.make_hero("Wren"))
    assert "Wren asks to join" in gm.sees() and "Cavesight" in gm.sees()
    for outside in (child.sees(), text_of(child.get("invite", gm.table.invite))):
        assert "Pip" not in outside and "The Old Mill" not in outside
    assert "Wren" not in pip.sees()
    gm.act("let-in", child.key)
    assert "Pip" in child.sees() and "Wren joined the table" in pip.sees()


def test_a_hero_made_on_the_way_comes_back_to_the_invite(gm):
    child, invite = Child(), gm.table.invite
    key = child.post("invite-make", invite).url.split("/")[2]
    assert child.post("hero-surprise", key).url == f"/join/{invite}/"
    assert "Ask to join" in text_of(child.get("invite", invite))


def test_asking_twice_takes_one_place(gm):
    child = Child()
    hero = child.make_hero()
    assert child.ask(gm.table, hero).url == child.ask(gm.table, hero).url
    assert gm.table.seats.count() == 1


def test_nobody_can_ask_with_a_hero_that_is_not_theirs(gm):
    assert Child().ask(gm.table, Person().make_hero()).status_code == 404


def test_a_hero_sits_at_one_table_at_a_time_and_may_leave(gm, pip):
    other, hero = GM(), pip.hero
    assert "at another table" in text_of(pip.ask(other.table, hero))
    pip.post("seat-leave", pip.key)
    assert pip.ask(other.table, hero).status_code == 302


def test_the_routes_for_a_free_hero_refuse_a_seated_one(pip):
    hero = pip.hero
    refusals = [
        pip.post("hero-rename", hero.key, name="Sly"),
        pip.post("hero-delete", hero.key),
        pip.post("hero-deed", hero.key, "practice", trait="lineage"),
        pip.post("hero-finish", hero.key),
        pip.post("hero-replace-card", hero.key),
    ]
    assert all("is at a table" in text_of(each) for each in refusals)
    assert (pip.hero.name, pip.hero.deleted_at, pip.hero.card) == ("Pip", None, hero.card)


def test_a_waiting_hero_cannot_change_under_the_gms_eyes(gm):
    child = Child()
    child.ask(gm.table, child.make_hero())
    assert "Wait to be let in" in text_of(child.post("seat-rename", child.key, name="Sly"))


def test_a_locked_table_takes_no_newcomers_but_keeps_its_own(gm, pip):
    gm.set_options(locked=True)
    child = Child()
    assert "not taking new heroes" in text_of(child.ask(gm.table, child.make_hero()))
    assert "Go to the table" in text_of(pip.get("invite", gm.table.invite))


def test_an_old_invite_says_so_and_a_new_one_replaces_it(gm):
    Table.objects.update(invite_until=timezone.now() - timedelta(seconds=1))
    child, old = Child(), gm.table.invite
    hero = child.make_hero()
    assert "too old" in text_of(child.ask(gm.table, hero)) and "Make a new invite" in gm.sees()
    gm.act("replace-invite")
    assert child.get("invite", old).status_code == 404
    assert child.ask(gm.table, hero).status_code == 302


def test_a_full_table_and_a_full_waiting_room_say_so(gm, pip, monkeypatch):
    monkeypatch.setattr(limits, "SEATS", 1)
    monkeypatch.setattr(limits, "WAITING", 1)
    first, second = Child(), Child()
    first.ask(gm.table, first.make_hero())
    assert "waiting room is full" in text_of(second.ask(gm.table, second.make_hero()))
    assert "A table has 1 seats" in text_of(gm.act("let-in", first.key))


def test_a_card_brings_back_the_same_hero_and_seat(pip):
    assert Person().post("have-card", code=pip.hero.card).url == f"/seats/{pip.key}/"


def test_the_gm_hands_a_hero_back_to_a_child_with_no_card(gm, pip):
    gm.set_options(locked=True)
    child = Child()
    knock = child.post("invite-knock", gm.table.invite).url.split("/")[2]
    sign = gm.table.knocks.get().sign.title()
    waiting = text_of(child.get("knock", knock))
    assert sign in waiting and sign in gm.sees() and "Pip" not in waiting
    gm.act("answer-knock", knock, seat=pip.key)
    assert child.get("knock", knock).url == f"/seats/{pip.key}/"
    assert child.get("seat", pip.key).status_code == 200


def test_a_late_arrival_is_handed_a_ready_made_hero_and_plays_at_once(gm):
    child = Child()
    knock = child.post("invite-knock", gm.table.invite).url.split("/")[2]
    gm.act("answer-knock", knock, seat="new")
    child.key = child.get("knock", knock).url.split("/")[2]
    gm.call(child)
    child.answer("throw")
    assert child.roll.faces


def test_the_gm_link_is_exchanged_by_a_post_and_can_be_replaced(gm):
    laptop, code = Person(), gm.table.gm_code
    assert "The Old Mill" not in text_of(laptop.get("gm-link", code))
    assert laptop.get("table", gm.key).status_code == 404
    assert laptop.post("have-card", code=codes.spaced(code)).url == f"/tables/{gm.key}/"
    assert laptop.get("table", gm.key).status_code == 200
    gm.act("replace-gm-link")
    assert laptop.get("table", gm.key).status_code == 404
    assert laptop.post("gm-link", code).status_code == 404
    assert gm.page().status_code == 200


def test_the_desk_never_shows_the_gm_link_because_it_may_be_on_a_shared_screen(gm):
    assert gm.table.gm_code not in gm.page().text
    assert gm.table.gm_code in gm.get("table-options", gm.key).text


def test_an_invite_that_points_at_localhost_is_explained(gm, settings):
    def desk():
        return gm.client.get(f"/tables/{gm.key}/", headers={"Host": "localhost:8000"}).text

    assert "works only on this computer" in desk()
    settings.PUBLIC_URL = "https://dice.example"
    assert "works only on this computer" not in desk()
    assert f"https://dice.example/join/{gm.table.invite}/" in desk()


def test_a_host_passphrase_limits_who_opens_tables(db, settings):
    settings.HOST_PASSPHRASE = "open sesame"
    asked = {"game": "distant", "name": "Ours"}
    assert "not the passphrase" in text_of(Person().post("host", **asked, passphrase="open"))
    assert not Table.objects.exists()
    assert Person().post("host", **asked, passphrase="open sesame").status_code == 302


def test_guessing_the_passphrase_is_throttled(db, settings):
    settings.HOST_PASSPHRASE = "open sesame"
    guesser, asked = Person(), {"game": "distant", "name": "Ours"}
    for guess in range(10):
        guesser.post("host", **asked, passphrase=guess)
    assert guesser.post("host", **asked, passphrase="open sesame").status_code == 429


def test_giving_up_waiting_leaves_nothing_at_the_table(gm):
    child = Child()
    hero = child.make_hero()
    child.ask(gm.table, hero)
    assert child.post("seat-leave", child.key).url == f"/heroes/{hero.key}/"
    assert not gm.table.seats.exists() and child.get("hero-sheet", hero.key).status_code == 200
