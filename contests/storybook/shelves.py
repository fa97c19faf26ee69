"""The adventures that a device's heroes can set out on."""

from characters.models import Hero
from contests.bookshelf.display import cover
from contests.bookshelf.records import Book, shipped, within_reach
from contests.engine.games import GAMES
from contests.stage.drawing import Drawing


def books_for(device: str, game: str) -> list[Book]:
    """Ours in their order, and then any of the device's own that are ready to play."""
    rows = within_reach(device).filter(game=game, deleted_at=None).order_by("-pk")
    own = [book for book in map(Book.of, rows) if not book.problems]
    return [*(book for book in shipped() if book.adventure.game == game), *own]


def has_won(hero: Hero, book: Book) -> bool:
    return GAMES[hero.game].storybook.has_won(hero.sheet, book.adventure)


def covers(device: str, game: str, hero: Hero | None) -> list[tuple[Book, Drawing, bool]]:
    """Each says whether the hero has had its prizes."""
    return [(*cover(book), bool(hero and has_won(hero, book))) for book in books_for(device, game)]


def next_for(heroes: list[Hero]) -> Book:
    """The first of ours that none of them has won. After them all, it begins again."""
    ours = [book for book in shipped() if book.adventure.game == heroes[0].game]
    return next((b for b in ours if not any(has_won(hero, b) for hero in heroes)), ours[0])
