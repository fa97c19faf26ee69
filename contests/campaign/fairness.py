"""The faces thrown at a table, charted against what chance expects."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from django.db.models import Q

from contests.engine.tabletop import Tabletop
from contests.engine.visibility import GM
from contests.live import log
from contests.models import Table
from contests.rules.fairness import FACES, Tally

_HEADROOM = 1.05


class Chart(NamedTuple):
    """Heights are percentages of the chart, measured from its top."""

    tally: Tally
    columns: list[dict[str, object]]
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
    tabletop = Tabletop(table)
    events = table.events.filter(Q(kind="throw") | Q(line__isnull=False)).order_by("number")
    # While a child adds up their dice, the throw has no line. The reveal brings the faces.
    adding_up: set[int | None] = set()
    for event in events.defer("changes", "topics").iterator():
        if not event.line:
            adding_up.add(event.seat_id)
            continue
        said = log.line_of(tabletop, event, GM).wording
        is_first = event.kind == "throw" or (event.kind == "reveal" and event.seat_id in adding_up)
        if is_first:
            adding_up.discard(event.seat_id)
        if is_first or event.kind == "deed" or said.fresh_dice:
            yield from ((die.face, said.real_dice) for die in said.dice)


def _chart(tally: Tally) -> Chart:
    tallest = max(*tally.counts, 1) * _HEADROOM

    def top(count: float) -> str:
        return f"{1 - count / tallest:.1%}"

    counts = zip(FACES, tally.counts, strict=True)
    columns = [{"face": face, "count": count, "top": top(count)} for face, count in counts]
    return Chart(tally, columns, top(tally.expected))
