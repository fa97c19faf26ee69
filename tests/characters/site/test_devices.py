import pytest
from django.test import Client

from characters.site import devices
from tests.kit import text_of

pytestmark = [pytest.mark.django_db, pytest.mark.both_databases]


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
