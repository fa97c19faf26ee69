"""The adventures that one browser can reach: ours, its own, and those that its tables have used."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404

from characters.models import Game, Hero
from contests.engine import access
from contests.engine.games import GAMES
from contests.models import OwnAdventure, Playthrough, Prepared, StandIn, Table
from contests.rules.adventures import checks, drafts, translating, ways
from contests.rules.adventures.shape import Adventure


@dataclass(frozen=True)
class Book:
    """One adventure on the shelf. Ours have no `row`."""

    adventure: Adventure
    row: OwnAdventure | None = None

    @classmethod
    def of(cls, row: OwnAdventure) -> "Book":
        return cls(drafts.finished(row.draft, GAMES[row.game].scenes.allowed), row)

    @property
    def key(self) -> str:
        return self.row.key if self.row else self.adventure.key

    @property
    def written_out(self) -> Adventure:
        """For a file or a copy. One of ours comes in the reader's language."""
        return self.adventure if self.row else translating.written_out(self.adventure)

    @property
    def game_name(self) -> str:
        return Game(self.adventure.game).label

    @property
    def minutes(self) -> int:
        return ways.minutes(self.adventure)

    @cached_property
    def problems(self) -> list[checks.Problem]:
        return checks.problems(self.adventure, GAMES[self.adventure.game].scenes.allowed)


class Story(NamedTuple):
    """An adventure that this device has begun with no GM."""

    table: Table
    heroes: list[Hero]
    is_under_way: bool


def stories_on(device: str) -> list[Story]:
    """The latest first. One whose hero has been deleted is out of sight until they are back."""
    deleted = StandIn.objects.filter(hero__deleted_at__isnull=False).values("seat__table")
    tables = list(access.narrated(device).exclude(pk__in=deleted).order_by("-opened_on", "-pk"))
    stand_ins = (
        StandIn.objects.filter(seat__table__in=tables).select_related("seat", "hero").order_by("pk")
    )
    to_play = Prepared.objects.filter(table__in=tables, finished=False)
    under_way = set(to_play.values_list("table", flat=True))
    return [
        Story(
            table, [s.hero for s in stand_ins if s.seat.table_id == table.pk], table.pk in under_way
        )
        for table in tables
    ]


def shipped() -> list[Book]:
    return [Book(each) for game in GAMES.values() for each in game.scenes.shipped]


def within_reach(device: str) -> QuerySet[OwnAdventure]:
    """This includes deleted ones, which can be brought back."""
    used = Playthrough.objects.filter(table__keepers__device=device, table__keepers__is_gm=True)
    return OwnAdventure.objects.filter(Q(device=device) | Q(pk__in=used.values("source")))


def own_row(device: str, key: str) -> OwnAdventure:
    return get_object_or_404(within_reach(device), key=key, deleted_at=None)


def find(device: str, key: str) -> Book:
    return next((each for each in shipped() if each.key == key), None) or Book.of(
        own_row(device, key)
    )


def twin(device: str, adventure: Adventure) -> OwnAdventure | None:
    """One on this browser's shelf that has the same title, for the same game."""
    rows = within_reach(device).filter(game=adventure.game, deleted_at=None)
    return next((row for row in rows.iterator() if row.draft.title == adventure.title), None)
