"""What we wrote is stored in English and shown in any language. What people type is left alone."""

import subprocess
import sys
from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import translation

from characters.models import Hero
from characters.portraits.things import picture_for
from characters.rules import names
from characters.rules.distant import changes
from characters.rules.distant.traits import Trait
from characters.rules.gold_glory.skills import hits_on
from characters.rules.refusal import Refused
from contests.bookshelf.forms import spun
from contests.bookshelf.records import Book
from contests.models import OwnAdventure
from contests.rules.adventures.limits import check_limits
from contests.rules.adventures.translating import marked, written_out
from contests.rules.pictures import CAST, named_in
from tests.kit import GM, Person, heir, text_of
from tests.languages.kit import OTHERS, ROOT, english_words, said
from tests.languages.test_choosing import log_of, speaking
from tests.pages import fields_of, parse

pytestmark = pytest.mark.django_db


def test_the_rules_give_english_with_no_django():
    program = """
import sys
from characters.rules.gold_glory.gear import GEAR
from characters.rules.refusal import why_refused
from characters.rules.words import checked
refusal = why_refused(lambda: checked("", "A name"))
print(GEAR["light-weapon"].name, refusal, "django" in sys.modules)
"""
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True)
    assert printed.strip() == "Dagger A name needs some words. False"


@pytest.mark.parametrize("code", OTHERS)
@pytest.mark.parametrize("typed", ["Climbing", "Roll", "Dwarf", "Nadar"])
def test_a_childs_own_words_stay_even_if_we_use_them_elsewhere(code, typed):
    child = speaking(code, Person())
    hero = child.make_hero("Bear", sheet=changes.grant_talent(heir(), Trait.ATHLETICS, typed))
    read = text_of(child.get("hero-sheet", hero.key))
    assert all(
        each in read for each in (typed, "Bear", said(code, "Never Tired"), said(code, "Lost Heir"))
    )
    assert "Never Tired" not in read


@pytest.mark.parametrize("game", ["distant", "gold"])
def test_a_hero_saved_in_one_language_loads_in_another(game):
    spanish, german = speaking("es", Person()), speaking("de", Person())
    key = spanish.post("new-hero", game=game).url.split("/")[2]
    spanish.post("hero-surprise", key)
    saved = spanish.get("hero-copy", key).content
    assert saved == speaking("en", spanish).get("hero-copy", key).content
    there = german.post("load-hero", file=SimpleUploadedFile("hero.json", saved)).url
    assert english_words(text_of(german.client.get(there)), "de") == []
    first, second = Hero.objects.all()
    assert first.sheet == second.sheet


def test_a_gift_that_we_suggested_is_stored_in_english():
    gm = GM()
    pip = gm.seat_child()
    gm.set_options(language="es")
    dialog = gm.get("dialog", gm.key, "item", seat=pip.key)
    answers = fields_of(parse(dialog.text).find(".//main"))
    assert answers["name"] == [said("es", "Moonbeam the Sword")]
    gm.send("item", f"seat={pip.key}", **answers | {"good_for": "Cortar queso"})
    (item,) = pip.hero.distant.items
    assert (item.name, item.good_for) == ("Moonbeam the Sword", "Cortar queso")
    gm.set_options(language="de")
    assert said("de", "Moonbeam the Sword") in pip.sees() and "Cortar queso" in text_of(
        pip.get("seat-sheet", pip.key)
    )


def test_a_thing_is_translated_only_if_its_picture_named_it():
    gm = GM("gold")
    pip = gm.seat_child()
    gm.set_options(language="es")
    for given in ({"things": "Pie, Espada"}, {"picture": "crown"}):
        assert (
            gm.send("award", seats=[pip.key], gold=1, title="Un regalo", **given).status_code == 204
        )
    assert pip.hero.gold.things == ("Pie", "Espada", "Crown")
    gm.set_options(language="de")
    for page in (gm.page(), pip.get("seat-sheet", pip.key)):
        assert all(each in text_of(page) for each in ("Pie", "Espada", said("de", "Crown")))


def test_a_suggested_goal_that_is_saved_for_later_is_still_ours():
    gm, title = GM("gold"), "Map the Crystal Caves"
    pip = gm.seat_child()
    gm.set_options(language="de")
    pip.tap("propose-goal", pip.key, pick=title)
    wish = gm.table.goals.get()
    gm.send("goal", f"goal={wish.pk}", title=said("de", title), later="yes")
    assert gm.table.prepared.get().title == title and title not in gm.sees()


def test_a_talent_cannot_be_had_twice_by_its_two_names():
    with translation.override("es"), pytest.raises(Refused):
        changes.grant_talent(heir(), Trait.ATHLETICS, said("es", "Never Tired"))


def test_the_log_calls_a_skill_what_the_sheet_does():
    gm = GM("gold")
    pip = gm.seat_child()
    gm.set_options(language="es")
    gm.send("call", seats=[pip.key], skill="heal", need=1)
    pip.answer("throw")
    assert "Curación" in log_of(gm.page())


@pytest.mark.parametrize("code", OTHERS)
def test_spun_names_suit_the_language_and_need_no_check(code):
    with translation.override(code):
        name = names.spin(Random(1))
    assert not names.is_spun(name)
    gm = GM()
    pip = gm.seat_child()
    gm.set_options(language=code)
    pip.post("seat-rename", pip.key, name=name)
    assert pip.seat.name == name


@pytest.mark.parametrize(
    ("code", "sword", "dragon", "faces"),
    [
        ("es", "Mi espada", "Despertar al dragón", "4, 5 o 6"),
        ("de", "Mein Schwert", "Der alte Drache", "4, 5 oder 6"),
    ],
)
def test_typed_words_find_their_picture_and_lists_follow_the_language(code, sword, dragon, faces):
    with translation.override(code):
        assert (picture_for(sword), named_in(dragon, CAST), hits_on(2)) == (
            "sword",
            "dragon",
            faces,
        )


@pytest.mark.parametrize("code", OTHERS)
def test_a_copy_of_our_adventure_is_in_the_gms_language(code):
    speaking(code, Person()).post("copy-adventure", "runaway-pie")
    draft = OwnAdventure.objects.get().draft
    assert (
        draft.language == code
        and english_words(" ".join(each.read for each in draft.scenes), code) == []
    )


@pytest.mark.parametrize("code", OTHERS)
@pytest.mark.parametrize("game", ["distant", "gold"])
def test_any_spun_adventure_can_be_played_and_saved(code, game):
    with translation.override(code):
        for seed in range(100):
            adventure = spun(game, str(seed))
            check_limits(adventure)
            assert Book(adventure).problems == []
            told = (words for each in adventure.scenes for words in (each.title, each.read))
            assert english_words(" ".join(told), code) == []


@pytest.mark.parametrize("game", ["distant", "gold"])
def test_an_adventure_that_was_spun_at_the_desk_is_reworded_too(game):
    gm = GM(game)
    gm.seat_child()
    gm.set_options(language="es")
    gm.send("spin", seed="abcdefghijkl")
    gm.act("start-prepared", gm.table.prepared.earliest("pk").pk)
    gm.set_options(language="de")
    with translation.override("de"):
        first = spun(game, "abcdefghijkl").scenes[0]
    assert first.title in log_of(gm.page())
    assert first.read in text_of(gm.get("story", gm.key))


@pytest.mark.parametrize("game", ["distant", "gold"])
def test_every_line_that_can_be_spun_is_known_as_ours(game):
    for seed in range(200):
        with translation.override("de"):
            german = spun(game, str(seed))
        stored = spun(game, str(seed))
        with translation.override("de"):
            assert written_out(marked(stored)) == german
