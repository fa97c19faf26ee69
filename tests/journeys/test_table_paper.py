"""The GM's pages around the desk, on paper and on screen."""

import re
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from contests.engine.games import GAMES
from tests.journeys import steps
from tests.journeys.checks import assert_usable
from tests.journeys.steps import button, tap

CARD_CODE = re.compile(r"\b\w{4}-\w{4}-\w{4}\b")


def open_drawer(gm, name):
    gm.locator("summary", has_text=name).click()


def seat_heroes(gm, count):
    open_drawer(gm, "More for the GM")
    for seated in range(1, count + 1):
        tap(gm, "Seat a ready-made hero")
        steps.send(gm, "Seat a hero")
        expect(gm.locator(".place")).to_have_count(seated)
    return gm.locator(".place .cue b").all_inner_texts()


def texts(pages):
    return [" ".join(page.split()) for page in pages]


@pytest.mark.slow
@pytest.mark.parametrize("game", [steps.DISTANT, steps.GOLD])
def test_a_table_is_printed_in_one_job_and_saved_in_one_file(new_page, game):
    gm = new_page()
    steps.open_table(gm, game)
    names = seat_heroes(gm, 7)
    with gm.expect_download() as download:
        tap(gm, "Download all heroes")
    assert len(ZipFile(download.value.path()).namelist()) == len(names)

    tap(gm, "Print sheets and cards")
    expect(gm.locator(".return-card")).to_have_count(len(names))
    for paper in ("A4", "Letter"):
        pages = texts(steps.printed(gm, paper))
        sheets, cards = pages[: len(names)], pages[len(names) :]
        for name, sheet in zip(names, sheets, strict=True):
            assert name in sheet
            assert not CARD_CODE.search(sheet)
        whole = [page.count("Keep me secret!") for page in cards]
        assert whole == [len(CARD_CODE.findall(page)) for page in cards]
        assert all(whole)
        assert sum(whole) == len(names)


def test_an_adventure_prints_whole_with_each_scene_on_one_page(new_page):
    gm = new_page()
    steps.open_table(gm)
    tap(gm, "Read it first")
    expect(button(gm, "Print")).to_be_visible()
    pages = texts(steps.printed(gm))
    for scene in GAMES["distant"].scenes.shipped[0].scenes:
        last_word = (scene.outcomes[-1].words or scene.outcomes[-1].label).split()[-1]
        assert any(last_word in page.partition(scene.title)[2] for page in pages), scene.title


def test_a_child_builds_a_hero_from_the_gms_own_archetype(new_page):
    gm, child = new_page(), new_page(320, 640)
    invite = steps.open_table(gm)
    open_drawer(gm, "More for the GM")
    tap(gm, "Your own world")
    tap(gm, "Write an Archetype")
    typed = {"Name": "Ship's Cook", "Talent 1": "Soup", "Talent 2": "Ladle", "Education": "3"}
    for label, words in typed.items():
        gm.get_by_label(label, exact=True).fill(words)
    tap(gm, "Save", exact=True)
    expect(gm.get_by_text("This one has too many.")).to_be_visible()
    gm.get_by_label("Warcraft", exact=True).fill("1")
    tap(gm, "Save", exact=True)
    gm.get_by_role("checkbox", name="Lost Heir").uncheck()
    tap(gm, "Save what is on offer")
    expect(gm.get_by_text("Saved.", exact=True)).to_be_visible()

    child.goto(invite)
    tap(child, "Make a hero")
    expect(button(child, "Ship's Cook")).to_be_visible()
    expect(button(child, "Lost Heir")).to_have_count(0)


@pytest.mark.slow
@pytest.mark.parametrize(("width", "scheme"), [(320, "dark"), (1280, "light")])
def test_the_pages_pass_axe_and_fit_the_screen(new_page, width, scheme):
    gm = new_page(width, color_scheme=scheme, reduced_motion="reduce")
    steps.open_table(gm)
    desk = gm.url
    assert_usable(gm)
    tap(gm, "Load the adventure")
    open_drawer(gm, "Prepared")
    tap(gm, "Prepare a contest")
    steps.dialog(gm).get_by_label("Title").fill("W" * 120)
    assert_usable(gm)
    steps.send(gm, "Save for later")
    seat_heroes(gm, 2)
    assert_usable(gm)
    tap(gm, "Start", exact=True)
    tap(gm, "Throw for them")
    expect(gm.locator(".stage .verdict")).to_be_visible()
    assert_usable(gm)
    written = ("world/archetype/own-a/", "world/inheritance/own-a/")
    for page in ("world/", *written, "story/", "fair-dice/", "paper/", "adventure/"):
        gm.goto(desk + page)
        assert_usable(gm)
