"""One hero's stored values cannot be read. Everyone else plays on, and the values are kept."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection

from characters.models import Hero
from contests.engine.tabletop import Tabletop
from contests.engine.visibility import Role, Viewer
from contests.live.publishing import Update
from contests.tables import housekeeping
from tests.contests.games.gold_glory.encounters.kit import Host, done
from tests.kit import GM, Person, text_of

pytestmark = [pytest.mark.django_db, pytest.mark.both_databases]


def not_json(column, value):
    return pytest.param(column, value, marks=pytest.mark.sqlite_only)


DAMAGE = [
    not_json("data", """'{"choices": {"arch'"""),
    not_json("data", "CAST(x'7bff22' AS TEXT)"),
    not_json("looks", "x'ff00fe'"),
    not_json("draft", "'{'"),
    ("data", """'{"choices": 5}'"""),
    ("data", "'[]'"),
    ("data", "NULL"),
    ("looks", "'7'"),
    ("looks", """'{"hat": "teapot"}'"""),
    ("draft", "'[1]'"),
    ("draft", """'{"looks": {}, "name": 4, "world": 3}'"""),
]


def spoil(hero, column="data", value="'[]'"):
    """Returns a function that says whether the hero's values are still as it left them."""

    def stored():
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT data, looks, draft FROM characters_hero WHERE id = %s", [hero.pk]
            )
            return cursor.fetchone()

    is_sqlite = connection.vendor == "sqlite"
    with connection.cursor() as cursor:
        is_sqlite and cursor.execute("PRAGMA ignore_check_constraints=ON")
        cursor.execute(f"UPDATE characters_hero SET {column} = {value} WHERE id = {hero.pk}")
        is_sqlite and cursor.execute("PRAGMA ignore_check_constraints=OFF")
    before = stored()
    return lambda: stored() == before


@pytest.mark.parametrize(("column", "value"), DAMAGE)
def test_only_the_damaged_hero_is_affected(gm, pip, wren, column, value):
    gm.call(pip, wren)
    pip.answer("throw")
    hero = pip.hero
    is_untouched = spoil(hero, column, value)

    assert "Pip’s saved hero is damaged" in gm.sees() and "damaged" not in wren.sees()
    for route in ("big-screen", "story", "fair-dice", "table-paper", "table-heroes"):
        assert gm.get(route, gm.key).status_code == 200
    for route in (["home"], ["forget"], ["invite", gm.table.invite]):
        assert pip.get(*route).status_code == 200
    assert "Needs help" in text_of(pip.get("heroes"))
    for page in (pip.page(), pip.get("seat-sheet", pip.key), pip.get("hero-sheet", hero.key)):
        assert "We cannot open Pip" in text_of(page) and "Load a hero" in text_of(page)
    assert "cannot open Pip" in text_of(pip.answer("keep"))
    assert pip.post("new-hero", game="distant").status_code == 302

    done(wren.answer("throw"))
    done(gm.call(wren))
    assert Update(Tabletop(gm.table), 0, None).message(Viewer(Role.PLAYER, pip.seat.pk))
    for _ in range(4):
        assert gm.undo().status_code < 500
    gm.set_options(check_words=False)
    done(gm.act("remove", pip.key))
    assert "damaged" not in gm.sees()
    assert "cannot open Pip" in text_of(gm.act("let-back", pip.key))
    housekeeping.sweep()
    assert is_untouched()


@pytest.mark.parametrize("landed", [False, True])
def test_a_contest_goes_on_without_the_damaged_hero(gm, pip, wren, landed):
    gm.call(pip, wren, kind="extended")
    first, second = (pip, wren) if pip.roll else (wren, pip)
    if landed:
        first.answer("throw")
    spoil(first.hero)
    assert {gm.page().status_code, second.page().status_code} == {200}
    done(gm.act("remove", first.key))
    done(second.answer("throw"))


def test_a_fight_goes_on_without_the_damaged_hero(dice):
    gm = Host()
    pip, wren = gm.seat_child("Pip"), gm.seat_child("Wren")
    gm.meet(goblin=2, fight=True)
    is_untouched = spoil(pip.hero)
    assert {gm.page().status_code, wren.page().status_code} == {200}
    done(gm.rule("end-turn", gm.fight.round))
    done(gm.act("remove", pip.key))
    assert gm.fight and is_untouched() and "Pip" not in gm.sees().split("Removed")[0]


def test_a_sheet_of_the_right_shape_that_cannot_be_shown_is_damaged_too(dice):
    gm = GM("gold")
    hero = gm.seat_child("Pip").hero
    hero.data["choices"]["skills"]["fight"] = 99
    hero.save()
    assert "Pip’s saved hero is damaged" in gm.sees()


def test_a_damaged_hero_at_the_door_can_stop_waiting(gm, pip):
    gm.act("remove", pip.key)
    pip.post("seat-ask-again", pip.key)
    spoil(pip.hero)
    assert "is damaged" in gm.sees() and "Let in" not in gm.sees()
    assert pip.post("seat-leave", pip.key).status_code == 302 and not pip.hero.seat_key


def test_a_closing_table_lets_a_damaged_hero_go(gm, pip):
    gm.call(pip)
    pip.answer("throw")
    spoil(pip.hero)
    gm.act("delete-table")
    assert not pip.hero.seat_key
    gm.post("bring-back-table", gm.key)
    assert "is damaged" in gm.sees() and pip.hero.seat_key


def test_a_saved_copy_loads_beside_the_damaged_hero_who_can_be_deleted():
    child = Person()
    hero = child.make_hero()
    file = SimpleUploadedFile("pip.json", child.get("hero-copy", hero.key).content)
    is_untouched = spoil(hero)
    assert child.post("load-hero", file=file).status_code == 302
    assert child.post("hero-mend", hero.key).status_code == 422
    child.post("hero-delete", hero.key)
    assert "Bring back" in text_of(child.get("heroes"))
    assert is_untouched() and Hero.objects.filter(deleted_at=None).count() == 1


@pytest.mark.parametrize("column", ["looks", "draft"])
def test_a_hero_whose_sheet_is_whole_is_mended_with_one_tap(gm, pip, column):
    alone, sheet = pip.make_hero("Moss"), pip.hero.data
    for hero in (alone, pip.hero):
        spoil(hero, column, "'7'")
    assert "Mend my hero" in pip.sees()
    for _twice in range(2):
        assert pip.post("hero-mend", alone.key).status_code == 302
        assert pip.post("seat-mend", pip.key).status_code == 302
    assert "cannot open" not in text_of(pip.get("hero-sheet", alone.key))
    done(gm.call(pip))
    done(pip.answer("throw"))
    assert pip.hero.data == sheet


def test_a_damaged_hero_keeps_their_name_from_a_namesake(gm, pip):
    spoil(pip.hero, "looks", "'7'")
    second = gm.seat_child("Pip")
    pip.post("seat-mend", pip.key)
    assert (pip.seat.name, second.seat.name) == ("Pip", "Pip 2")
