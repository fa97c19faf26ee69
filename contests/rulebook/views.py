"""The rules of both games, to read and to print."""

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from characters.site.games import game_cards
from characters.site.http import Request
from contests.engine.games import GAMES, TableGame


@require_safe
def index(request: Request) -> HttpResponse:
    return render(request, "contests/rulebook/index.html", {"games": game_cards()})


@require_safe
def chapter(request: Request, game: str, slug: str = "heroes") -> HttpResponse:
    book = _game(game).rulebook
    if slug not in book.chapters:
        raise Http404
    context = {"slug": slug, "chapter": book.chapters[slug]} | book.around(slug)
    return page(request, game, slug.replace("-", "_"), **context)


@require_safe
def page(request: Request, game: str, name: str, **context: object) -> HttpResponse:
    """Renders the game's rule book template of this name, with the facts of its rules."""
    found = _game(game)
    context |= found.rulebook.facts() | {"book": found.rulebook}
    return render(request, f"{found.templates}/rulebook/{name}.html", context)


def _game(key: str) -> TableGame:
    if key not in GAMES:
        raise Http404
    return GAMES[key]
