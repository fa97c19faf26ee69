"""Each language on a 320 px phone, with no English on any screen."""

from itertools import product

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from characters import files
from characters.models import Hero, plain
from characters.portraits import Portrait
from tests.journeys import checks, steps
from tests.journeys.steps import DISTANT, GOLD, button, dialog, printed, tap
from tests.journeys.test_distant_paper import MOST, grown
from tests.journeys.test_gold_sheet import HEROES
from tests.journeys.test_storybook import TURNED, make_hero
from tests.languages.kit import english_words, said

pytestmark = pytest.mark.slow
each_language_and_game = pytest.mark.parametrize(
    ("code", "game"), [(code, game) for code in ("es", "de") for game in (DISTANT, GOLD)]
)
# All that can be read or heard, folded away or not.
WORDS = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const folded = all("details *").map((each) => each.firstChild?.data);
  const spoken = ["aria-label", "alt", "placeholder"].flatMap((name) =>
    all(`[${name}]`).map((each) => each.getAttribute(name)));
  return [document.title, document.body.innerText, ...folded, ...spoken].join(" ");
}"""
VOICES = """Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => %s.map((lang) => ({ name: lang, lang, localService: true })),
  speak: (line) => (window.said = [...(window.said || []), [line.voice.lang, line.text]]),
  cancel() {},
} });
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };"""


class Speaker:
    """Someone whose browser has this language. The methods take our English for a control."""

    def __init__(self, new_page, code, width=320):
        self.code, self.page = code, new_page(width, 640, locale=code, reduced_motion="reduce")

    def tap(self, english, within=None):
        tap(within or self.page, said(self.code, english), exact=True)

    def sees(self, english):
        expect(
            self.page.get_by_text(said(self.code, english)).locator("visible=true").first
        ).to_be_visible()
        self.check()

    def check(self):
        expect(self.page.locator(".htmx-request")).to_have_count(0)
        self.page.wait_for_load_state()
        expect(self.page.locator("html")).to_have_attribute("lang", self.code)
        assert english_words(self.page.evaluate(WORDS), self.code) == [], self.page.url
        faults = checks.layout_faults(self.page) + self.page.evaluate(checks.WORDS_OUTSIDE)
        assert faults == [], self.page.url

    def build(self, game):
        """Takes the first card of every question."""
        page, done = self.page, button(self.page, said(self.code, "Done"), exact=True)
        page.goto("/")
        self.check()
        self.tap("Make a hero")
        tap(page, game)
        for _question in range(20):
            page.wait_for_url("**/build/**")
            self.check()
            if done.count():
                done.click()
                return self.sees("Here comes…")
            asked, cards = page.url, page.locator("main button.card")
            cards.first.click() if cards.count() else self.tap("Next")
            expect(page).not_to_have_url(asked)
        raise AssertionError("The builder never ended.")

    def check_paper(self, pages=None):
        paper = printed(self.page)
        assert english_words(" ".join(paper), self.code) == []
        assert pages in (None, len(paper))


@each_language_and_game
def test_a_child_builds_a_hero_and_plays_a_story(new_page, code, game):
    child = Speaker(new_page, code)
    page = child.page
    child.build(game)
    child.check_paper(pages=1)
    child.tap("Play a story")
    child.sees("The Morning Bell" if game == DISTANT else "The Runaway Pie")
    page.locator("button[name=adventure]").first.click()
    up, now = (
        page.locator("[data-region=up]"),
        page.get_by_role("region", name=said(code, "What now")),
    )
    for _page in range(150):
        expect(now).to_be_visible()
        child.check()
        if page.get_by_role("heading", name=said(code, "The end"), exact=True).count():
            break
        version = up.get_attribute("data-version")
        now.get_by_role("button").first.click()
        page.wait_for_function(TURNED, arg=version)
    child.tap("Print your story")
    page.wait_for_url("**/book/")
    child.sees("The end")
    child.check_paper()


@each_language_and_game
def test_a_gm_hosts_a_table(new_page, code, game):
    gm, child = Speaker(new_page, code, width=1280), Speaker(new_page, code)
    gm.page.goto("/")
    tap(gm.page, said(code, "Host a table"))
    gm.sees("Open the table")
    gm.page.get_by_role("radio", name=game).check()
    gm.tap("Open the table")
    gm.sees("Load the adventure")
    child.page.goto(gm.page.get_by_label(said(code, "Invite link")).input_value())
    for words in ("Make a hero", "Surprise me", "Ask to join"):
        child.sees(words)
        tap(child.page, said(code, words))
    gm.sees("Let in")
    tap(gm.page, said(code, "Let in"))
    child.sees("I have an idea")
    tap(gm.page, said(code, "Call a roll"))
    gm.sees("Send")
    gm.tap("Send", dialog(gm.page))
    child.sees("Roll")
    child.tap("Roll")
    for each in (gm, child):
        expect(each.page.locator(".stage .verdict")).to_be_visible()
        each.check()
    steps.post(gm.page, reverse("load-adventure", args=[steps.key_in(gm.page.url)]))
    gm.sees("Read aloud")
    gm.tap("Start")
    gm.sees("Next scene")
    child.check()
    tap(gm.page, said(code, "Undo"))
    gm.sees("Read aloud")
    gm.page.set_viewport_size({"width": 320, "height": 640})
    for path in ("", "settings/", "big-screen/", "story/", "paper/"):
        gm.page.goto(f"/tables/{steps.key_in(gm.page.url)}/{path}")
        gm.check()
    gm.check_paper()


@pytest.mark.parametrize("code", ["es", "de"])
def test_what_fits_on_a_page_in_english_still_does(new_page, code):
    page = new_page(locale=code)

    def pages():
        return max(len(printed(page, paper)) for paper in ("A4", "Letter"))

    too_long = []
    full = [(grown(*counts), 1) for counts in [(2, 0, 2), (30, 0, 0), (0, 7, 0), MOST]]
    for number, (sheet, most) in enumerate([*full, *HEROES]):
        hero = Hero(game="distant" if number < len(full) else "gold", name="W" * 30)
        hero.looks, hero.sheet = plain(Portrait()), sheet
        page.goto(reverse("load-hero"))
        file = {"name": "hero.json", "mimeType": "application/json", "buffer": files.to_bytes(hero)}
        page.locator("input[type=file]").set_input_files(file)
        page.locator("main button.main").click()
        expect(page.get_by_role("heading", level=1)).to_have_text(hero.name)
        too_long += [f"hero {number}"] * (pages() > most)
    for route, game in product(("blank-sheet", "rules-reminder"), steps.GAME_KEYS.values()):
        page.goto(reverse(route, args=[game]))
        too_long += [page.url] * (pages() > 1)
    assert too_long == []


def test_the_switch_needs_no_reading_and_each_language_has_its_own_voice(new_page):
    page = new_page(320, 640)
    page.add_init_script(VOICES % '["en-GB", "es-MX", "de-DE"]')
    page.goto("/")
    tap(page, "Read everything to me")
    page.locator(".languages > summary").click()
    assert checks.faults(page) + checks.large_letter_faults(page) == []
    tap(page, "Deutsch")
    assert page.evaluate("said.at(-1)[0]") == "de-DE"
    page.wait_for_timeout(600)
    tap(page, "Deutsch")
    expect(
        page.get_by_role("heading", name=said("de", "Come and sit by the fire!"))
    ).to_be_visible()
    page.wait_for_function(
        "window.said?.some(([voice, words]) => voice === 'de-DE' && words.length > 20)"
    )


def test_a_story_with_no_gm_changes_language_from_its_menu(new_page):
    page = new_page(320, 640)
    make_hero(page, DISTANT)
    for words in ("Play a story", "The Morning Bell", "More", "Español"):
        tap(page, words)
    expect(page.get_by_role("heading", level=1)).to_have_text(said("es", "The Morning Bell"))
    expect(button(page, said("es", "Roll"), exact=True)).to_be_visible()


def test_a_device_with_only_a_spanish_voice_has_its_speaker_buttons(new_page):
    page = new_page(locale="es-AR")
    page.add_init_script(VOICES % '["es-ES"]')
    page.goto("/")
    tap(page, said("es", "Read it to me"), exact=True)
    voice, words = page.evaluate("said[0]")
    assert voice == "es-ES" and said("es", "Come and sit by the fire!") in words


def test_a_change_of_language_reaches_open_screens_but_waits_for_typed_words(new_page):
    gm, child = new_page(), new_page()
    steps.join(gm, child, steps.open_table(gm))
    tap(child, "I have an idea")
    (idea := dialog(child).get_by_role("textbox")).fill("Tickle the troll")
    settings = gm.context.new_page()
    settings.goto(f"{gm.url}settings/")
    settings.get_by_role("radio", name="Español").check()
    tap(settings, "Save", exact=True)
    for page in (settings, gm):
        expect(page.locator("html")).to_have_attribute("lang", "es")
    expect(child.get_by_role("heading", level=1, include_hidden=True)).to_have_text(
        said("es", "Our adventure")
    )
    expect(idea).to_have_value("Tickle the troll")
    button(dialog(child), "Burglary").click()
    expect(gm.get_by_text("Tickle the troll")).to_be_visible()
    expect(child.locator("html")).to_have_attribute("lang", "es")
