import pytest
from django.test import Client

from characters import chance, codes, devices, limits
from tests.kit import LoadedDice, Person, text_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def child():
    return Person()


@pytest.fixture
def hero(child):
    return child.make_hero()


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


def test_a_tap_on_a_trait_throws_its_dice(child, hero, monkeypatch):
    monkeypatch.setattr(chance, "source", dice := LoadedDice())
    dice.next(4, 2, 5, 6)
    assert "4 + 2 + 5 = 11" in text_of(
        child.tap("hero-deed", hero.key, "practice", trait="lineage")
    )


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


def test_forgetting_a_device_keeps_the_hero_for_its_card(child, hero):
    old_cookie = child.client.cookies[devices.COOKIE].value
    assert "print each card first" in text_of(child.get("forget"))
    child.post("forget")
    assert child.get("hero-sheet", hero.key).status_code == 404
    child.client.cookies[devices.COOKIE] = old_cookie
    assert child.get("hero-sheet", hero.key).status_code == 404
    child.post("have-card", code=hero.card)
    assert child.get("hero-sheet", hero.key).status_code == 200


def test_the_cookie_lasts_a_year_and_is_hidden_from_scripts():
    cookie = Client().get("/").cookies[devices.COOKIE]
    assert cookie["max-age"] >= 365 * 86400 and cookie["httponly"] and cookie["samesite"] == "Lax"


def test_a_request_that_another_site_starts_never_replaces_the_cookie():
    framed = Client().get("/", headers={"Sec-Fetch-Dest": "iframe"})
    posted = Client(enforce_csrf_checks=True).post("/host/")
    assert devices.COOKIE not in framed.cookies and devices.COOKIE not in posted.cookies


def test_guessing_is_stopped_even_when_the_next_guess_is_right(hero):
    guesser = Person()
    for _ in range(limits.WRONG_CODES.per_device):
        assert "do not know that code" in text_of(guesser.post("have-card", code="B" * 12))
    refused = guesser.post("have-card", code=hero.card)
    assert refused.status_code == 429 and "Wait ten minutes" in text_of(refused)


def test_a_club_behind_one_address_is_not_locked_out_by_its_typing(hero):
    for child in (Person() for _ in range(24)):
        for _ in range(limits.WRONG_CODES.per_device - 1):
            child.post("have-card", code="B" * 12)
        assert child.post("have-card", code=hero.card).status_code == 302


def test_fresh_cookies_do_not_get_round_the_throttle(hero):
    for _ in range(limits.WRONG_CODES.per_address):
        Client().post("/card/", {"code": "B" * 12})
    assert Client().get(f"/card/{hero.card}/").status_code == 429
    assert Client(REMOTE_ADDR="127.0.0.9").get(f"/card/{hero.card}/").status_code == 200
