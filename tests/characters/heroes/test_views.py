import pytest

from tests.kit import text_of

pytestmark = [pytest.mark.django_db, pytest.mark.both_databases]


@pytest.mark.parametrize("name", ["Żaneta", "Владимир", "小明", '<b>Pip</b> & "co"'])
def test_a_name_stays_text(child, hero, name):
    child.post("hero-rename", hero.key, name=name)
    page = child.get("hero-sheet", hero.key)
    assert name in text_of(page) and "<b>Pip" not in page.text


def test_a_deleted_hero_comes_back_whole(child, hero):
    child.post("hero-delete", hero.key)
    assert child.get("hero-sheet", hero.key).status_code == 404
    assert "Bring back" in text_of(child.get("heroes"))
    child.post("hero-bring-back", hero.key)
    assert "Lost Heir" in text_of(child.get("hero-sheet", hero.key))
