"""A game's rule book and its chapters. Every number on its pages comes from the rules."""

from collections.abc import Callable
from typing import Any, NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from characters.models import Game


class RulePage(NamedTuple):
    title: str | Promise
    icon: str
    hue: str


class Rulebook(NamedTuple):
    game: Game
    chapters: dict[str, RulePage]
    # The numbers and worked examples that the chapters' templates show.
    facts: Callable[[], dict[str, Any]]

    def around(self, slug: str) -> dict[str, Any]:
        """The chapters before and after, each with its slug."""
        pages = [None, *self.chapters.items(), None]
        place = list(self.chapters).index(slug)
        return {"before": pages[place], "after": pages[place + 2]}


HEROES = RulePage(_("Your hero"), "crown", "gold")
ROLLING = RulePage(_("Rolling"), "rolling-dices", "blue")
GROWN_UPS = RulePage(_("For grown-ups"), "quill-ink", "brown")
