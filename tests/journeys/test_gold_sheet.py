"""A hero of Gold & Glory away from a table: built, played, and printed."""

from functools import reduce
from random import Random

import pytest
from playwright.sync_api import expect

from characters import files, portraits
from characters.models import Hero, plain
from characters.rules.gold_glory import goals, shop, training
from characters.rules.gold_glory.awards import Awards
from characters.rules.gold_glory.gear import GEAR
from characters.rules.gold_glory.hero import with_condition
from tests.characters.games.gold_glory.playing import ready, veteran
from tests.journeys import steps
from tests.journeys.checks import faults

# Letter is the shorter paper and A4 the narrower. This is A4 within its margins.
PAPER_WIDTH = 703
OVERLAPS = """() => {
  const parts = [...document.querySelectorAll(".gold-sheet :is(h1, h2, .skill, li, .gold-pips i)")]
    .filter((part) => part.offsetHeight);
  const meet = (a, b) => a.left < b.right - 1 && b.left < a.right - 1
    && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const covers = (a, b) => !a.contains(b) && !b.contains(a)
    && meet(a.getBoundingClientRect(), b.getBoundingClientRect());
  const spills = (part) => part.scrollWidth > part.clientWidth + 1;
  return parts.filter((part) => spills(part) || parts.some((other) => covers(part, other)))
    .map((part) => part.textContent.trim());
}"""


def tap(page, name, role="button"):
    page.get_by_role(role, name=name).first.click()
    expect(page.locator(".htmx-request")).to_have_count(0)
    page.wait_for_load_state()


def load(page, sheet):
    name = "Wilhelmina Wanderwell the Wise"
    hero = Hero(game="gold", name=name, looks=plain(portraits.surprise(Random(1))))
    hero.sheet = sheet
    page.goto("/heroes/load/")
    saved = {"name": "hero.json", "mimeType": "application/json", "buffer": files.to_bytes(hero)}
    page.locator("input[type=file]").set_input_files(saved)
    tap(page, "Load")
    expect(page.get_by_role("heading", name=name)).to_be_visible()


@pytest.mark.slow
def test_a_child_builds_and_plays_on_a_phone_with_no_typing(new_page):
    page = new_page(320, 640, reduced_motion="reduce")
    page.goto("/heroes/new/")
    for name in ("Gold & Glory", "Make my own", "More Might"):
        tap(page, name)
    left = page.locator(".gold-tally").get_by_role("status")
    for points in (13, 12, 11, 10):
        expect(page.get_by_role("button", name="More Might")).to_be_focused()
        page.keyboard.press("Enter")
        expect(left).to_have_text(f"{points} points left")
    expect(page.get_by_role("button", name="More Might")).to_be_focused()
    expect(left).to_be_in_viewport()
    for name in [*["More Agility", "More Heart"] * 5, "Next"]:
        tap(page, name)
    expect(page.get_by_role("heading", name="What are you good at?")).to_be_in_viewport()
    for name in ["More Fight", "More Sneak", "More Talk", "More Heal"] * 2:
        tap(page, name)
    assert faults(page) == []
    for name in ("Next", "Parry", "Pounce", "Next", "Sneak", "Locks", "Healing potion", "Next"):
        tap(page, name)
    for name in ("Next", "Done", "Ouch", "Drink"):
        tap(page, name)
    expect(page.locator("#notice")).to_contain_text("That feels better! Endurance is 8 of 8.")

    tap(page, "Goals", "link")
    for name in ("Take it up Map the Crystal Caves", "I did it", "Pay 50 Gold"):
        tap(page, name)
    tap(page, "Spend Glory", "link")
    page.get_by_text("See all the rest").click()
    tap(page, "Get it for 4 Glory Shoot 1")
    expect(page.locator(".gold-wallet")).to_contain_text("130 Gold 1 Glory")
    expect(page.get_by_role("button", name="Take back")).to_be_in_viewport()
    tap(page, "Sheet", "link")
    tap(page, "Shoot 1 hits on 5 or 6")
    expect(page.locator("#notice .die")).to_have_count(5)
    hits = page.locator("#notice :is(.face-5, .face-6)").count()
    expect(page.locator("#notice .hit")).to_have_count(hits)


@pytest.mark.slow
@pytest.mark.parametrize(("width", "scheme"), [(320, "dark"), (1280, "light")])
def test_every_page_fits_and_passes_axe(new_page, width, scheme):
    page = new_page(width, color_scheme=scheme, reduced_motion="reduce")
    load(page, goals.take_up(ready("healer", gold=150, glory=4), "W" * 120, Awards(5, 5, ("Hat",))))
    for name in ("Sheet", "Goals", "Spend Glory", "Shop", "Ledger"):
        tap(page, name, "link")
        assert faults(page) == []


def with_gear(count):
    """Tired too, which adds a line about fatigue."""
    sheet = with_condition(ready("wizard", gold=2000), tokens=2, endurance_lost=2)
    return reduce(shop.buy, [key for key in GEAR if not sheet.count(key)][:count], sheet)


def with_moves(count):
    sheet = ready("bard", glory=100)
    moves = [each.key for each in training.offers(sheet) if each.kind == "move" and each.affordable]
    return reduce(training.buy, moves[:count], sheet)


def with_long_goals(count):
    titles = [f"{n} {'Bring the wandering moon home. ' * 4}"[:119] + "!" for n in range(count)]
    awards = Awards(200, 6, ("A very shiny crown made of moonlight",))
    return reduce(lambda sheet, title: goals.take_up(sheet, title, awards), titles, ready("bard"))


HEROES = [
    (ready("healer"), 1),
    *((with_gear(count), 1) for count in (2, 3, 19)),
    *((with_moves(count), 1) for count in (3, 4, 18)),
    *((with_long_goals(count), 1) for count in (1, 6)),
    (veteran(), 2),
]


@pytest.mark.slow
def test_a_sheet_prints_on_one_page_and_a_veteran_on_two_at_most(new_page):
    page = new_page(PAPER_WIDTH)
    for number, (sheet, most_pages) in enumerate(HEROES):
        page.emulate_media(media="screen")
        load(page, sheet)
        page.emulate_media(media="print")
        assert not page.evaluate(OVERLAPS)
        boxes = page.locator(".gold-today .gold-pips i:visible")
        expect(boxes).to_have_count(sheet.untired_endurance + sheet.max_mana)
        for paper in ("A4", "Letter"):
            pages = steps.printed(page, paper)
            assert len(pages) <= most_pages, f"hero {number} on {paper}"
            printed = "".join("".join(each.split()) for each in pages)
            names = [each.name.replace(" ", "") for each in (*sheet.moves, *sheet.gear)]
            assert [name for name in names if name not in printed] == []
