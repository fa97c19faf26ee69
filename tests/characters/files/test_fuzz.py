"""Whatever is sent gives a hero whose pages all open, or a message."""

import json
from copy import deepcopy

import pytest
from django.db import transaction
from django.test import Client
from django.urls import reverse
from hypothesis import event, given, settings
from hypothesis import strategies as st

from characters import files
from characters.models import Hero
from characters.rules.refusal import Refused
from characters.site.games import game_of
from tests.characters.files.samples import FILES, parts, send

ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=9),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=4,
)
AWKWARD_WORDS = st.sampled_from(["", "<b>", "{0}", "%s", "100%", "../..", "\ud800", "x" * 40, "小"])


def places(holder):
    for key in list(holder) if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from places(holder[key])


def alike(value, pool):
    """Values of the same type get past the shape, and so reach the rules and the pages."""
    kin = st.sampled_from([each for each in pool if type(each) is type(value)])
    return kin | {int: st.integers(-2, 12), str: AWKWARD_WORDS}.get(type(value), kin)


@st.composite
def mutated(draw):
    whole = parts(draw(st.sampled_from(list(FILES))))
    for _ in range(draw(st.integers(1, 2))):
        found = list(places(whole))
        holder, key = draw(st.sampled_from(found[::-1]))
        how = draw(st.sampled_from(["alike"] * 5 + ["any", "drop", "repeat"]))
        if how == "drop":
            del holder[key]
        elif how == "repeat" and isinstance(holder, list):
            holder.append(deepcopy(holder[key]))
        else:
            pool = [each[name] for each, name in found]
            holder[key] = deepcopy(draw(ANY_JSON if how == "any" else alike(holder[key], pool)))
    return json.dumps(whole).encode()


@st.composite
def damaged(draw):
    text = FILES[draw(st.sampled_from(list(FILES)))].read_text(encoding="utf-8")
    content = text.encode(draw(st.sampled_from(["utf-8", "utf-16", "cp1252"])))
    start = draw(st.integers(0, len(content)))
    return (
        content[:start] + draw(st.binary(max_size=4)) + content[start + draw(st.integers(0, 9)) :]
    )


@settings(max_examples=500)
@given(st.binary() | damaged() | mutated())
def test_any_bytes_give_a_hero_or_a_message(content):
    try:
        assert files.from_bytes(content)[0].name
    except Refused as refusal:
        assert 10 < len(str(refusal).encode()) < 500


@pytest.mark.both_databases
@pytest.mark.django_db
@settings(max_examples=150)
@given(mutated())
def test_a_changed_file_gives_a_message_or_a_hero_whose_pages_open(content):
    with transaction.atomic():
        client = Client()
        page, hero = send(client, content), Hero.objects.first()
        event("loaded" if hero else "refused")
        assert page.status_code == (200 if hero else 422)
        if hero:
            open_every_page(client, hero)
        transaction.set_rollback(True)


def open_every_page(client, hero):
    urls = [reverse("hero-page", args=[hero.key, slug]) for slug in game_of(hero.game).pages]
    urls += [reverse(name, args=[hero.key]) for name in ("hero-card", "hero-copy")]
    for url in [*urls, reverse("heroes"), reverse("portrait", args=[hero.portrait.code])]:
        assert client.get(url).status_code == 200
    assert client.post(reverse("hero-edit", args=[hero.key]), follow=True).status_code == 200
    assert client.post(reverse("hero-finish", args=[hero.key]), follow=True).status_code == 200
