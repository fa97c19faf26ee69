"""Words with nothing to see are refused as they are typed. Heroes who have them still open."""

from dataclasses import replace

import pytest

from characters.models import Hero
from characters.rules.distant.traits import Talent
from characters.rules.gold_glory.ready_made import READY_MADE
from tests.characters.files.samples import send
from tests.kit import heir, text_of

BLANK = "\u3164"


def test_a_blank_name_or_talent_is_refused(child, hero):
    child.post("hero-edit", hero.key)
    for reply in (
        child.post("hero-rename", hero.key, name=BLANK),
        child.post("build-step", hero.key, "name", name=BLANK),
        child.post("build-step", hero.key, "talent-burglary", typed=BLANK),
    ):
        assert "needs some words" in text_of(reply)


def with_blank_words(game):
    if game == "distant":
        sheet = heir()
        blanks = {"talents": tuple(Talent(each.trait, BLANK) for each in sheet.choices.talents)}
    else:
        sheet = READY_MADE["knight"].hero
        blanks = {"specialization": replace(sheet.choices.specialization, words=BLANK)}
    return replace(sheet, choices=replace(sheet.choices, **blanks))


@pytest.mark.parametrize("game", ["distant", "gold"])
def test_a_hero_who_has_blank_words_already_can_be_opened_edited_and_loaded(child, client, game):
    hero = child.make_hero(BLANK, game, with_blank_words(game))
    assert child.get("hero-sheet", hero.key).status_code == 200
    child.post("hero-edit", hero.key)
    assert child.post("hero-finish", hero.key).url == f"/heroes/{hero.key}/"
    page = send(client, child.get("hero-copy", hero.key).content)
    assert "We cannot see this hero’s name" in text_of(page)
    assert Hero.objects.latest("pk").sheet == hero.sheet
