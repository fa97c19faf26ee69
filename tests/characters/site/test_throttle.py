import time
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from characters.site import limits
from tests.kit import Person, text_of

pytestmark = [pytest.mark.django_db, pytest.mark.both_databases]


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


@pytest.mark.parametrize("tries_meanwhile", [True, False])
def test_a_lock_lasts_ten_minutes_though_the_clock_goes_back(hero, monkeypatch, tries_meanwhile):
    guesser, wall, steady = Person(), timezone.now(), time.monotonic()

    def status_after(minutes):
        monkeypatch.setattr(timezone, "now", lambda: wall + timedelta(days=-2, minutes=minutes))
        monkeypatch.setattr(time, "monotonic", lambda: steady + minutes * 60)
        return guesser.post("have-card", code=hero.card).status_code

    for _ in range(limits.WRONG_CODES.per_device):
        guesser.post("have-card", code="B" * 12)
    if tries_meanwhile:
        assert [status_after(1), status_after(9)] == [429, 429]
    assert status_after(11) == 302
