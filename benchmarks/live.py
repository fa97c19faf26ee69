"""Plays real rolls against the real server on loopback, and times them beside a floor.

With no row named, it measures them all. It fails if anything is lost or out of order.
"""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from dataclasses import replace

import uvloop

from benchmarks.figures import between, show
from benchmarks.rig import prepare_process, rigged
from benchmarks.rows.bench import Sizes
from benchmarks.rows.running import ROWS, run

QUICK_ROWS = ("one_table", "memory")
QUICK_SIZES = Sizes(rolls=144, tables=40, blocks=2, crowd_rolls=2, events=1000, repeats=20)
SIZES = {
    # Any more could meet the limit on the players' taps in a minute.
    "rolls": (1, 1400, "timed rolls on each side at the one table"),
    "tables": (2, 1000, "tables for --crowd, --memory and --restart"),
    "blocks": (1, 20, "turns that each side takes in --crowd, and pairs of turns in --throughput"),
    "crowd_rolls": (1, 60, "rolls at each table in a block of --crowd"),
    "every": (1, 60, "seconds between a table's rolls in --crowd"),
    "busy_tables": (1, 100, "tables that play at once in --throughput"),
    "events": (
        100,
        100_000,
        "events in the long --history, which scales the other long rows",
    ),
    "repeats": (1, 500, "timings of each kind in the other rows"),
}


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="small sizes; one table and memory")
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    rows, sizes = parser.add_argument_group("rows"), parser.add_argument_group("sizes")
    for name, row in ROWS.items():
        rows.add_argument(_flag(name), action="store_true", help=row.about)
    for name, (least, most, about) in SIZES.items():
        about = f"{about} (default {getattr(Sizes, name)})"
        sizes.add_argument(_flag(name), type=between(least, most), metavar="N", help=about)
    return parser.parse_args()


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def main() -> int:
    asked = parse()
    chosen = [name for name in ROWS if getattr(asked, name)]
    given = {name: size for name in SIZES if (size := getattr(asked, name))}
    sizes = replace(QUICK_SIZES if asked.quick else Sizes(), **given)
    prepare_process()
    with rigged() as rig:
        figures = uvloop.run(run(rig, chosen or (QUICK_ROWS if asked.quick else ROWS), sizes))
    show(figures, as_json=asked.json)
    return int(any(figures[fault] for fault in ("lost", "out_of_order", "server_errors")))


if __name__ == "__main__":
    sys.exit(main())
