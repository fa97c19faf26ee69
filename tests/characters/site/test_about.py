import re
from pathlib import Path

import pytest
from django.urls import reverse

from characters.site import limits


@pytest.mark.parametrize("name", ["privacy", "parents"])
def test_both_privacy_pages_say_how_long_things_are_kept(client, settings, name):
    assert f"{limits.TAKE_BACK_DAYS} days" in client.get(reverse(name)).text
    assert "opens for" not in client.get(reverse(name)).text
    settings.EXPIRE_AFTER_DAYS = 97
    assert "opens for 97 days" in client.get(reverse(name)).text


def test_the_credits_page_links_to_everyone_in_the_docs(client):
    docs = (Path(__file__).parents[3] / "docs" / "credits.md").read_text(encoding="utf-8")
    on_page = re.findall(r'href="(https://.*?)"', client.get(reverse("credits")).text)
    assert set(on_page) == set(re.findall(r"\((https://.*?)\)", docs))


def test_there_is_no_colouring_page_for_an_unknown_picture(client):
    assert client.get(reverse("colour-in", args=["nobody"])).status_code == 404
