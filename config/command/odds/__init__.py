"""`hearthroll odds`: exact chances, from the same rules that judge live rolls."""

import argparse
import json

from characters.rules.refusal import Refused
from config.command.odds import distant, gold_glory
from config.command.odds.base import Report
from config.errors import UsageError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    kinds = parser.add_subparsers(required=True)
    for game in (distant, gold_glory):
        game.add_commands(kinds.add_parser)
    for kind in kinds.choices.values():
        kind.add_argument("--json", action="store_true", help="print JSON, with chances 0 to 1")


def run(arguments: argparse.Namespace) -> None:
    try:
        report = arguments.report(arguments)
    except Refused as refusal:
        raise UsageError(str(refusal)) from None
    print(json.dumps(report.figures, indent=2) if arguments.json else _table(report))


def _table(report: Report) -> str:
    width = max(len(label) for rows in report.sections for label in rows)
    blocks = [
        "\n".join(f"{label:<{width}}  {value:>7}" for label, value in rows.items())
        for rows in report.sections
    ]
    return "\n\n".join([report.title, *blocks])
