"""The pages of a hero's sheet, whichever game it is for."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from django.http import Http404
from django.template.loader import render_to_string
from django.utils.functional import Promise

from characters import codes
from characters.models import Hero
from characters.sheets.values import Circumstances
from characters.site.games import HeroGame, figure_of, game_of


@dataclass(frozen=True)
class SheetPage:
    title: str | Promise
    icon: str
    template: str
    # Gives the template's context for a sheet of this page's game.
    context: Callable[..., dict[str, Any]]
    # Whether it shows a long list a part at a time. If so, "SLUG-120" is the part that ends with
    # the 120th item, and `context` is also given that number as `last`.
    has_parts: bool = False


def find_page(game: HeroGame, slug: str) -> SheetPage | None:
    """A part has a slug of its own, so that a tap or a push redraws the part that is being read."""
    name, dash, number = slug.partition("-")
    if dash and (page := game.pages.get(name)) and page.has_parts:
        return replace(page, context=partial(page.context, last=codes.small_number(number)))
    return game.pages.get(slug)


def page_context(hero: Hero, circumstances: Circumstances, slug: str = "sheet") -> dict[str, Any]:
    game = game_of(hero)
    if (page := find_page(game, slug)) is None:
        raise Http404
    return {
        "hero": hero,
        "sheet": hero.sheet,
        "circumstances": circumstances,
        "pages": game.pages,
        "page": page,
        "slug": slug,
        # Only a template that shows this calls it.
        "paper": None if slug == "sheet" else lambda: read_only_sheet(hero, circumstances),
        "figure": figure_of(hero),
        "badge": game.badge(hero),
    } | page.context(hero.sheet, circumstances)


def read_only_sheet(hero: Hero, circumstances: Circumstances) -> str:
    """The sheet's HTML with no working controls, to go inside another page."""
    context = page_context(hero, circumstances)
    flags = {"read_only": True, "embedded": True, "csrf_token": "unused"}
    return render_to_string(context["page"].template, context | flags)
