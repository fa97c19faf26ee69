import pytest

from contests.models import Prepared
from tests.contests.games.distant.kit import complicate, make_old
from tests.kit import text_of

QUESTION = "Is it mended?"


@pytest.fixture
def hurt(gm, pip, dice):
    gm.call(pip)
    complicate(pip, dice)
    return pip


def next_scene(gm):
    gm.act("load-adventure")
    gm.act("finish-scene", Prepared.objects.filter(finished=False).earliest("pk").pk)


def test_the_gm_is_asked_at_the_end_of_a_scene_until_all_are_mended(gm, hurt):
    assert QUESTION not in gm.sees()
    seen = gm.table.number
    next_scene(gm)
    assert QUESTION in text_of(gm.get("poll", "gm", gm.key, "table", seen))
    assert QUESTION not in hurt.sees()
    gm.tap("seat-deed", hurt.key, "mend", query=f"version={hurt.hero.version}", position=0)
    assert QUESTION not in gm.sees()


def test_not_yet_is_asked_again_after_every_scene_and_the_last(gm, hurt):
    for _scene in range(6):
        next_scene(gm)
        assert QUESTION in gm.sees()
        for _ in range(2):
            gm.act("not-mended")
        assert QUESTION not in gm.sees() and hurt.hero.distant.open_complications()
    gm.undo()
    assert QUESTION in gm.sees()


def test_a_complication_taken_later_waits_for_the_next_scene(gm, pip, dice):
    next_scene(gm)
    gm.call(pip)
    complicate(pip, dice)
    assert QUESTION not in gm.sees()


def test_an_old_table_is_asked_only_when_its_gm_ends_the_evening(gm, hurt):
    make_old(gm)
    next_scene(gm)
    assert QUESTION not in gm.sees()
    for _ in range(2):
        assert "on your desk" in text_of(gm.act("end-evening"))
    assert QUESTION in gm.sees()
    gm.undo()
    assert QUESTION not in gm.sees()


def test_an_evening_with_nothing_to_mend_says_so(gm, pip):
    assert "Nobody has a Complication" in text_of(gm.act("end-evening"))
