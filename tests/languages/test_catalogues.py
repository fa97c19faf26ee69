"""Each catalogue is whole and up to date, and says nothing that the code cannot use."""

import os
import shutil
import subprocess
import sys
from itertools import product

import polib
import pytest
from django.utils import translation
from django.utils.dates import MONTHS, WEEKDAYS, WEEKDAYS_ABBR
from fontTools.ttLib import TTFont

from characters.rules import names, our_words, words
from contests.bookshelf import files
from contests.bookshelf.records import Book, shipped
from tests.languages.kit import OTHERS, PLACEHOLDER, ROOT, TAG, catalogue_of, forms_of, messages_in
from tests.needs import missing

each_language = pytest.mark.parametrize("code", OTHERS)


def keys_of(catalogue):
    return {(each.msgctxt, each.msgid, each.msgid_plural) for each in catalogue}


def faults_of(message):
    if message.obsolete or message.fuzzy:
        yield "stale"
    for english, translated in forms_of(message):
        # The form for one may name the number, or leave it out.
        fitting = [english, message.msgid_plural or english]
        if not translated.strip():
            yield "untranslated"
        elif places_in(translated) not in map(places_in, fitting):
            yield "its placeholders differ"
        elif "python-format" in message.flags and "%" in PLACEHOLDER.sub("", translated):
            yield "a percent sign must be doubled"
        elif sorted(TAG.findall(translated)) != sorted(TAG.findall(english)):
            yield "its tags differ"
        elif '"' in TAG.sub("", translated):
            yield "a straight quotation mark would end an attribute"


def places_in(text):
    """A named place may be used twice. One with no name is filled in by its position."""
    found = [each for each in PLACEHOLDER.findall(text) if each != "%%"]
    return {each for each in found if len(each) > 2}, [each for each in found if len(each) == 2]


def test_spanish_and_german_are_offered():
    assert {"es", "de"} <= set(OTHERS)


@each_language
def test_every_message_is_translated_with_the_same_placeholders(code):
    assert [(each.msgid, fault) for each in messages_in(code) for fault in faults_of(each)] == []


@pytest.mark.parametrize(
    ("translated", "fault"),
    [
        ("", "untranslated"),
        ("<b>%(nombre)s</b> tira", "its placeholders differ"),
        ("<b>%(name)s</b> tira al 5 % ", "a percent sign must be doubled"),
        ("%(name)s tira", "its tags differ"),
    ],
)
def test_a_faulty_translation_is_found(translated, fault):
    message = polib.POEntry(
        msgid="<b>%(name)s</b> rolls", msgstr=translated, flags=["python-format"]
    )
    assert list(faults_of(message)) == [fault]


@pytest.mark.slow
def test_the_catalogues_have_just_the_messages_that_the_code_has(tmp_path):
    if not shutil.which("xgettext"):
        missing("Finding the messages needs GNU gettext.")
    source = tmp_path / "source"
    for name in ("config", "characters", "contests", "templates"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    command = [sys.executable, shutil.copy(ROOT / "manage.py", source), "makemessages", "-l", "fr"]
    env = os.environ | {"DJANGO_SETTINGS_MODULE": "config.settings", "PYTHONPATH": str(source)}
    subprocess.run(command, cwd=source, env=env, check=True, capture_output=True)
    marked = keys_of(polib.pofile(catalogue_of("fr", source)))
    for code in OTHERS:
        assert keys_of(messages_in(code)) == marked, f"Run makemessages for {code}."


@each_language
def test_the_compiled_catalogue_is_up_to_date(code):
    def contents(catalogue):
        return {(m.msgctxt, *form) for m in catalogue for form in forms_of(m)}

    compiled = polib.mofile(catalogue_of(code).with_suffix(".mo"))
    assert contents(compiled) == contents(messages_in(code)), "Run compilemessages."


@each_language
def test_no_message_takes_the_place_of_a_month_or_a_day(code):
    """Our catalogue outranks Django's, so a button called "March" needs a context."""
    with translation.override(None):
        djangos = {str(n) for each in (MONTHS, WEEKDAYS, WEEKDAYS_ABBR) for n in each.values()}
    assert [m.msgid for m in messages_in(code) if m.msgid in djangos and not m.msgctxt] == []


@each_language
def test_the_fonts_have_every_letter(code):
    used = {sign for each in messages_in(code) for _, text in forms_of(each) for sign in text}
    in_english = {sign for each in messages_in(code) for sign in each.msgid}
    for weight in (400, 700):
        fonts = (ROOT / "static/fonts").glob(f"*-{weight}.woff2")
        drawn = {chr(point) for file in fonts for point in TTFont(file).getBestCmap()}
        assert used - drawn - in_english == set()


@each_language
def test_the_glossary_has_the_catalogues_words(code):
    glossary = (ROOT / "locale" / code / "glossary.md").read_text(encoding="utf-8")
    rows = [line.strip("| ").split("|") for line in glossary.splitlines() if line.startswith("|")]
    terms = {
        e.strip(): t.strip() for row in rows for e, t in zip(row[::2], row[1::2], strict=False)
    }
    said = {each.msgid: each.msgstr for each in messages_in(code) if not each.msgctxt}
    both = terms.keys() & said.keys() - {"English"}
    assert len(both) > 30
    assert {t: said[t] for t in both if said[t].casefold() not in terms[t].casefold()} == {}


@each_language
@pytest.mark.parametrize("kind", ["talent", "item", "thing", "animal", "complication", "foe"])
def test_what_we_fill_a_field_with_fits_it_and_comes_back_as_ours(code, kind):
    limit = words.NAME_LIMIT if kind == "foe" else words.PHRASE_LIMIT
    with translation.override(code):
        shown = [str(each) for each in our_words._OURS[kind].values() if len(each) <= limit]
        assert [each for each in shown if len(each) > limit or words.tidy(each) != each] == []
        assert all(our_words.to_store(each, kind) in our_words._OURS[kind] for each in shown)
        # A comma parts two Things.
        assert kind != "thing" or [each for each in shown if "," in each] == []


@each_language
def test_every_name_that_can_be_spun_fits_and_is_known_as_ours(code):
    with translation.override(code):
        firsts, starts, ends = names._parts()
        longest = max(firsts, key=len)
        for name in (f"{longest} {start}{end}" for start, end in product(starts, ends)):
            assert words.typed(name, "A name", words.NAME_LIMIT) and names.is_spun(name)
    assert len(set(firsts)) == len(firsts) >= 24


@each_language
@pytest.mark.parametrize("book", shipped(), ids=lambda book: book.key)
def test_our_adventures_pass_the_loaders_checks_in_each_language(code, book):
    with translation.override(code):
        loaded, notes = files.from_bytes(files.to_bytes(book.written_out))
    assert (loaded.language, Book(loaded).problems, notes) == (code, [], [])
    assert loaded.scenes[0].read != book.adventure.scenes[0].read
