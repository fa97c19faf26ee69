"""The pages of a hero's sheet, whichever game it is for."""

from typing import Any

from django.http import Http404

from characters.display import distant, gold_glory
from characters.display.card import Card
from characters.models import Game, Hero
from characters.setting import Setting

PAGES = {Game.DISTANT.value: distant.PAGES, Game.GOLD.value: gold_glory.PAGES}
_BADGES = {Game.DISTANT.value: distant.badge, Game.GOLD.value: gold_glory.badge}


def badge(hero: Hero) -> Card:
    """The emblem and colour of a finished hero."""
    return _BADGES[hero.game](hero)


def page_context(hero: Hero, setting: Setting, slug: str = "sheet") -> dict[str, Any]:
    pages = PAGES[hero.game]
    if slug not in pages:
        raise Http404
    shared = {"hero": hero, "setting": setting, "pages": pages, "page": pages[slug], "slug": slug}
    return shared | {"badge": badge(hero)} | pages[slug].context(hero, setting)
