"""The pages of a hero's sheet, whichever game it is for."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.http import Http404
from django.template.loader import render_to_string
from django.utils.functional import Promise

from characters.models import Hero
from characters.sheets.values import Circumstances
from characters.site.games import figure_of, game_of


@dataclass(frozen=True)
class Page:
    title: str | Promise
    icon: str
    template: str
    # Gives the template's context for a sheet of this page's game.
    context: Callable[[Any, Circumstances], dict[str, Any]]


def page_context(hero: Hero, circumstances: Circumstances, slug: str = "sheet") -> dict[str, Any]:
    game = game_of(hero)
    if slug not in game.pages:
        raise Http404
    return {
        "hero": hero,
        "sheet": hero.sheet,
        "circumstances": circumstances,
        "pages": game.pages,
        "page": game.pages[slug],
        "slug": slug,
        # Only a template that shows this calls it.
        "paper": None if slug == "sheet" else lambda: read_only_sheet(hero, circumstances),
        "figure": figure_of(hero),
        "badge": game.badge(hero),
    } | game.pages[slug].context(hero.sheet, circumstances)


def read_only_sheet(hero: Hero, circumstances: Circumstances) -> str:
    """The sheet's HTML with no working controls, to go inside another page."""
    context = page_context(hero, circumstances)
    flags = {"read_only": True, "embedded": True, "csrf_token": "unused"}
    return render_to_string(context["page"].template, context | flags)
