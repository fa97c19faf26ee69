"""One browser can be several people: two children, or the GM and a child."""

import pytest

from tests.contests.lobby.kit import (  # noqa: F401
    OpenPage,
    follow,
    gm_of_each_game,
    press,
    sharing,
)
from tests.contests.seats.test_safety import type_complication
from tests.kit import Child, text_of
from tests.pages import parse


class TestSiblings:
    @pytest.fixture
    def siblings(self, gm):
        first = Child()
        both = first, sharing(first)
        for child, name in zip(both, ("Ash", "Oak"), strict=True):
            child.ask(gm.table, child.make_hero(name, gm.game))
        return both

    @pytest.mark.parametrize("order", [1, -1])
    def test_the_switch_comes_and_goes_on_an_open_screen(self, gm, siblings, order):
        early, late = siblings[::order]
        gm.act("let-in", early.key)
        tablet, switch = OpenPage(early, early.page()), f"switch-{early.seat.pk}"
        gm.act("let-in", late.key)
        assert tablet.region(switch) == "Ash Oak"
        gm.act("remove", late.key)
        assert tablet.region(switch) == ""

    def test_the_one_left_at_the_door_leads_to_the_one_let_in(self, gm, siblings):
        ash, oak = siblings
        tablet = OpenPage(oak, oak.page())
        gm.act("let-in", ash.key)
        assert tablet.reloads
        assert follow(oak, oak.page(), "Play as Ash").wsgi_request.path == f"/seats/{ash.key}/"

    def test_a_heros_other_device_gets_no_switch(self, gm, siblings):
        ash, oak = siblings
        gm.act("let-in", ash.key)
        phone = Child()
        phone.post("use-card", ash.hero.card)
        screen = OpenPage(phone, phone.get("seat", ash.key))
        gm.act("let-in", oak.key)
        assert screen.region(f"switch-{ash.seat.pk}") == ""


class TestAGMWhoHoldsAHero:
    @pytest.fixture
    def own(self, gm):
        child = sharing(gm)
        child.ask(gm.table, child.make_hero("Kit", gm.game))
        gm.act("let-in", child.key)
        return child

    @pytest.fixture
    def menu(self, gm, own):
        return follow(gm, gm.page(), "Kit")

    def test_the_desk_opens_the_gms_menu(self, menu):
        assert "Remove" in text_of(menu) and "Leave this table" not in text_of(menu)

    def test_the_heros_own_screen_stays_a_childs(self, gm, own):
        gm.call(own)
        screen = follow(own, own.get("home"), "Kit")
        assert "My desk" not in text_of(screen) and "Use real dice" not in text_of(screen)
        assert "Leave this table" in text_of(follow(own, screen, "More"))
        press(own, follow(own, follow(own, screen, "My sheet"), "Rename"), "Save", name="Boss")
        assert own.seat.name == "Kit"

    def test_the_gm_renames_without_asking_themselves(self, gm, own, menu):
        sheet = follow(gm, menu, "Sheet")
        press(gm, follow(gm, sheet, "Rename"), "Save", name="Boss")
        assert own.seat.name == "Boss"

    def test_the_gms_pages_of_the_hero_stay_the_gms_when_they_are_redrawn(self, gm, own, menu):
        screen = follow(gm, menu, "Play for them")
        assert "My desk" in text_of(screen)
        assert "Save a copy" not in text_of(follow(gm, screen, "My sheet"))
        left_open = OpenPage(gm, screen)
        gm.call(own)
        assert "Use real dice" in left_open.region(f"turn-{own.seat.pk}")

    def test_throwing_for_them_skips_adding_it_up(self, gm, own):
        own.tap("seat-adds-up", own.key, adds_up="yes")
        gm.call(own)
        press(gm, gm.page(), "Throw for them")
        assert own.roll.faces and own.roll.state != "thrown"

    def test_the_gm_enters_real_dice_where_children_may_not(self, gm, own):
        gm.call(own)
        dialog = follow(gm, gm.page(), "Enter dice")
        dice = {each.get("name"): 2 for each in parse(dialog.text).iterfind(".//*[@type='radio']")}
        press(gm, dialog, "Send", **dice)
        assert own.roll.real_dice

    def test_what_only_a_gm_may_do_on_a_sheet_works_from_the_desk_alone(self, gm, own, menu, dice):
        if gm.game == "gold":
            gm.send("harm", seats=[own.key], amount=3)
            label, gms, childs = (
                "New day",
                follow(gm, menu, "Sheet"),
                own.get("seat-sheet", own.key),
            )
        else:
            type_complication(gm, own, dice, "Sprained ankle")
            label, gms, childs = "Mended", gm.page(), own.get("seat-sheet", own.key)
        assert label not in text_of(childs)
        before = own.hero.data
        press(gm, gms, label)
        assert own.hero.data != before

    def test_a_child_cannot_claim_to_be_the_gm(self, gm, pip):
        desk = {"Referer": f"http://testserver/tables/{gm.key}/"}
        menu = pip.client.get(f"/seats/{pip.key}/menu/?by=gm", headers=desk)
        assert "Leave this table" in text_of(menu)


def test_the_name_and_the_invite_are_live(gm, pip):
    desk, settings = OpenPage(gm, gm.page()), OpenPage(gm, gm.get("table-options", gm.key))
    screens = [desk, OpenPage(pip, pip.page()), OpenPage(gm, gm.get("big-screen", gm.key))]
    gm.set_options(name="The New Mill", locked=True)
    gm.act("replace-invite")
    assert [each.region("name") for each in screens] == ["The New Mill"] * 3
    code = gm.table.invite
    assert desk.region("invite") == settings.region("invite") == f"{code[:3]}-{code[3:]} Locked"
    assert f"/join/{code}/" in gm.get("table-invite", gm.key).text
