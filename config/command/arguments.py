"""The command line. A flag sets its environment variable, which is where settings look."""

import argparse
import os
from dataclasses import fields
from importlib.metadata import version
from pathlib import Path
from typing import NoReturn

from config.command import odds
from config.errors import UsageError
from config.options import DEFAULT_PORT, Options, variable

SWITCHES = {
    "--no-browser": "do not open a browser",
    "--share": "let other devices on the home network in",
    "--tunnel": "open an internet address for other homes, through cloudflared on the PATH",
}
VALUES = {
    "--port": ("N", f"the port to listen on (default {DEFAULT_PORT}; 0 picks a free one)"),
    "--public-url": ("URL", "the https:// address of a tunnel or proxy, for remote players"),
    "--host-passphrase": ("WORDS", "ask for these words before anyone opens a table"),
    "--expire-after-days": ("N", "remove heroes and tables that nobody opens for this long"),
    "--listen": ("ADDRESS", "listen on this address of the computer, besides loopback"),
    "--trusted-proxy": ("ADDRESSES", "believe forwarded headers from these, besides loopback"),
    "--workers": ("N", "run this many processes; more than 1 needs PostgreSQL, by DATABASE_URL"),
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{self.prog}: {message}. See {self.prog} --help.")


def parse(argv: list[str]) -> argparse.Namespace:
    arguments = _parser().parse_args(argv)
    for option in fields(Options):
        if (value := getattr(arguments, option.name, None)) is not None:
            os.environ[variable(option.name)] = value
    return arguments


def _parser() -> Parser:
    parser = Parser(
        prog="hearthroll",
        description="A character builder and live dice table for children. "
        "With no command, it starts the server.",
        epilog="Each flag has an environment variable: --public-url is HEARTHROLL_PUBLIC_URL.",
    )
    parser.add_argument("--version", action="version", version=version("hearthroll"))
    _add_serving(parser)
    commands = parser.add_subparsers(dest="command", title="commands")
    parser.set_defaults(command="serve")
    _add_serving(commands.add_parser("serve", help="start the server"))
    for name, summary in (
        ("backup", "save every hero and table to one file, even during play"),
        ("restore", "bring back everything from a backup"),
    ):
        command = commands.add_parser(name, help=summary, description=summary)
        command.add_argument("file", type=Path, metavar="FILE")
        _add_data_dir(command)
    summary = "begin again after the database has been lost or damaged, setting aside what is left"
    _add_data_dir(commands.add_parser("fresh-start", help=summary, description=summary))
    summary = "copy everything from the data folder to the empty database at DATABASE_URL"
    _add_data_dir(commands.add_parser("move-to-postgresql", help=summary, description=summary))
    summary = "print exact chances, for a GM's preparation"
    odds.add_arguments(commands.add_parser("odds", help=summary))
    summary = "work with adventure files"
    _add_adventure(commands.add_parser("adventure", help=summary, description=summary))
    return parser


def _add_adventure(parser: argparse.ArgumentParser) -> None:
    summary = "say whether a file can be loaded and played; exit with 1 if it cannot"
    check = parser.add_subparsers(required=True).add_parser(
        "check", help=summary, description=summary
    )
    check.add_argument("file", type=Path, metavar="FILE")
    check.add_argument("--json", action="store_true", help="print problems, scenes and endings")


def _add_serving(parser: argparse.ArgumentParser) -> None:
    _add_data_dir(parser)
    for flag, summary in SWITCHES.items():
        parser.add_argument(
            flag, action="store_const", const="yes", default=argparse.SUPPRESS, help=summary
        )
    for flag, (metavar, summary) in VALUES.items():
        parser.add_argument(flag, metavar=metavar, default=argparse.SUPPRESS, help=summary)


def _add_data_dir(parser: argparse.ArgumentParser) -> None:
    summary = "the folder that holds the heroes and tables"
    parser.add_argument("--data-dir", metavar="DIR", default=argparse.SUPPRESS, help=summary)
