from io import BytesIO
from zipfile import ZipFile

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from characters import codes, files
from tests.kit import GM, Child, Person, text_of


def downloaded(gm):
    response = gm.get("table-heroes", gm.key)
    assert response["Content-Disposition"] == 'attachment; filename="heroes.zip"'
    return ZipFile(BytesIO(b"".join(response.streaming_content)))


@pytest.mark.parametrize("game", ["distant", "gold"])
def test_every_hero_gets_a_file_of_their_own_that_loads(db, game):
    gm = GM(game)
    names = ["Pip", "Pip", "PIP", "Pip!", "../小明", "???"]
    children = [gm.seat_child(name) for name in names]
    archive = downloaded(gm)
    assert len({name.casefold() for name in archive.namelist()}) == len(names)
    assert "小明-hero.json" in archive.namelist()
    for name, child in zip(archive.namelist(), children, strict=True):
        saved = files.from_bytes(archive.read(name))[0]
        assert (saved.name, saved.sheet) == (child.hero.name, child.hero.sheet)


def test_only_seated_heroes_are_saved_and_printed(gm, pip, wren):
    gm.act("remove", wren.key)
    waiting = Child()
    waiting.ask(gm.table, waiting.make_hero("Moth"))
    assert downloaded(gm).namelist() == ["Pip-hero.json"]
    page = text_of(gm.get("table-paper", gm.key))
    assert codes.spaced(pip.hero.card) in page
    assert "Wren" not in page
    assert "Moth" not in page


def test_an_empty_table_says_why_there_is_nothing(gm):
    assert "no heroes to save" in text_of(gm.get("table-heroes", gm.key))
    assert "nothing to print" in text_of(gm.get("table-paper", gm.key))


@pytest.mark.parametrize(
    "route", ["table-paper", "table-heroes", "story", "fair-dice", "adventure"]
)
def test_these_pages_are_the_gms_alone(gm, pip, route):
    assert gm.get(route, gm.key).status_code == 200
    for other in (pip, GM(), Person()):
        assert other.get(route, gm.key).status_code == 404


@pytest.mark.parametrize("route", ["table-paper", "table-heroes", "story"])
def test_more_heroes_cost_no_more_queries(gm, pip, route):
    def queries():
        with CaptureQueriesContext(connection) as made:
            gm.get(route, gm.key)
        return len(made)

    alone = queries()
    for name in ("Wren", "Moth", "Fig"):
        gm.seat_child(name)
    assert queries() == alone
