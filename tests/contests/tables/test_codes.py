"""A code is read whichever keyboard typed it."""

import pytest

from characters import codes
from tests.kit import Person, text_of


def wide(text):
    """As a Japanese keyboard types it."""
    return "".join(chr(ord(sign) + 0xFEE0) for sign in text)


@pytest.fixture
def links(gm, pip):
    """Each kind of code, with its link's route and where it leads."""
    table = gm.table
    return [
        (table.invite, "invite", f"/join/{table.invite}/"),
        (pip.hero.card, "use-card", f"/seats/{pip.key}/"),
        (table.gm_code, "gm-link", f"/tables/{table.key}/"),
        (table.screen_code, "screen-link", f"/tables/{table.key}/big-screen/"),
    ]


@pytest.mark.parametrize("box", ["join", "have-card"])
def test_a_code_in_full_width_letters_works_in_either_box(links, box):
    for code, _route, place in links:
        for typed in (codes.spaced(code).lower(), f"http://localhost/join/{code}/?from=mum"):
            assert Person().post(box, code=wide(typed)).get("Location") == place


def test_a_code_in_full_width_letters_works_in_a_link(links):
    assert [Person().get(route, wide(code)).status_code for code, route, _ in links] == [200] * 4


@pytest.mark.parametrize("box", ["join", "have-card"])
@pytest.mark.parametrize(
    ("typed", "hinted"),
    [("ИВД-ЖПЯ", True), ("BCD-٣٤٧", True), ("ぶcdfgh", True), ("BCD–FGH", False)],
)
def test_signs_that_cannot_be_read_get_a_hint_about_the_keyboard(db, box, typed, hinted):
    page = text_of(Person().post(box, code=typed))
    assert ("keyboard" in page, "We do not know that code" in page) == (hinted, not hinted)
