"""The command line of `hearthroll odds`."""

import argparse

from contests.rules.distant.extended import DEFAULT_LOSING_LINE


def add_odds(parser: argparse.ArgumentParser) -> None:
    kinds = parser.add_subparsers(required=True, dest="kind", metavar="{distant,gold,obstacle}")

    distant = kinds.add_parser("distant", help="a contest in A Distant Inheritance")
    _number(distant, "--dice", "POOL", "the hero's dice, counting those past five")
    _number(distant, "--difficulty", "N", "5 to 30")
    _number(distant, "--losing-line", "N", "30 or 35", default=DEFAULT_LOSING_LINE)

    for kind in kinds.choices.values():
        kind.add_argument("--json", action="store_true", help="print JSON, with chances 0 to 1")


def _number(
    parser: argparse.ArgumentParser, flag: str, name: str, summary: str, default: int | None = None
) -> None:
    parser.add_argument(
        flag, type=_whole, metavar=name, help=summary, default=default, required=default is None
    )


def _whole(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number") from None
