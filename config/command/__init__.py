"""The `hearthroll` command."""

import os
import sys
from importlib import import_module

from config.command.arguments import parse
from config.errors import FatalError


def main(argv: list[str] | None = None) -> int:
    try:
        arguments = parse(sys.argv[1:] if argv is None else argv)
        os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
        # Each command is imported by name, so that `odds` and `--help` never wait for Django.
        import_module(f"config.command.{arguments.command.replace('-', '_')}").run(arguments)
    except FatalError as error:
        print(error, file=sys.stderr)
        return error.exit_code
    except OSError as error:
        print(f"Hearthroll could not go on: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
