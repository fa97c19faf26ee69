"""What the games' subcommands of `hearthroll odds` share."""

import argparse
import re
from collections.abc import Callable
from dataclasses import dataclass

# Adds a subcommand, given its name and `help`.
AddParser = Callable[..., argparse.ArgumentParser]


@dataclass(frozen=True)
class Report:
    """`figures` are printed as JSON. Otherwise each section is printed as rows of a table."""

    title: str
    figures: dict[str, object]
    sections: list[dict[str, str]]


def add_number(
    parser: argparse.ArgumentParser, flag: str, name: str, summary: str, default: int | None = None
) -> None:
    parser.add_argument(
        flag, type=_whole, metavar=name, help=summary, default=default, required=default is None
    )


def _whole(text: str) -> int:
    if not re.fullmatch(r"[-+]?[0-9]{1,6}", text.strip()):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number under a million")
    return int(text)


def percents(chances: dict[str, float]) -> dict[str, str]:
    return {label: percent(chance) for label, chance in chances.items()}


def percent(chance: float) -> str:
    """Rounding never turns a long shot into "never", or a near thing into "always"."""
    text = f"{chance:.2%}"
    if 0 < chance < 1:
        return {"0.00%": "<0.01%", "100.00%": ">99.99%"}.get(text, text)
    return text
