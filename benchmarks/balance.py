"""Plays each game's rules with seeded dice, under the first release's numbers and the latest.

For parties of 1, 2, 4 and 6 it prints the chance to win, the mean rolls and taps, and how often
someone gets no turn. The same seed always gives the same figures.
"""

import argparse
import json
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks.figures import between
from benchmarks.simulated import distant, gold_glory
from benchmarks.simulated.report import table

GAMES = {"distant": distant.rows, "gold": gold_glory.rows}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="default 1")
    parser.add_argument(
        "--runs", type=between(1, 100_000), default=1000, metavar="N", help="a row; default 1000"
    )
    parser.add_argument("--game", choices=GAMES, help="only this game")
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    asked = parser.parse_args()
    games = [asked.game] if asked.game else GAMES
    rows = [row for game in games for row in GAMES[game](asked.seed, asked.runs)]
    figures = {"seed": asked.seed, "runs": asked.runs, "rows": [row._asdict() for row in rows]}
    print(json.dumps(figures) if asked.json else table(rows))


if __name__ == "__main__":
    main()
