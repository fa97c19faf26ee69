import pytest

from characters import codes
from tests.kit import Person, text_of

pytestmark = [pytest.mark.django_db, pytest.mark.both_databases]


def test_a_card_link_shows_nothing_and_gives_nothing_until_it_is_posted(hero):
    other = Person()
    assert "Pip" not in text_of(other.get("use-card", hero.card))
    assert other.get("hero-sheet", hero.key).status_code == 404
    assert hero.card not in other.post("use-card", hero.card).url
    assert other.get("hero-sheet", hero.key).status_code == 200


@pytest.mark.parametrize("box", ["have-card", "join"])
@pytest.mark.parametrize("typed", ["{spaced}", " {lower} ", "https://old.example/card/{code}/"])
def test_a_card_can_be_typed_any_way_in_either_box(hero, box, typed):
    spaced = codes.spaced(hero.card)
    typed = typed.format(spaced=spaced, lower=spaced.lower().replace("-", " "), code=hero.card)
    assert Person().post(box, code=typed).url == f"/heroes/{hero.key}/"


def test_the_sheet_never_shows_the_card(child, hero):
    page = child.get("hero-sheet", hero.key).text
    assert hero.card not in page and codes.spaced(hero.card) not in page


def test_a_new_card_ends_the_old_one_and_whoever_used_it(child, hero):
    finder = Person()
    finder.post("use-card", hero.card)
    child.post("hero-replace-card", hero.key)
    assert finder.get("hero-sheet", hero.key).status_code == 404
    assert finder.post("use-card", hero.card).status_code == 404
    assert child.get("hero-sheet", hero.key).status_code == 200
