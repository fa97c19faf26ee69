"""What every game's simulation measures, and how it is printed."""

from collections.abc import Callable, Iterable
from itertools import groupby
from random import Random
from statistics import fmean
from typing import NamedTuple

PARTIES = (1, 2, 4, 6)


class Run(NamedTuple):
    """One roll, contest or fight, played to its end."""

    # From 0 to 1. It may be a share, where each hero succeeds or misses alone.
    won: float
    rolls: int
    # The GM's and the children's together.
    taps: int
    someone_had_no_turn: bool


class Row(NamedTuple):
    """The means of many runs."""

    game: str
    case: str
    # "first" or "latest"
    numbers: str
    party: int
    won: float
    rolls: float
    taps: float
    no_turn: float


def measure(
    game: str,
    case: str,
    numbers: str,
    party: int,
    play: Callable[[Random], Run],
    seed: int,
    runs: int,
) -> Row:
    """Each row has its own dice, so adding a case changes no other row."""
    chance = Random(f"{seed} {game} {case} {party}")
    columns = zip(*(play(chance) for _ in range(runs)), strict=True)
    return Row(game, case, numbers, party, *(round(fmean(each), 4) for each in columns))


def table(rows: Iterable[Row]) -> str:
    lines = []
    for (game, case), group in groupby(rows, lambda row: (row.game, row.case)):
        lines += ["", f"{game}: {case}", "  numbers  party   won  rolls   taps  no turn"]
        lines += [
            f"  {row.numbers:<7}  {row.party:>5}  {row.won:>4.0%}  {row.rolls:>5.1f}"
            f"  {row.taps:>5.1f}  {row.no_turn:>7.0%}"
            for row in group
        ]
    return "\n".join(lines[1:])
