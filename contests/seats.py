"""A table's seats by id, oldest first, each with its hero and its latest roll."""

from collections.abc import Iterable, Iterator, MutableMapping

from django.http import Http404

from contests import statements
from contests.models import Seat, Table


class Seats(MutableMapping[int, Seat]):
    """Most taps concern one seat, so that one is fetched alone. Asking for another fetches all.

    A seat that is at hand is never fetched again, so a change to it is seen everywhere.
    """

    def __init__(self, table: Table) -> None:
        self._table = table
        self._fetched: dict[int, Seat] = {}
        self._is_whole = False

    def with_key(self, key: str) -> Seat:
        if not self._fetched and not self._is_whole:
            self._fetched = {seat.pk: seat for seat in statements.seats_of(self._table, key)}
        for seat in self.nearest_first():
            if seat.key == key:
                return seat
        raise Http404

    def nearest_first(self) -> Iterable[Seat]:
        """For a search that will most likely end at the seat that is at hand."""
        if not self._is_whole:
            yield from self._fetched.values()
        yield from self._all().values()

    def _all(self) -> dict[int, Seat]:
        if not self._is_whole:
            every = statements.seats_of(self._table)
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
