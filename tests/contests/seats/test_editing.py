"""Editing a hero offers the table's world, and whatever the hero has already."""

import pytest
from django.urls import reverse

from characters.models import Hero
from characters.rules.distant.archetypes import ARCHETYPES
from tests.contests.games.distant.test_world import offer, write_cook, write_merfolk
from tests.kit import Child, text_of

pytestmark = pytest.mark.both_databases


@pytest.fixture(autouse=True)
def own_world(gm):
    write_cook(gm), write_merfolk(gm)
    offer(gm, ["own-cook"], ["own-mer", "bookworm"])


def made_by_invite(gm):
    child = Child()
    key = child.post("invite-make", gm.table.invite).url.split("/")[2]
    child.post("hero-surprise", key)
    return child, Hero.objects.get(key=key)


def edit(child, hero, step="archetype"):
    """The names on the cards by pick, and the pick that is marked."""
    page = child.client.post(reverse("hero-edit", args=[hero.key]), {"step": step}, follow=True)
    field = page.context["form"].fields["pick"]
    return {pick: card.title for pick, card in field.choices}, field.initial


def test_a_seated_hero_is_offered_the_tables_world_and_their_own_choices(pip):
    archetypes = {"own-cook": "Ship's Cook", "lost-heir": "Lost Heir"}
    assert edit(pip, pip.hero) == (archetypes, "lost-heir")
    inheritances, marked = edit(pip, pip.hero, "inheritance")
    assert (list(inheritances), marked) == (["own-mer", "bookworm", "dwarf", "company"], "dwarf")


def test_an_edit_left_half_done_keeps_its_answers_and_gets_the_newest_world(gm, pip):
    edit(pip, pip.hero)
    pip.post("build-step", pip.hero.key, "extra-die", pick="burglary")
    offer(gm, ["map-keeper"], ["own-mer", "bookworm"])
    assert list(edit(pip, pip.hero)[0]) == ["map-keeper", "lost-heir"]
    assert edit(pip, pip.hero, "extra-die")[1] == "burglary"


def test_the_gms_own_content_reaches_the_sheet_with_their_leave(gm, pip):
    edit(pip, pip.hero)
    pip.post("build-step", pip.hero.key, "inheritance", pick="own-mer")
    pip.post("seat-finish", pip.key)
    gm.act("judge-change", pip.key, stamp=pip.seat.proposal["stamp"], answer="yes")
    assert [each.name for each in pip.hero.distant.inheritances] == ["Merfolk", "Company"]


@pytest.mark.parametrize("fate", ["changed", "deleted"])
def test_a_heros_choice_outlasts_the_gms_changes(gm, fate):
    child, hero = made_by_invite(gm)
    child.ask(gm.table, hero), gm.act("let-in", child.key)
    offer(gm, ["own-cook", "map-keeper"], ["own-mer", "bookworm"])
    if fate == "changed":
        write_cook(gm, name="Baker", education=1, warcraft=3)
    else:
        gm.post("delete-content", gm.key, "own-cook")
    names, marked = edit(child, hero)
    assert set(names.values()) - {"Baker"} == {"Map Keeper", "Ship's Cook"}
    assert ("Baker" in names.values(), names[marked]) == (fate == "changed", "Ship's Cook")

    child.post("build-step", hero.key, "archetype", pick="map-keeper")
    child.post("build-step", hero.key, "archetype", pick=marked)
    child.post("seat-finish", child.key)
    assert (child.hero.draft, child.seat.proposal, child.hero.data) == (None, None, hero.data)


@pytest.mark.parametrize("ending", ["hero-finish", "hero-drop-edits"])
def test_an_invited_hero_keeps_the_world_before_asking_to_join(gm, ending):
    child, hero = made_by_invite(gm)
    assert list(edit(child, hero)[0]) == ["own-cook"]
    child.post(ending, hero.key)
    sheet = reverse("hero-sheet", args=[hero.key])
    assert child.get("build", hero.key).url == sheet
    assert child.get("build-step", hero.key, "archetype").url == sheet
    assert list(edit(child, hero)[0]) == ["own-cook"]


def test_a_hero_who_has_left_is_offered_everything_of_ours_again(gm):
    child, hero = made_by_invite(gm)
    child.ask(gm.table, hero), gm.act("let-in", child.key)
    assert f"/seats/{child.key}/edit/" in child.get("seat-sheet", child.key).text
    child.post("seat-leave", child.key)
    assert list(edit(child, hero)[0]) == [*ARCHETYPES, "own-cook"]
    assert "Lost Heir" in text_of(child.get("build-step", hero.key, "archetype"))
