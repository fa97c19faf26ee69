"""Throws through the whole middleware, in this process, while seven viewers listen."""

import asyncio
import cProfile
import io
import pstats
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
from time import perf_counter
from typing import Any
from unittest.mock import patch

from django.db import connection

from benchmarks.cast import Cast
from benchmarks.figures import Figures, median_ms
from benchmarks.inside import acting, job
from contests.engine import write
from contests.engine.play import Play
from contests.engine.visibility import GM, Role, Viewer
from contests.engine.write import _playing
from contests.live import hub, publishing
from contests.live.hub import deliver
from contests.models import Seat, Table

HTMX = {"HX-Request": "true"}
FORM = "application/x-www-form-urlencoded"
WARM_UP = 6
FUNCTIONS = 45


@dataclass(eq=False)
class Listener:
    viewer: Viewer
    device: str = ""
    present: frozenset[str] = frozenset()

    def offer(self, delivery: hub.Delivery) -> None: ...

    def tell_presence(self, message: str) -> None: ...


class Stopwatch:
    """Adds up the parts of one throw."""

    def __init__(self) -> None:
        self.seconds: defaultdict[str, float] = defaultdict(float)
        self.queries: list[str] = []
        self.sent: list[int] = []

    @contextmanager
    def timing(self, part: str) -> Iterator[None]:
        began = perf_counter()
        yield
        self.seconds[part] += perf_counter() - began

    def _timed(self, owner: object, name: str) -> AbstractContextManager[object]:
        return patch.object(owner, name, self.timing(name)(getattr(owner, name)))

    def _query(self, execute: Callable[..., Any], sql: str, *more: Any) -> Any:
        self.queries.append(sql)
        with self.timing("sql"):
            return execute(sql, *more)

    @contextmanager
    def _play(self, lock_table: Callable[[], Table | None]) -> Iterator[Play]:
        with self.timing("play"), _playing(lock_table) as play:
            yield play

    def _deliver(self, table_id: int, delivery: hub.Delivery) -> None:
        self.sent = sorted(len(message.encode()) for message in delivery.messages.values())
        deliver(table_id, delivery)

    @contextmanager
    def watching(self) -> Iterator[None]:
        with (
            patch.object(write, "_playing", self._play),
            self._timed(publishing, "publish"),
            self._timed(connection, "commit"),
            patch.object(hub, "deliver", self._deliver),
            connection.execute_wrapper(self._query),
            self.timing("whole"),
        ):
            yield

    def split(self) -> dict[str, float]:
        spent = self.seconds
        return {
            "whole": spent["whole"],
            "write": spent["play"] - spent["publish"],
            "render": spent["publish"],
            "rest": spent["whole"] - spent["play"],
            "of_which_commit": spent["commit"],
            "of_which_sql": spent["sql"],
        }


def profile(order: tuple[Cast, int, str]) -> Figures:
    cast, throws, sort = order
    seats = list(Seat.objects.filter(table__key=cast.gm.key))
    asyncio.run(_listen(seats, cast.number))
    play = partial(_roll, cast)
    for turn in range(WARM_UP):
        play(turn, nullcontext())
    watches, profiler = [Stopwatch() for _ in range(throws)], cProfile.Profile()
    for turn, watch in enumerate(watches):
        play(turn, watch.watching())
    for turn in range(throws):
        play(turn, profiler)
    splits, functions = [watch.split() for watch in watches], io.StringIO()
    pstats.Stats(profiler, stream=functions).strip_dirs().sort_stats(sort).print_stats(FUNCTIONS)
    return {
        "median_ms": {part: median_ms([split[part] for split in splits]) for part in splits[0]},
        "message_bytes": watches[-1].sent,
        "queries": watches[-1].queries,
        "functions": functions.getvalue(),
    }


async def _listen(seats: list[Seat], number: int) -> None:
    for viewer in (GM, *(Viewer(Role.PLAYER, seat.pk) for seat in seats)):
        hub.enter(seats[0].table_id, Listener(viewer), number)


def _roll(cast: Cast, turn: int, around_throw: AbstractContextManager[object]) -> None:
    child = cast.children[turn % len(cast.children)]
    gm, own = acting.client_of(cast.gm), acting.client_of(child)
    call = cast.call | {"seats": child.key, "once": ""}
    gm.post(f"/tables/{cast.gm.key}/ask/call/", call, headers=HTMX)
    path = f"/seats/{child.key}/rolls/{Seat.objects.get(key=child.key).roll_id}"
    # A client loads its middleware on its first request.
    own.get("/healthz")
    with around_throw:
        reply = own.post(f"{path}/throw/", "picked=yes", FORM, headers=HTMX)
    assert reply.has_header("X-Number"), "The throw changed nothing."
    own.post(f"{path}/keep/", headers=HTMX)


if __name__ == "__main__":
    job.run(profile)
