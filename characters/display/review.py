"""A sheet for someone else to look over or print."""

from django.template.loader import render_to_string

from characters.display.sheets import page_context
from characters.models import Game, Hero
from characters.rules.distant.suggestions import is_suggested
from characters.rules.gold_glory import suggestions as gold
from characters.setting import Setting


def still_sheet(hero: Hero, setting: Setting) -> str:
    """With no live controls, to go inside another page."""
    context = page_context(hero, setting)
    unwired = {"still": True, "within": True, "csrf_token": "unused"}
    return render_to_string(context["page"].template, context | unwired)


def typed_words(hero: Hero) -> list[str]:
    """Every word on the sheet that we did not write."""
    if hero.game == Game.GOLD:
        return list(gold.typed_words(hero.gold))
    found = dict.fromkeys(_texts(hero.data))
    return [text for text in found if text and not is_suggested(text)]


_WORDY = frozenset(["name", "words", "about", "line", "gift", "good_for", "animal"])


def _texts(part: object) -> list[str]:
    if isinstance(part, list):
        return [text for each in part for text in _texts(each)]
    if isinstance(part, dict):
        own = [text for key, text in part.items() if key in _WORDY]
        return [*own, *_texts(list(part.values()))]
    return []
