"""`hearthroll adventure check FILE`: the loader's verdict, with no server and no data folder."""

import argparse
import json
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

import django
from django.conf import settings

from characters.rules.refusal import Refused
from config.errors import FatalError


def run(arguments: argparse.Namespace) -> None:
    django.setup()
    verdict, notes = _verdict(arguments.file.expanduser())
    if arguments.json:
        print(json.dumps(verdict, indent=2))
    else:
        fine = f"Ready to play. Scenes: {verdict['scenes']}. Endings: {verdict['endings']}."
        said = "\n".join([*notes, *(verdict["problems"] or [fine])])
        # A file's words may have letters that this terminal lacks.
        print(said.encode(sys.stdout.encoding, "backslashreplace").decode(sys.stdout.encoding))
    if verdict["problems"]:
        raise FatalError(f"{arguments.file} is not ready to play.")


def _verdict(file: Path) -> tuple[dict[str, Any], list[str]]:
    # These import models, so they must wait for Django.
    files, records = (import_module(f"contests.bookshelf.{each}") for each in ("files", "records"))
    try:
        with file.open("rb") as opened:
            adventure, notes = files.from_bytes(opened.read(settings.MAX_HERO_BODY_BYTES))
    except Refused as refusal:
        return _told([refusal]), []
    except OSError as error:
        return _told([f"{file} cannot be read: {error.strerror}."]), []
    problems = records.Book(adventure).problems
    return _told(problems, len(adventure.scenes), adventure.endings), notes


def _told(problems: Sequence[object], scenes: int = 0, endings: int = 0) -> dict[str, Any]:
    return {"problems": [str(each) for each in problems], "scenes": scenes, "endings": endings}
