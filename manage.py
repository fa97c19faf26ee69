#!/usr/bin/env python
import os
import sys

from django.core.management import execute_from_command_line

from config.errors import FatalError
from config.folder import DataFolder
from config.options import read_options, variable


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    if sys.argv[1:2] == ["runserver"]:
        os.environ.setdefault(variable("debug"), "yes")
    try:
        folder = DataFolder(read_options().data_dir)
        folder.create()
        folder.ensure_key()
        execute_from_command_line(sys.argv)
    except FatalError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
