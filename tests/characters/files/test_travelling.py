import json
from urllib.parse import unquote

import pytest
from django.test import Client
from django.urls import reverse

from characters import files
from characters.models import Hero
from characters.site import limits
from tests.characters.files.samples import FILES, baker, changed, send, unsaved

pytestmark = [pytest.mark.django_db, pytest.mark.both_databases]
BAKER_FILE = FILES["distant"].read_bytes()


def say_yes(client, question):
    return client.post(reverse("load-hero-again"), question.context["form"].initial)


@pytest.mark.parametrize("game", FILES)
def test_a_loaded_hero_is_saved_again_unchanged(client, game):
    page = send(client, FILES[game].read_bytes(), name="hero.json.TXT")
    hero = Hero.objects.get()
    assert page.redirect_chain == [(reverse("hero-sheet", args=[hero.key]), 302)]
    copy = client.get(reverse("hero-copy", args=[hero.key]))
    assert json.loads(copy.content) == json.loads(FILES[game].read_bytes()) | {
        "version": 2,
        "body": {},
    }


def test_a_gms_own_archetype_plays_on_a_fresh_install(client):
    assert "Dragon Baker" in send(client, BAKER_FILE).text
    url = reverse("hero-deed", args=[Hero.objects.get().key, "practice"])
    rolled = client.post(url, {"trait": "education"}, headers={"HX-Request": "true"})
    assert len(rolled.context["thrown"]) == 4


@pytest.mark.parametrize("name", ["Żaneta", "Владимир", "小明"])
def test_odd_letters_are_right_on_screen_in_the_file_and_in_its_name(client, name):
    assert name in send(client, changed("distant", "name", name)).text
    copy = client.get(reverse("hero-copy", args=[Hero.objects.get().key]))
    assert name.encode() in copy.content
    assert unquote(copy["Content-Disposition"]).endswith(f"utf-8''{name}-hero.json")


@pytest.mark.parametrize(
    ("name", "expected"), [('../a\\b: "c"', "a-b-c-hero.json"), ("?!", "hero.json")]
)
def test_a_file_name_holds_no_path(name, expected):
    assert files.file_name(unsaved(baker(), name)) == expected


def test_a_seated_hero_can_be_saved_and_the_file_holds_no_secret(client):
    send(client, BAKER_FILE)
    Hero.objects.update(seat_key="bcdfghjkmnpr")
    hero = Hero.objects.get()
    url = reverse("hero-copy", args=[hero.key])
    text = client.get(url).text
    assert hero.origin in text
    for secret in (hero.key, hero.card, hero.seat_key, hero.holdings.get().device):
        assert secret not in text
    assert Client().get(url).status_code == 404


def test_a_bad_file_names_the_cause_as_text_and_saves_nothing(client):
    page = send(client, changed("distant", "<b>pets", 1))
    assert page.status_code == 422
    assert "do not know: “&lt;b&gt;pets”" in page.text
    assert not Hero.objects.exists()


def test_no_file_is_asked_for_again(client):
    assert "We need an answer for “Hero file”" in client.post(reverse("load-hero")).text


def test_a_guessed_encoding_is_told(client):
    assert "old Windows letters" in send(client, BAKER_FILE.decode().encode("cp1252")).text


def test_a_second_copy_is_asked_about_and_made_once(client):
    send(client, BAKER_FILE)
    question = send(client, BAKER_FILE)
    assert "just the same" in question.text
    assert Hero.objects.count() == 1
    taps = [say_yes(client, question).url for _ in range(2)]
    first, second = Hero.objects.order_by("id")
    assert taps == [reverse("hero-sheet", args=[second.key])] * 2
    assert (first.data, first.origin) == (second.data, second.origin)
    assert first.card != second.card


def test_the_question_says_when_the_file_differs(client):
    send(client, BAKER_FILE)
    assert "not quite the same" in send(client, changed("distant", "name", "Pip")).text


def test_another_devices_copy_raises_no_question(client):
    send(Client(), BAKER_FILE)
    send(client, BAKER_FILE)
    assert Hero.objects.count() == 2


def test_a_damaged_answer_saves_nothing(client):
    page = client.post(reverse("load-hero-again"), {"packed": "x:y:z", "known_copies": 0})
    assert "Pick it again" in page.text
    assert not Hero.objects.exists()


def test_a_full_device_takes_no_more(client, monkeypatch):
    monkeypatch.setattr(limits, "HEROES_PER_DEVICE", 1)
    send(client, BAKER_FILE)
    assert "Delete one first" in say_yes(client, send(client, BAKER_FILE)).text
    assert Hero.objects.count() == 1


def test_files_are_throttled_even_when_they_are_bad(client):
    client.get(reverse("load-hero"))
    for _ in range(limits.CREATIONS.per_device):
        send(client, b"no")
    assert send(client, BAKER_FILE).status_code == 429
    assert not Hero.objects.exists()
