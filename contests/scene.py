"""A table and all that is on it, each part fetched once and only when it is asked for."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeVar, cast

from characters.setting import Setting
from contests import statements
from contests.models import Contest, Encounter, Options, Roll, Seat, Table
from contests.seats import Seats

T = TypeVar("T")


class Scene:
    def __init__(self, table: Table) -> None:
        self.table = table
        # Every seat there has been.
        self.seats = Seats(table)
        self._kept: dict[object, Any] = {}

    def kept(self, fetch: Callable[["Scene"], T]) -> T:
        """What `fetch` gives, worked out once for this scene."""
        if fetch not in self._kept:
            self._kept[fetch] = fetch(self)
        return cast(T, self._kept[fetch])

    def forget(self, fetch: Callable[["Scene"], object]) -> None:
        self._kept.pop(fetch, None)

    @cached_property
    def options(self) -> Options:
        return self.table.options

    @property
    def seated(self) -> list[Seat]:
        return [seat for seat in self.seats.values() if seat.is_seated]

    @property
    def waiting(self) -> list[Seat]:
        return [seat for seat in self.seats.values() if seat.is_waiting]

    def seat(self, key: str) -> Seat:
        return self.seats.with_key(key)

    @cached_property
    def contests(self) -> list[Contest]:
        return statements.shown_contests(self.table)

    def contest(self, pk: int | None) -> Contest | None:
        return next((each for each in self.contests if each.pk == pk), None) if pk else None

    def contest_of(self, seat: Seat) -> Contest | None:
        """The extended contest that a hero is in the middle of."""
        running = (each for each in self.contests if not each.is_over)
        return next((each for each in running if seat.pk in each.order), None)

    @property
    def staged(self) -> Roll | None:
        if self.table.stage is None:
            return None
        seats = self.seats.nearest_first()
        latest = (seat.roll for seat in seats if seat.roll_id == self.table.stage)
        return next(latest, None) or self.kept(_earlier_roll)

    @property
    def encounter(self) -> Encounter | None:
        """The clock names the encounter that has stopped it, which spares other rolls a query."""
        return self.kept(fetch_encounter) if self.table.clock.get("stopped_by") else None

    @property
    def fighting(self) -> bool:
        return bool(self.encounter and self.encounter.is_open_fight)

    def setting(self, by_gm: bool) -> Setting:
        return Setting(
            at_table=True,
            by_gm=by_gm,
            prices=self.options.prices,
            fighting=self.fighting,
            fatigue=self.options.fatigue,
        )


def _earlier_roll(scene: Scene) -> Roll | None:
    return Roll.objects.filter(pk=scene.table.stage or 0).first()


def fetch_encounter(scene: Scene) -> Encounter | None:
    return Encounter.objects.filter(pk=scene.table.clock["stopped_by"]).first()


def open_roll(seat: Seat) -> Roll | None:
    return seat.roll if seat.roll and seat.roll.is_open else None
