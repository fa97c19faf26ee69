"""Nobody is left at a dead end: not by a removal, a closed table or an old invite."""

from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from characters.models import Hero
from contests.models import Table
from contests.tables import housekeeping
from tests.contests.lobby.kit import (  # noqa: F401
    OpenPage,
    gm_of_each_game,
    knocks,
    press,
    sharing,
)
from tests.kit import GM, Child, Person, text_of

pytestmark = pytest.mark.both_databases


class TestARemovedChild:
    @pytest.fixture(autouse=True)
    def removed(self, gm, pip):
        gm.act("remove", pip.key)

    def test_may_ask_again_from_their_page(self, gm, pip):
        press(pip, pip.page(), "Ask to come back")
        assert "Pip asks to join" in gm.sees()

    def test_may_ask_again_from_the_invite(self, gm, pip):
        pip.ask(gm.table, pip.hero)
        assert "Pip asks to join" in gm.sees()

    def test_is_not_heard_once_barred_even_with_another_hero(self, gm, pip):
        left_open = OpenPage(pip, pip.page())
        press(gm, gm.page(), "Bar from asking")
        assert left_open.reloads and "Ask to come back" not in pip.sees()
        refusals = [
            pip.post("seat-ask-again", pip.key),
            pip.ask(gm.table, pip.make_hero("Sly", gm.game)),
            pip.post("invite-knock", gm.table.invite),
        ]
        assert all("Talk to your GM" in text_of(each) for each in refusals)
        assert "asks" not in gm.sees()
        press(gm, gm.page(), "Lift the bar")
        assert "Ask to come back" in pip.sees()

    def test_can_be_barred_at_the_door_and_still_be_let_back(self, gm, pip):
        pip.ask(gm.table, pip.hero)
        press(gm, gm.page(), "Bar from asking")
        assert "asks to join" not in gm.sees() and not pip.hero.seat_key
        gm.act("let-back", pip.key)
        assert pip.seat.is_seated and not pip.seat.barred

    def test_sees_that_they_are_at_the_door_again(self, gm, pip):
        left_open = OpenPage(pip, pip.page())
        pip.post("hero-rename", pip.hero.key, name="Boss")
        assert not left_open.reloads
        gm.act("let-back", pip.key)
        assert left_open.reloads


class TestADeletedTable:
    def test_everyone_is_told_that_it_has_closed_until_it_is_back(self, gm, pip):
        waiting, knocking, screen = Child(), Child(), Person()
        waiting.ask(gm.table, waiting.make_hero("Lark", gm.game))
        knock = knocks(gm.table, knocking)
        screen.post("screen-link", gm.table.screen_code)
        gm.act("delete-table")
        pages = [
            (pip, pip.page()),
            (pip, pip.get("seat-sheet", pip.key)),
            (pip, pip.get("invite", gm.table.invite)),
            (waiting, waiting.page()),
            (knocking, knocking.get("knock", knock)),
            (screen, screen.get("big-screen", gm.key)),
            (gm, gm.page()),
        ]
        assert all("This table has closed" in text_of(page) for _, page in pages)
        assert not any("The Old Mill" in page.text for _, page in pages)
        left_open = [OpenPage(*each) for each in pages]
        assert not any(each.reloads for each in left_open)
        press(gm, gm.page(), "Bring back")
        assert all(each.reloads for each in left_open)

    def test_a_stranger_is_told_nothing(self, gm, pip):
        gm.act("delete-table")
        for route, key in (("seat", pip.key), ("table", gm.key), ("invite", gm.table.invite)):
            assert "has closed" not in text_of(Person().get(route, key))
        assert Person().get("poll", "closed", gm.key, "table", 0).status_code == 404

    def test_bringing_it_back_returns_the_seats_as_they_were(self, gm, pip, wren):
        waiting = Child()
        waiting.ask(gm.table, waiting.make_hero("Lark", gm.game))
        gm.act("remove", wren.key)
        gm.call(pip)
        before = gm.sees()
        gm.act("delete-table")
        for _ in range(2):
            gm.post("bring-back-table", gm.key)
        gm.page()
        assert gm.sees() == before
        assert (pip.hero.seat_key, waiting.hero.seat_key) == (pip.key, waiting.key)
        pip.answer("throw")
        assert pip.roll.faces

    def test_dice_that_had_landed_are_kept(self, gm, pip):
        gm.call(pip)
        pip.answer("throw")
        gm.act("delete-table")
        assert pip.roll.state == "settled"

    def test_a_hero_who_went_elsewhere_stays_there(self, gm, pip):
        gm.call(pip)
        gm.act("delete-table")
        moved = sharing(pip)
        moved.ask(GM(gm.game).table, pip.hero)
        gm.post("bring-back-table", gm.key)
        assert pip.seat.status == "left" and not pip.roll.is_open
        assert pip.hero.seat_key == moved.key

    def test_erasing_it_leaves_a_hero_at_their_new_table(self, gm, pip):
        gm.act("delete-table")
        moved = sharing(pip)
        moved.ask(GM(gm.game).table, pip.hero)
        Table.objects.filter(key=gm.key).update(deleted_at=timezone.now() - timedelta(days=31))
        housekeeping.sweep()
        assert moved.hero.seat_key == moved.key and Table.objects.count() == 1

    def test_a_hero_who_changed_meanwhile_is_looked_at_again(self, gm, pip, wren):
        gm.act("delete-table")
        Hero.objects.filter(pk=pip.hero.pk).update(version=99)
        wren.post("hero-rename", wren.hero.key, name="Rude")
        gm.post("bring-back-table", gm.key)
        assert "Pip asks to join" in gm.sees() and "Wren wants to be called Rude" in gm.sees()
        assert "Rude" not in gm.get("big-screen", gm.key).text

    @pytest.mark.parametrize("absence", ["none", "elsewhere", "changed", "erased"])
    def test_a_contest_or_a_fight_goes_on_with_whoever_is_back(self, gm, pip, wren, absence):
        if gm.game == "gold":
            gm.send("obstacle", goblin=2, fight=True)
        else:
            gm.call(pip, wren, kind="extended")
        before, hero = wren.sees(), Hero.objects.filter(pk=pip.hero.pk)
        gm.act("delete-table")
        if absence == "elsewhere":
            sharing(pip).ask(GM(gm.game).table, pip.hero)
        elif absence == "changed":
            hero.update(version=99)
        elif absence == "erased":
            hero.update(deleted_at=timezone.now() - timedelta(days=31))
            housekeeping.sweep()
        gm.post("bring-back-table", gm.key)
        assert (wren.sees() == before) == (absence == "none")
        if gm.game == "gold":
            assert "Goblin" in wren.sees()
        else:
            assert (pip if absence == "none" else wren).roll.is_open
        assert gm.undo().status_code == 200 and gm.page().status_code == 200


