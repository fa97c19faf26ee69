"""The chapters of each game's rule pages. No template holds a number: all come from the rules."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from characters.models import Game
from contests.display import rulebook_distant, rulebook_gold


@dataclass(frozen=True)
class Chapter:
    title: str | Promise
    icon: str
    hue: str


@dataclass(frozen=True)
class Book:
    game: Game
    chapters: dict[str, Chapter]
    facts: Callable[[], dict[str, Any]]

    def around(self, slug: str) -> dict[str, Any]:
        """The chapters before and after, each with its slug."""
        pages = [None, *self.chapters.items(), None]
        place = list(self.chapters).index(slug)
        return {"before": pages[place], "after": pages[place + 2]}


_HEROES = Chapter(_("Your hero"), "crown", "gold")
_ROLLING = Chapter(_("Rolling"), "rolling-dices", "blue")
_GROWN_UPS = Chapter(_("For grown-ups"), "quill-ink", "brown")

_DISTANT = {
    "heroes": _HEROES,
    "rolling": _ROLLING,
    "results": Chapter(_("How did it go?"), "laurels-trophy", "green"),
    "complications": Chapter(_("Complications"), "bandage-roll", "pink"),
    "contests": Chapter(_("Extended contests"), "crossed-swords", "red"),
    "grown-ups": _GROWN_UPS,
}
_GOLD = {
    "heroes": _HEROES,
    "rolling": _ROLLING,
    "magic": Chapter(_("Harm and magic"), "magic-swirl", "purple"),
    "goals": Chapter(_("Goals"), "flag-objective", "green"),
    "gear": Chapter(_("Gear"), "two-coins", "orange"),
    "obstacles": Chapter(_("Obstacles"), "fishing-net", "indigo"),
    "fights": Chapter(_("Fights"), "crossed-swords", "red"),
    "armour": Chapter(_("Heavy armour"), "breastplate", "teal"),
    "grown-ups": _GROWN_UPS,
}

BOOKS = {
    Game.DISTANT.value: Book(Game.DISTANT, _DISTANT, rulebook_distant.facts),
    Game.GOLD.value: Book(Game.GOLD, _GOLD, rulebook_gold.facts),
}
