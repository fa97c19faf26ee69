"""A table and all that is on it. Each part is fetched once, and only when it is asked for."""

from collections.abc import Callable, Iterable, Iterator, MutableMapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar, cast

from django.http import Http404

from characters.rules.our_words import ours
from characters.sheets.values import Circumstances
from contests.engine import sql
from contests.engine.games import game_at
from contests.models import Contest, Event, Options, Prepared, Quote, Roll, Seat, Table, Undo

T = TypeVar("T")


class Seats(MutableMapping[int, Seat]):
    """A table's seats by id, oldest first, each with its hero and its latest roll.

    Most taps concern one seat, so that one is fetched alone, and asking for another fetches all.
    No seat is fetched twice, so a change to one is seen everywhere.
    """

    def __init__(self, table: Table) -> None:
        self._table = table
        self._fetched: dict[int, Seat] = {}
        self._is_whole = False

    def with_key(self, key: str) -> Seat:
        if not self._fetched and not self._is_whole:
            self._fetched = {seat.pk: seat for seat in sql.seats_of(self._table, key)}
        for seat in self.fetched_first():
            if seat.key == key:
                return seat
        raise Http404

    def fetched_first(self) -> Iterable[Seat]:
        """For a search that will most likely end at a seat that has been fetched already."""
        if not self._is_whole:
            yield from self._fetched.values()
        yield from self._all().values()

    def _all(self) -> dict[int, Seat]:
        if not self._is_whole:
            every = sql.seats_of(self._table)
            self._fetched = {seat.pk: self._fetched.get(seat.pk, seat) for seat in every}
            self._is_whole = True
        return self._fetched

    def __getitem__(self, pk: int) -> Seat:
        return self._fetched.get(pk) or self._all()[pk]

    def __setitem__(self, pk: int, seat: Seat) -> None:
        self._all()[pk] = seat

    def __delitem__(self, pk: int) -> None:
        del self._all()[pk]

    def __iter__(self) -> Iterator[int]:
        return iter(self._all())

    def __len__(self) -> int:
        return len(self._all())


class Tabletop:
    def __init__(self, table: Table) -> None:
        self.table, self.game = table, game_at(table)
        # This includes the seats of heroes who have left.
        self.seats = Seats(table)
        self._cache: dict[object, Any] = {}

    def cached(self, fetch: Callable[["Tabletop"], T]) -> T:
        """What `fetch` gives, worked out once for this request."""
        if fetch not in self._cache:
            self._cache[fetch] = fetch(self)
        return cast(T, self._cache[fetch])

    def forget(self, fetch: Callable[["Tabletop"], object]) -> None:
        self._cache.pop(fetch, None)

    @cached_property
    def options(self) -> Options:
        return self.table.options

    @cached_property
    def latest_step(self) -> Event | None:
        """What Undo would take back."""
        steps = self.table.events.filter(undo=Undo.STEP, number__lte=self.table.number)
        return steps.order_by("-number").first()

    @property
    def seated(self) -> list[Seat]:
        return [seat for seat in self.seats.values() if seat.is_seated]

    @property
    def here(self) -> list[Seat]:
        """The seated heroes who are playing today."""
        return [seat for seat in self.seats.values() if seat.is_here]

    @property
    def waiting(self) -> list[Seat]:
        return [seat for seat in self.seats.values() if seat.is_waiting]

    @property
    def damaged(self) -> list[Seat]:
        return [seat for seat in self.seats.values() if seat.is_damaged]

    @property
    def longest_uncalled(self) -> Seat:
        """Rolls are numbered as they are called, so the lowest was called longest ago."""
        able = [seat for seat in self.here if self.game.can_roll(seat)]
        return min(able or self.here, key=lambda seat: seat.roll_id or 0)

    def seat(self, key: str) -> Seat:
        return self.seats.with_key(key)

    @property
    def staged(self) -> Roll | None:
        """The roll that every screen shows."""
        if self.table.stage is None:
            return None
        seats = self.seats.fetched_first()
        latest = (seat.roll for seat in seats if seat.roll_id == self.table.stage)
        return next(latest, None) or self.cached(_staged_roll)

    def circumstances(self, by_gm: bool) -> Circumstances:
        return self.game.circumstances(self, by_gm)


def _staged_roll(tabletop: Tabletop) -> Roll | None:
    return Roll.objects.filter(pk=tabletop.table.stage or 0).first()


@dataclass(frozen=True)
class Title:
    """The GM's own text, or the id of a `Quote` of a child's words."""

    text: str = ""
    quote: int | None = None

    @classmethod
    def of(cls, row: Roll | Contest | Prepared) -> "Title":
        return cls(row.title, row.quote_id)

    @classmethod
    def quoting(cls, tabletop: Tabletop, author: int, words: str) -> "Title":
        tabletop.forget(_quotes)
        return cls(quote=Quote.objects.get_or_create(author_id=author, words=words)[0].pk)

    @property
    def columns(self) -> dict[str, Any]:
        return {"title": self.text, "quote_id": self.quote}

    def shown(self, tabletop: Tabletop) -> str:
        """A quote is blank once its hero has been erased."""
        if self.quote:
            return tabletop.cached(_quotes).get(self.quote, "")
        return ours(self.text, "story")


def _quotes(tabletop: Tabletop) -> dict[int, str]:
    return dict(Quote.objects.filter(author__table=tabletop.table).values_list("pk", "words"))


def open_roll(seat: Seat) -> Roll | None:
    return seat.roll if seat.roll and seat.roll.is_open else None