class TestAnOldInvite:
    @pytest.fixture(params=["expired", "replaced"])
    def builder(self, request, gm, pip):
        """A child whose invite stops working while they make a hero."""
        child = Child()
        child.code = gm.table.invite
        key = child.post("invite-make", child.code).url.split("/")[2]
        if request.param == "expired":
            Table.objects.update(invite_until=timezone.now() - timedelta(seconds=1))
        else:
            gm.act("replace-invite")
        child.stuck = child.client.get(child.post("hero-surprise", key).url)
        child.made = Hero.objects.get(key=key)
        return child

    def test_keeps_the_hero_and_tells_nothing(self, gm, builder):
        seen = text_of(builder.stuck)
        assert builder.made.name in seen and "I have a card" in seen
        assert "The Old Mill" not in seen and "Pip" not in seen.replace(builder.made.name, "")
        builder.post("invite-ask", builder.code, hero=builder.made.key)
        assert not gm.table.seats.filter(owner=builder.made).exists()

    def test_lets_the_child_ask_for_a_new_one(self, gm, builder):
        at_the_door = press(builder, builder.stuck, "Ask for a new invite")
        left_open = OpenPage(builder, at_the_door)
        press(gm, gm.page(), "Give them the invite")
        assert left_open.reloads
        invite = builder.client.get(at_the_door.wsgi_request.path, follow=True)
        press(builder, invite, "Ask to join")
        assert f"{builder.made.name} asks to join" in gm.sees()

    def test_gives_no_new_one_if_the_gm_says_not_now(self, gm, builder):
        at_the_door = press(builder, builder.stuck, "Ask for a new invite")
        press(gm, gm.page(), "Not now")
        answer = builder.client.get(at_the_door.wsgi_request.path)
        assert "Not this time" in text_of(answer) and gm.table.invite not in answer.text

    def test_lets_the_child_ask_for_their_hero(self, gm, builder):
        press(builder, builder.stuck, "Ask the GM for my hero")
        assert "asks for a hero" in gm.sees()

    def test_a_replaced_one_is_like_any_wrong_code_to_a_stranger(self, gm):
        old, stranger = gm.table.invite, Person()
        gm.act("replace-invite")
        seen = text_of(stranger.get("invite", old))
        assert seen == text_of(stranger.get("invite", "BBBBBB"))
        assert "Ask your GM for a new" in seen and "I have a card" in seen
        for route in ("invite-knock", "invite-make", "invite-ask"):
            refused = stranger.post(route, old)
            assert refused.status_code == 404 and text_of(refused) == seen
        assert not gm.table.knocks.exists()

    def test_a_replaced_one_still_leads_a_seated_child_to_their_seat(self, gm, pip):
        old = gm.table.invite
        gm.act("replace-invite")
        assert f"/seats/{pip.key}/" in pip.get("invite", old).text


@pytest.mark.parametrize(("zone", "day"), [("Pacific/Kiritimati", 11), ("Pacific/Pago_Pago", 9)])
def test_the_invites_last_day_is_in_the_gms_time_zone(gm, zone, day):
    until = datetime(2999, 3, 10, 10, 30, tzinfo=UTC)
    Table.objects.update(time_zone=zone, invite_until=until)
    assert f"It works until {day} March" in gm.sees()


def test_every_page_of_a_deleted_table_says_that_it_has_closed(gm, pip):
    table = gm.table
    gm.act("delete-table")
    for reply in (
        pip.client.post("/join/", {"code": table.invite}),
        pip.post("seat-rename", pip.key, name="Bob"),
        pip.get("seat-card", pip.key),
        gm.get("table-options", gm.key),
        gm.get("gm-link", table.gm_code),
    ):
        assert "has closed" in text_of(reply), reply.request["PATH_INFO"]
    assert "has closed" not in text_of(Person().client.post("/join/", {"code": table.invite}))


def test_an_answer_at_the_door_outlasts_the_sweep_until_another_day(gm):
    refused, invited = Child(), Child()
    refused.ask(gm.table, refused.make_hero(game=gm.game))
    gm.act("turn-away", refused.key)
    key = knocks(gm.table, invited, invite="yes")
    gm.act("answer-knock", key, invite="yes")
    housekeeping.sweep()
    assert "Not this time" in refused.sees() and invited.get("knock", key).status_code == 302
    Table.objects.update(opened_on=timezone.localdate() - timedelta(days=1))
    housekeeping.sweep()
    assert not gm.table.seats.exists() and not gm.table.knocks.exists()
