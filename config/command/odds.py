"""`hearthroll odds`: exact chances, from the same rules that judge live rolls."""

import argparse
import json

from characters.rules.refusal import Refused
from config.command.odds_reports import REPORTS, Report
from config.problem import Misuse


def run(arguments: argparse.Namespace) -> None:
    try:
        report = REPORTS[arguments.kind](arguments)
    except Refused as refusal:
        raise Misuse(str(refusal)) from None
    print(json.dumps(report.figures, indent=2) if arguments.json else _table(report))


def _table(report: Report) -> str:
    width = max(len(label) for rows in report.sections for label in rows)
    blocks = [
        "\n".join(f"{label:<{width}}  {value:>7}" for label, value in rows.items())
        for rows in report.sections
    ]
    return "\n\n".join([report.title, *blocks])
