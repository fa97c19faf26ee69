"""The command line of `hearthroll odds`."""

import argparse
import re

from contests.rules.distant.extended import DEFAULT_LOSING_LINE
from contests.rules.gold_glory.approaches import Approach


def add_odds(parser: argparse.ArgumentParser) -> None:
    kinds = parser.add_subparsers(required=True, dest="kind", metavar="{distant,gold,obstacle}")

    distant = kinds.add_parser("distant", help="a contest in A Distant Inheritance")
    _number(distant, "--dice", "POOL", "the hero's dice, counting those past five")
    _number(distant, "--difficulty", "N", "5 to 30")
    _number(distant, "--losing-line", "N", "30 or 35", default=DEFAULT_LOSING_LINE)

    gold = kinds.add_parser("gold", help="a roll in Gold & Glory")
    _add_pool(gold)
    _number(gold, "--need", "N", "the hits needed")

    obstacle = kinds.add_parser("obstacle", help="small fry in Gold & Glory, settled by one roll")
    _add_pool(obstacle)
    _number(obstacle, "--base", "N", "the hits needed, before the approach changes them")
    approaches = [approach.value for approach in Approach]
    obstacle.add_argument("--approach", type=str.lower, choices=approaches, required=True)
    _number(obstacle, "--threat", "TOTAL", "the Threat of all the foes, added up")

    for kind in (distant, gold, obstacle):
        kind.add_argument("--json", action="store_true", help="print JSON, with chances 0 to 1")


def _add_pool(parser: argparse.ArgumentParser) -> None:
    _number(parser, "--dice", "ATTRIBUTE", "the attribute's rank")
    _number(parser, "--bonus", "N", "bonus dice", default=0)
    _number(parser, "--skill", "N", "the skill's rank")


def _number(
    parser: argparse.ArgumentParser, flag: str, name: str, summary: str, default: int | None = None
) -> None:
    parser.add_argument(
        flag, type=_whole, metavar=name, help=summary, default=default, required=default is None
    )


def _whole(text: str) -> int:
    if not re.fullmatch(r"[-+]?[0-9]{1,6}", text.strip()):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number under a million")
    return int(text)
