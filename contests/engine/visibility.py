"""Who is looking, and what they may see. Pages and pushes alike ask here, and nowhere else."""

from enum import StrEnum
from typing import Any, NamedTuple, Protocol, Self, TypeVar

from django.utils.functional import Promise
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from characters.rules.our_words import Kind, ours
from characters.site.sentences import sentence
from contests.engine.tabletop import Tabletop
from contests.models import Roll, Seat

S = TypeVar("S", bound="HasSecrets")
TABLE_PAGE = "table"
# The one screen of a table whose heroes share a device with whoever tells the story.
STORYBOOK_PAGE = "storybook"


class Role(StrEnum):
    GM = "gm"
    PLAYER = "player"
    SCREEN = "screen"
    # These two have not been let in. They are told nothing but when to load their page again.
    WAITING = "waiting"
    KNOCKING = "knocking"


class Viewer(NamedTuple):
    """Who is looking, and at what. Equal viewers are sent the very same push."""

    role: Role
    # The id of the seat, or of the knock, that the page is about.
    subject: int | None = None
    # The table, the storybook, or a page of that seat's sheet.
    page: str = TABLE_PAGE
    # The device of a player or a storybook, which may hold several heroes at the table.
    device: str = ""

    @property
    def is_gm(self) -> bool:
        return self.role == Role.GM

    @property
    def in_storybook(self) -> bool:
        return self.page == STORYBOOK_PAGE

    @property
    def is_inside(self) -> bool:
        return self.role not in (Role.WAITING, Role.KNOCKING)

    @property
    def side(self) -> "Viewer":
        """The GM, or else anyone at the table. Much of a screen differs by no more than that."""
        return GM if self.is_gm else ONLOOKER


GM = Viewer(Role.GM)
# What all the players and the big screen may see.
ONLOOKER = Viewer(Role.SCREEN)


class HasSecrets(Protocol):
    def without_secrets(self) -> Self: ...


def sees_secrets(viewer: Viewer) -> bool:
    """Secrets are hidden targets, secret modifiers, and the odds that would give those away."""
    return viewer.is_gm


def shown(record: S, viewer: Viewer) -> S:
    return record if sees_secrets(viewer) else record.without_secrets()


def result(tabletop: Tabletop, roll: Roll | None, viewer: Viewer) -> HasSecrets | None:
    """Nobody sees a result until the child who rolled it has added it up."""
    return shown(tabletop.game.result_of(roll), viewer) if roll and roll.is_shown else None


def sees_unchecked(author: Seat, viewer: Viewer) -> bool:
    """Until the GM accepts a child's words, only the two of them see those."""
    return viewer.is_gm or (viewer.role == Role.PLAYER and viewer.subject == author.pk)


def words(author: Seat, text: str, viewer: Viewer) -> str:
    is_held = text in author.held_words and not sees_unchecked(author, viewer)
    return _("a surprise") if is_held else text


def differs(record: HasSecrets, author: Seat | None) -> bool:
    """Whether the GM may see more of it than the players. If not, they can share a rendering."""
    return record != record.without_secrets() or bool(author and author.held_words)


def name(seat: Seat) -> str:
    return seat.name or _("A hero who has gone")


class Reader(NamedTuple):
    """Puts a log entry into words for one viewer. `seat` is the hero whom the entry is about."""

    tabletop: Tabletop
    viewer: Viewer
    seat: Seat | None = None
    undone: bool = False

    @property
    def hero(self) -> str:
        return format_html('<b translate="no">{}</b>', name(self.seat)) if self.seat else ""

    def say(self, template: str | Promise, **values: object) -> SafeString:
        """The template may use `%(hero)s`."""
        return sentence(str(template), hero=self.hero, **values)

    def sheet_words(self, *path: str | int, kind: Kind | None = None) -> str:
        """The words at this place in the hero's sheet, for as long as the hero is at the table.

        The path leads into a list that is only ever added to, so only Undo can move the words.
        """
        if not (path and self.seat and self.seat.is_seated) or self.undone:
            return ""
        found: Any = self.seat.hero.data
        try:
            for step in path:
                found = found[step]
        except LookupError:
            return ""
        text = ours(found, kind) if kind else found
        return format_html('<b class="words">{}</b>', words(self.seat, text, self.viewer))
