"""Names that we know. In a file they may have any letter case, and stray spaces."""

import unicodedata
from collections.abc import Iterable, Mapping

from characters.models import Game
from characters.portraits import BODY_PARTS, PARTS
from characters.portraits.things import THINGS
from characters.rules import words
from characters.site.games import all_games


def folded(name: str) -> str:
    plain = unicodedata.normalize("NFKC", name).casefold()
    return "_".join(plain.replace("-", " ").replace("_", " ").split())


def letters(name: str) -> str:
    """Only the letters and digits, so that added punctuation cannot disguise one of our names."""
    return "".join(filter(str.isalnum, folded(name)))


def spellings(names: Iterable[str]) -> dict[str, str]:
    return {folded(name): str(name) for name in names}


def quoted(text: str) -> str:
    """A file's own text, made short and safe to show in a message."""
    return f"“{words.tidy(text[: words.PHRASE_LIMIT])}”"


_SHARED_NAMES = {
    "game": spellings(Game),
    **{part.key: spellings(each.key for each in part.options) for part in (*PARTS, *BODY_PARTS)},
    **dict.fromkeys(["picture", "pictures", "from_backpack"], spellings(THINGS)),
}


def known_names(part: str) -> Mapping[str, str]:
    """The names that a part of a file may hold, or none if it holds free text."""
    tables = (_SHARED_NAMES, *(game.file_names for game in all_games()))
    return next((table[part] for table in tables if part in table), {})
