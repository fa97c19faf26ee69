"""The catalogues, and a pseudo-language in which any Latin letter is text that nobody marked."""

import re
from functools import cache
from pathlib import Path
from string import ascii_letters

import polib
from django.conf import settings
from django.utils import translation

ROOT = Path(__file__).parents[2]
OTHERS = [code for code, _name in settings.LANGUAGES[1:]]
PLACEHOLDER = re.compile(r"%\(\w+\)[sd]|%[sd%]|\{\w*\}")
TAG = re.compile(r"</?\w[^>]*>")
# It poses as Greek, so that Django's own catalogue gives it months and days in the same letters.
PSEUDO = "el"
_GREEK = "αβψδεφγηιξκλμνοπςρστθωάχυζ"
_TO_GREEK = str.maketrans(ascii_letters, _GREEK + _GREEK.upper())


def catalogue_of(code, root=ROOT):
    return root / "locale" / code / "LC_MESSAGES" / "django.po"


@cache
def messages_in(code):
    return polib.pofile(catalogue_of(code))


def forms_of(message):
    """Each English form of a message, with its translation."""
    if message.msgid_plural:
        english = [message.msgid, *[message.msgid_plural] * (len(message.msgstr_plural) - 1)]
        return list(zip(english, message.msgstr_plural.values(), strict=True))
    return [(message.msgid, message.msgstr)]


def said(code, english, **values):
    """What one of our messages is in a language."""
    with translation.override(code):
        return translation.gettext(english) % values if values else translation.gettext(english)


@cache
def _only_english(code):
    forms = [form for each in messages_in(code) for form in forms_of(each)]
    english, own = ({w for form in forms for w in _words(form[side])} for side in (0, 1))
    return english - own


def _words(text):
    return re.findall(r"[^\W\d_]{3,}", TAG.sub(" ", PLACEHOLDER.sub(" ", text)).casefold())


def english_words(text, code):
    """The words of a text that our English uses, and that this language's catalogue never does."""
    rest = re.sub(
        r"A Distant Inheritance|Gold & Glory|English|https?://\S+|\b[A-Z0-9]{3,}\b", "", text
    )
    return sorted(_only_english(code).intersection(_words(rest)))


def pseudo(text):
    """A date's format is not words, so it stays as it is."""
    if re.fullmatch("[ljFY ]+", text):
        return text
    parts = re.split(f"({PLACEHOLDER.pattern}|{TAG.pattern}|&\\w+;)", text)
    return "".join(
        part if place % 2 else part.translate(_TO_GREEK) for place, part in enumerate(parts)
    )


def write_pseudo_catalogue(root):
    catalogue = polib.pofile(catalogue_of(OTHERS[0]))
    for each in catalogue:
        if each.msgid_plural:
            each.msgstr_plural = {0: pseudo(each.msgid), 1: pseudo(each.msgid_plural)}
        else:
            each.msgstr = pseudo(each.msgid)
    compiled = catalogue_of(PSEUDO, root).with_suffix(".mo")
    compiled.parent.mkdir(parents=True)
    catalogue.save_as_mofile(compiled)
