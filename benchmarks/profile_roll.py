"""Where one throw spends its time, with a GM and six players listening.

"write" is the lock, the checks, the rules and the commit. "render" makes the seven messages.
"rest" is the middleware, the routing and Django's test client. No socket is written to.
"""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks.cast import Wanted
from benchmarks.figures import Figures, between, show
from benchmarks.rig import rigged


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=["distant", "gold"], default="distant")
    parser.add_argument("--throws", type=between(1, 500), default=60, metavar="N")
    parser.add_argument("--sort", choices=["cumulative", "tottime"], default="cumulative")
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    asked = parser.parse_args()
    with rigged() as rig:
        (cast,) = rig.seed([Wanted(asked.game)])
        figures = rig.inside("profiling", (cast, asked.throws, asked.sort), Figures)
    if not asked.json:
        figures["queries"] = dict(enumerate(figures["queries"], start=1))
    show(figures, as_json=asked.json)


if __name__ == "__main__":
    main()
