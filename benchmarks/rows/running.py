"""Seeds what the chosen rows need, starts the servers, and measures each row."""

import asyncio
import sys
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass

from benchmarks.cast import Wanted
from benchmarks.figures import Figures, machine, ratio
from benchmarks.rig import Rig
from benchmarks.rows import (
    crowd,
    editor,
    history,
    ledger,
    memory,
    my_heroes,
    neighbours,
    no_gm,
    odds,
    one_table,
    restart,
    story,
    throughput,
)
from benchmarks.rows.bench import Bench, Sizes


@dataclass(frozen=True)
class Row:
    measure: Callable[[Bench], Awaitable[Figures]]
    about: str
    # Rows that name the same tables share them.
    tables: str
    has_floor: bool = False


# Memory goes first, before other rows leave free memory behind for its sockets to use.
ROWS = {
    "memory": Row(memory.measure, "memory, threads and connections for each socket", "many"),
    "one_table": Row(one_table.measure, "roll to last screen at one table", "one", True),
    "history": Row(history.measure, "a long history against a short one", "old"),
    "ledger": Row(ledger.measure, "a long ledger against a short one", "rich"),
    "story": Row(story.measure, "a long story so far against a short one", "told"),
    "my_heroes": Row(my_heroes.measure, "many deleted heroes against a few", "one"),
    "no_gm": Row(no_gm.measure, "taps with no GM, against a roll at a table", "beside"),
    "editor": Row(editor.measure, "a long adventure in the editor against a short one", "one"),
    "odds": Row(odds.measure, "exact odds for 24 heroes, against two pages", "club"),
    "neighbours": Row(neighbours.measure, "a roll while another table is busy", "next_door"),
    "throughput": Row(throughput.measure, "most rolls a second", "busy", True),
    "crowd": Row(crowd.measure, "many tables, each rolling every few seconds", "many", True),
    "restart": Row(restart.measure, "every screen catching up after a restart", "many"),
}


def _tables(sizes: Sizes) -> dict[str, list[Wanted]]:
    return {
        "one": [Wanted()],
        "many": [Wanted()] * sizes.tables,
        "busy": [Wanted()] * sizes.busy_tables,
        "old": [Wanted(events=history.SHORT), Wanted(events=sizes.events)],
        "rich": [Wanted("gold")] * 2,
        "told": [Wanted()] * 2,
        "beside": [Wanted()],
        "club": [Wanted(heroes=odds.HEROES)],
        "next_door": [Wanted(), Wanted(heroes=odds.HEROES), Wanted("gold", odds.HEROES)],
    }


async def run(rig: Rig, chosen: Collection[str], sizes: Sizes) -> Figures:
    rows = {name: row for name, row in ROWS.items() if name in chosen}
    needed = {row.tables: _tables(sizes)[row.tables] for row in rows.values()}
    figures: Figures = {"machine": machine()}
    _say("Seeding")
    seeded = iter(rig.seed([table for group in needed.values() for table in group]))
    casts = {name: [next(seeded) for _ in group] for name, group in needed.items()}
    servers = [rig.product, *([rig.floor] if any(row.has_floor for row in rows.values()) else [])]
    await asyncio.gather(*(asyncio.to_thread(server.start) for server in servers))
    await rig.wait_for_portraits(next(iter(casts.values()))[0])
    for name, row in rows.items():
        _say(f"Measuring {row.about}")
        figures[name] = await row.measure(Bench(rig, sizes, casts[row.tables]))
    if rig.server_errors:
        print(rig.product.output, file=sys.stderr)
    return figures | _headline(figures) | {"server_errors": rig.server_errors}


def _headline(figures: Figures) -> Figures:
    slow_rolls = [
        figures[row]["product"]["p95_ms"] if row in figures else None
        for row in ("crowd", "one_table")
    ]
    return {
        "crowd_to_one_table_p95": ratio(*slow_rolls),
        "ratio_p50": figures.get("one_table", {}).get("ratio_p50"),
        "kb_per_connection": figures.get("memory", {}).get("kb_per_connection"),
        "lost": sum(row.get("lost", 0) for row in figures.values()),
        "out_of_order": sum(row.get("out_of_order", 0) for row in figures.values()),
    }


def _say(progress: str) -> None:
    """Only to a person who is watching, so that piped output is the figures alone."""
    if sys.stderr.isatty():
        print(progress, file=sys.stderr)
