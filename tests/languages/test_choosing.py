"""Which language a page is in: the browser's, or at a table the table's."""

import re
from datetime import UTC, datetime

import pytest
from django.urls import reverse
from django.utils import translation

from characters.rules.distant.traits import Trait
from characters.site.tags import percent
from contests.engine.tabletop import Tabletop
from contests.engine.visibility import GM as AS_GM
from contests.live.publishing import Update
from contests.models import Event, Table
from tests.contests.storybook.kit import Reader
from tests.kit import GM, Child, Person, text_of
from tests.languages.kit import english_words, said
from tests.pages import fields_of, parse, words_in

pytestmark = pytest.mark.django_db


def speaking(code, person):
    person.client.defaults["HTTP_ACCEPT_LANGUAGE"] = code
    return person


def language_of(response):
    return re.search('<html lang="(.*?)"', response.text)[1]


def log_of(response):
    return words_in(parse(response.text).find(".//*[@role='log']"))


@pytest.mark.parametrize(
    ("asked", "given"),
    [
        ("es-MX,en;q=0.5", "es"),
        ("de-AT", "de"),
        ("en-US", "en-gb"),
        ("fr,de;q=0.8", "de"),
        ("fr", "en-gb"),
        ("", "en-gb"),
    ],
)
def test_a_page_follows_the_browser(asked, given):
    assert language_of(speaking(asked, Person()).get("home")) == given


def test_the_switch_outranks_the_browser_and_leads_back_to_the_page():
    child = speaking("es", Person())
    here = {"Accept": "text/html", "Referer": "http://testserver/heroes/"}
    reply = child.client.post(reverse("set_language"), {"language": "de"}, headers=here)
    assert reply.url == here["Referer"]
    assert said("de", "Make a hero") in text_of(child.get("home"))


@pytest.mark.parametrize(
    "sent", [{"language": "xx"}, {"language": "../de"}, {"next": "//example.org"}]
)
def test_the_switch_passes_over_what_it_does_not_know(sent):
    child = Person()
    reply = child.client.post(reverse("set_language"), sent, headers={"Accept": "text/html"})
    assert (reply.url, language_of(child.get("home"))) == ("/", "en-gb")


def test_the_switch_says_that_a_machine_translated():
    note = "A machine made the translations. No native speaker has checked them."
    assert (
        said("es", note) in text_of(speaking("es", Person()).get("home"))
        and said("es", note) != note
    )


def test_the_rules_are_in_english_again_after_a_request():
    gm = GM()
    gm.set_options(language="de")
    speaking("es", gm).page()
    assert f"{Trait.ATHLETICS.label}" == "Athletics"


@pytest.mark.parametrize(("picked", "language"), [({}, "es"), ({"language": "de"}, "de")])
def test_a_new_table_has_the_gms_language_unless_they_pick_another(picked, language):
    gm = speaking("es", Person())
    gm.client.post(reverse("host"), fields_of(parse(gm.get("host").text).find(".//main")) | picked)
    table = Table.objects.get()
    assert (table.language, table.name) == (language, said(language, "Our adventure"))


def test_every_screen_push_and_refusal_at_a_table_is_in_its_language():
    gm = GM()
    gm.set_options(language="de")
    pip = speaking("es", gm.seat_child())
    seen = gm.table.number
    gm.call(pip)
    for page in (
        gm.page(),
        gm.get("big-screen", gm.key),
        pip.page(),
        pip.get("seat-sheet", pip.key),
    ):
        assert language_of(page) == "de"
    assert said("de", "Roll") in pip.since(seen) and 'lang="de"' in pip.since(seen)
    pushed = Update(Tabletop(gm.table), 0, None).message(AS_GM)
    assert english_words(text_of(pushed).replace("The Old Mill", ""), "de") == []
    gm.act("pause")
    refusal = pip.answer("throw")
    assert refusal.status_code == 422 and english_words(text_of(refusal), "de") == []
    assert language_of(pip.get("home")) == "es"


def test_a_child_at_the_door_still_reads_their_own_language():
    gm, child = GM(), speaking("es", Child())
    assert language_of(child.get("invite", gm.table.invite)) == "es"
    child.ask(gm.table, child.make_hero())
    assert language_of(child.page()) == "es" and "Deutsch" in child.sees()
    gm.act("let-in", child.key)
    assert language_of(child.page()) == "en-gb" and "Deutsch" not in child.sees()


@pytest.mark.parametrize("game", ["distant", "gold"])
def test_changing_it_rewords_the_whole_log(game):
    table = Reader()
    table.new_heroes(game)
    table.sit_together()
    for _page in zip(range(25), table.pages(), strict=False):
        pass
    gm = GM(game)
    gm.client, gm.key, name = table.client, table.key, table.seats[0].name
    gm.undo()
    before = log_of(gm.get("table", gm.key, desk="yes"))
    for code in ("es", "de"):
        gm.set_options(language=code)
        for page in (gm.get("table", gm.key, desk="yes"), gm.get("story", gm.key)):
            read = text_of(page).replace(name, "").replace("The Old Mill", "")
            assert english_words(read, code) == []
    gm.set_options(language="en-gb")
    assert log_of(gm.get("table", gm.key, desk="yes")) == before


def test_a_line_from_the_first_release_stays_as_it_was_written():
    gm = GM()
    pip = gm.seat_child()
    Event.objects.filter(seat=pip.seat, line__isnull=False).update(line={"story": "sat down."})
    gm.set_options(language="es")
    assert "Pip sat down." in pip.sees()


def test_saving_other_settings_from_an_older_tab_keeps_the_language():
    gm = GM()
    older = fields_of(parse(gm.get("table-options", gm.key).text).find(".//main//form"))
    gm.set_options(language="de")
    gm.post("table-options", gm.key, **older | {"locked": "on"})
    assert (gm.table.language, gm.table.locked) == ("de", True)


def test_a_story_with_no_gm_follows_its_browser_and_keeps_its_place():
    child = Reader()
    child.begin("morning-bell", *child.new_heroes("distant"))
    child.tap_on(child.look().buttons[0].label)
    before = child.look()
    page = speaking("es", child).get("storybook", child.key)
    assert language_of(page) == "es" and said("es", "The Morning Bell") in text_of(page)
    assert said("es", "The Morning Bell") in text_of(child.get("home"))
    after = speaking("en", child).look()
    assert (after.words, after.now) == (before.words, before.now)


@pytest.mark.parametrize(
    ("code", "day", "chance"),
    [
        ("en-gb", "Tuesday 3 March 2026", "65%"),
        ("es", "martes, 3 de marzo de 2026", "65\xa0%"),
        ("de", "Dienstag, 3. März 2026", "65\xa0%"),
    ],
)
def test_dates_and_percentages_follow_the_language(code, day, chance):
    gm = GM()
    gm.seat_child()
    gm.set_options(language=code)
    Event.objects.update(at=datetime(2026, 3, 3, 12, tzinfo=UTC))
    assert day in log_of(gm.page())
    with translation.override(code):
        assert percent(0.65) == chance
