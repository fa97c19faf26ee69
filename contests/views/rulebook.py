"""The rules of both games, to read and to print."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from characters.forms.new import game_cards
from contests.display.rulebook import BOOKS, Book


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    return render(request, "pages/rules.html", {"games": game_cards()})


@require_safe
def chapter(request: HttpRequest, game: str, slug: str = "heroes") -> HttpResponse:
    book = _book(game)
    if slug not in book.chapters:
        raise Http404
    context = {"book": book, "slug": slug, "chapter": book.chapters[slug]} | book.around(slug)
    return render(request, f"pages/{game}/{slug.replace('-', '_')}.html", book.facts() | context)


@require_safe
def paper(request: HttpRequest, game: str, leaf: str) -> HttpResponse:
    book = _book(game)
    return render(request, f"pages/{game}/{leaf}.html", book.facts() | {"book": book})


def _book(game: str) -> Book:
    if game not in BOOKS:
        raise Http404
    return BOOKS[game]
