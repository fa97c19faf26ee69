"""The faces thrown at a table, charted against what chance expects."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from contests.models import Table
from contests.rules.fairness import FACES, Tally

_HEADROOM = 1.05
_FIRST_THROWS = ("throw", "reveal")


@dataclass(frozen=True)
class Column:
    """Heights are percentages of the chart, measured from its top."""

    face: int
    count: int
    top: str


@dataclass(frozen=True)
class Chart:
    tally: Tally
    columns: list[Column]
    expected_at: str


def charts(table: Table) -> dict[str, Chart]:
    counted = Counter(_thrown(table))
    return {
        name: _chart(Tally(tuple(counted[face, is_real] for face in FACES)))
        for name, is_real in (("ours", False), ("real", True))
    }


def _thrown(table: Table) -> Iterator[tuple[int, bool]]:
    """Each face once, and whether it was on a real die.

    Undone rolls count, or taking back bad luck would bend the chart. Lines that tell of the same
    dice again, after a correction or a second reveal, do not.
    """
    kinds = (*_FIRST_THROWS, "deed", "reroll", "hindsight")
    events = table.events.filter(kind__in=kinds).order_by("number")
    adding_up: set[int | None] = set()
    for kind, seat, line in events.values_list("kind", "seat", "line").iterator():
        if kind == "throw" and not line:
            adding_up.add(seat)
        elif line and _has_new_dice(kind, line, seat in adding_up):
            adding_up -= {seat} if kind in _FIRST_THROWS else set()
            yield from ((face, bool(line.get("real"))) for face, _ in line.get("dice", ()))


def _has_new_dice(kind: str, line: dict[str, Any], is_adding_up: bool) -> bool:
    return is_adding_up if kind == "reveal" else kind in ("throw", "deed") or "fresh" in line


def _chart(tally: Tally) -> Chart:
    tallest = max(*tally.counts, 1) * _HEADROOM

    def top(count: float) -> str:
        return f"{1 - count / tallest:.1%}"

    columns = [Column(face, n, top(n)) for face, n in zip(FACES, tally.counts, strict=True)]
    return Chart(tally, columns, top(tally.expected))
