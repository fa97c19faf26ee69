"""Hero files, the rule pages and paper, in a browser."""

import pytest
from playwright.sync_api import expect

from contests.engine.games import GAMES
from tests.characters.files.samples import FILES, changed
from tests.journeys import steps
from tests.journeys.checks import faults

CHAPTERS = [f"/rules/{game}/{slug}/" for game in GAMES for slug in GAMES[game].rulebook.chapters]
HANDOUTS = {
    "/rules/distant/blank-sheet/": "name your Talents",
    "/rules/distant/reminder/": "Tug of war (extended contest)",
    "/rules/gold/blank-sheet/": "Goals and Things",
    "/rules/gold/reminder/": "Legendary",
}
OTHERS = ["/rules/", "/privacy/", "/parents/", "/credits/", "/heroes/load/"]


def load(page, content):
    page.goto("/heroes/load/")
    file = {"name": "hero.txt", "mimeType": "text/plain", "buffer": content}
    page.get_by_label("Hero file").set_input_files(file)
    page.get_by_role("button", name="Load", exact=True).click()


def assert_one_page(page, last_words):
    page.evaluate("document.fonts.ready")
    for paper in ("A4", "Letter"):
        (leaf,) = steps.printed(page, paper)
        assert last_words in " ".join(leaf.split())


def assert_accessible(page):
    page.evaluate("document.querySelectorAll('details').forEach((fold) => fold.open = true)")
    assert faults(page) == [], page.url


def test_a_hero_travels_to_a_fresh_install_and_is_asked_about_the_second_time(
    new_page, start_server
):
    home = new_page()
    load(home, changed("distant", "name", "Żaneta 小明"))
    with home.expect_download() as saving:
        home.get_by_role("link", name="Save a copy").click()
    assert saving.value.suggested_filename == "Żaneta-小明-hero.json"
    content = saving.value.path().read_bytes()

    away = new_page(320, 640, base_url=start_server().url)
    load(away, content[:-40])
    expect(away.get_by_text("Its end is missing")).to_be_visible()
    assert_accessible(away)
    load(away, content)
    expect(away.get_by_role("heading", name="Żaneta 小明")).to_be_visible()
    away.get_by_role("button", name="Education").click()
    expect(away.get_by_role("status")).to_contain_text("Education practice")

    load(away, content)
    expect(away.get_by_role("heading", name="You have this hero already")).to_be_visible()
    assert_accessible(away)
    away.get_by_role("button", name="Yes, make a second copy").click()
    away.get_by_role("link", name="My heroes").click()
    expect(away.get_by_role("link", name="Żaneta 小明")).to_have_count(2)


@pytest.mark.parametrize(("url", "last_words"), HANDOUTS.items())
def test_a_handout_is_one_page(new_page, url, last_words):
    page = new_page()
    page.goto(url)
    assert_one_page(page, last_words)


def test_a_portrait_to_colour_in_is_one_page(new_page):
    page = new_page()
    load(page, FILES["gold"].read_bytes())
    page.get_by_role("link", name="Colour me in").click()
    page.wait_for_url("**/colour-in/**")
    expect(page.locator(".colouring img")).not_to_have_js_property("naturalWidth", 0)
    assert_one_page(page, "Wischofsky")
    assert_accessible(page)


@pytest.mark.slow
@pytest.mark.parametrize(("width", "scheme"), [(320, "dark"), (1280, "light")])
def test_every_page_passes_axe_and_fits_the_screen(new_page, width, scheme):
    page = new_page(width, color_scheme=scheme)
    for url in [*CHAPTERS, *HANDOUTS, *OTHERS]:
        page.goto(url)
        assert_accessible(page)
