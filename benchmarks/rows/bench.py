"""What every row works with."""

import asyncio
import secrets
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import TypeVar

from benchmarks.cast import Cast, Person
from benchmarks.client.party import Party, seated, trouble_at
from benchmarks.figures import Figures, ratio, spread
from benchmarks.rig import Rig

T = TypeVar("T")
# Long enough for the announcements of who is here to have gone out.
SETTLE_SECONDS = 0.6
# A run that loses this many has its answer, and each further loss may cost a long wait.
MOST_LOST = 5


@dataclass(frozen=True)
class Sizes:
    rolls: int = 600
    tables: int = 300
    blocks: int = 4
    crowd_rolls: int = 4
    every: int = 5
    busy_tables: int = 16
    events: int = 10_000
    repeats: int = 60


@dataclass
class Side:
    """The product, or what it is compared with."""

    parties: list[Party]
    seconds: list[float] = field(default_factory=list)
    losses: Counter[str] = field(default_factory=Counter)

    @property
    def has_failed(self) -> bool:
        return self.losses.total() >= MOST_LOST * len(self.parties)

    async def attempt(self, step: Callable[[], Awaitable[T]]) -> T | None:
        """A roll is lost if a tap fails, or if a screen does not show it in time."""
        try:
            return None if self.has_failed else await step()
        except OSError as error:
            self.losses[str(error) or type(error).__name__] += 1
            return None

    async def time(self, step: Callable[[], Awaitable[float]]) -> None:
        if (seconds := await self.attempt(step)) is not None:
            self.seconds.append(seconds)

    def faults(self) -> Figures:
        trouble = trouble_at(self.parties)
        return {
            "lost": self.losses.total(),
            "out_of_order": trouble["gaps"] + trouble["repeats"],
            "trouble": dict(trouble + self.losses),
        }


@dataclass
class Bench:
    rig: Rig
    sizes: Sizes
    # The tables that were seeded for this row.
    casts: list[Cast]

    @asynccontextmanager
    async def both_sides(self) -> AsyncIterator[tuple[Side, Side]]:
        async with (
            seated(self.rig.product.port, self.casts) as product,
            seated(self.rig.floor.port, [_double(cast) for cast in self.casts]) as floor,
        ):
            await asyncio.sleep(SETTLE_SECONDS)
            yield Side(product), Side(floor)


def _double(cast: Cast) -> Cast:
    """The same people, at a new table on the floor."""
    key = secrets.token_hex(6)
    children = [Person(f"{key}-{place}", each.cookie) for place, each in enumerate(cast.children)]
    return Cast(cast.game, Person(key, cast.gm.cookie), children, call=cast.call)


def in_turn(sides: Sequence[T], blocks: int) -> Iterator[T]:
    """ABBA, so that noise and drift fall on both."""
    for block in range(blocks):
        yield from sides[::-1] if block % 2 else sides


def compared(product: Side, floor: Side) -> Figures:
    ours, least = spread(product.seconds), spread(floor.seconds)
    return {
        "ratio_p50": ratio(ours["p50_ms"], least["p50_ms"]),
        **product.faults(),
        "product": ours,
        "floor": least | floor.faults(),
    }
