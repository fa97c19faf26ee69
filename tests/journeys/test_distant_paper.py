"""The sheet takes exactly one page, however full it is."""

import unicodedata
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from characters import files
from characters.models import Hero, plain
from characters.portraits import Portrait
from characters.rules.distant import changes, checks
from characters.rules.distant.choices import Rewording
from characters.rules.distant.traits import Talent, Trait
from tests.journeys import steps
from tests.kit import heir

TRAITS = list(Trait)


def longest(label):
    return f"{label} with a very long name that goes on and on and on"[:39] + "!"


def grown(talents, items, complications):
    sheet = heir()
    own = tuple(Talent(each.trait, longest(each.trait)) for each in sheet.choices.talents)
    fixed = sheet.choices.fixed_talents
    reworded = tuple(Rewording(each.trait, each.name, longest(each.name)) for each in fixed)
    sheet = replace(sheet, choices=replace(sheet.choices, talents=own, rewordings=reworded))
    for count in range(talents):
        sheet = changes.grant_talent(sheet, TRAITS[count % 6], longest(f"Talent {count}"))
    for count in range(items):
        sheet = changes.grant_item(sheet, longest(f"Item {count}"), longest("Use"))
    for count in range(complications):
        sheet = changes.take_complication(sheet, TRAITS[count % 6], longest(f"Trouble {count}"))
    return sheet


MOST = (checks.MOST_GRANTED_TALENTS, checks.MOST_GRANTED_ITEMS, checks.MOST_OPEN_COMPLICATIONS)


@pytest.mark.parametrize("counts", [(2, 0, 2), (30, 0, 0), (0, 7, 0), MOST])
def test_one_page_with_everything_on_it(new_page, counts):
    hero = Hero(game="distant", name="W" * 30, looks=plain(Portrait()))
    hero.sheet = sheet = grown(*counts)
    page = new_page()
    page.goto("/heroes/load/")
    saved = {"name": "hero.json", "mimeType": "application/json", "buffer": files.to_bytes(hero)}
    page.locator("input[type=file]").set_input_files(saved)
    page.locator("main button.main").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(hero.name)

    words = [talent.name for trait in Trait for talent in sheet.talents(trait)]
    words += [each.words for each in sheet.complications] + [each.name for each in sheet.items]
    for paper in ("A4", "Letter"):
        [printed] = steps.printed(page, paper)
        text = "".join(unicodedata.normalize("NFKC", printed).split())
        assert [each for each in words if "".join(each.split()) not in text] == []
