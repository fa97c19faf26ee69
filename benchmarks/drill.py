"""Kills its own server with SIGKILL at random moments of play, then checks that nothing was lost.

Every roll that a screen showed must be there with the same faces, and only once. So must each
scene, outcome and prize of an adventure, with a GM or with none. Event numbers must have no gap,
ledgers must add up, and every screen must catch up by itself.
"""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks.faults.drilling import drill, report
from benchmarks.figures import between, show
from benchmarks.rig import prepare_process, rigged


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=between(1, 500), default=100, metavar="N")
    parser.add_argument(
        "--tables", type=between(2, 40), default=6, metavar="N", help="in free play"
    )
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    asked = parser.parse_args()
    prepare_process()
    with rigged() as rig:
        figures = report(rig, drill(rig, asked.kills, asked.tables))
        if rig.server_errors:
            print(rig.product.output, file=sys.stderr)
    show(figures, as_json=asked.json)
    return int(bool(figures["faults"] or figures["server_errors"]))


if __name__ == "__main__":
    sys.exit(main())
