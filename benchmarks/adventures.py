"""Plays each shipped adventure with seeded dice, for parties of 1, 2, 4 and 6.

It prints the share of rolls that succeed, the mean scenes and rolls of an evening, and how often
some hero never rolls. The same seed always gives the same figures.

With --no-gm, parties of 1, 2 and 4 play each as a story. It prints the taps, the words to read, an
estimate of the minutes, and the share of contests, obstacles and fights that are won.
"""

import argparse
import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path
from statistics import fmean

import django
from django.conf import settings
from django.core.management import call_command
from django.core.management.utils import get_random_secret_key

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks.figures import between
from benchmarks.simulated.report import PARTIES


def report(seed: int, runs: int, only: str | None) -> None:
    # These import models, so they must wait for Django.
    play_through = import_module("benchmarks.simulated.evenings").play_through
    books = import_module("contests.bookshelf.records").shipped()
    print(f"{'adventure':<26}party  succeed  scenes  rolls  no roll")
    for adventure in (book.adventure for book in books if only in (None, book.adventure.game)):
        for party in PARTIES:
            seeds = (f"{seed} {adventure.key} {party} {run}" for run in range(runs))
            played = [play_through(adventure, party, each) for each in seeds]
            rolls = [roll for evening in played for hero in evening.rolls for roll in hero]
            scenes = fmean(len(each.scenes) for each in played)
            idle = fmean(not all(each.rolls) for each in played)
            figures = f"{fmean(rolls):>9.0%}{scenes:>8.1f}{len(rolls) / runs:>7.1f}{idle:>9.0%}"
            print(f"{adventure.title:<26}{party:>5}{figures}", flush=True)


def report_stories(seed: int, runs: int, only: str | None) -> None:
    # The pages are fetched in this process, by Django's test client.
    settings.ALLOWED_HOSTS, settings.SECRET_KEY = ["testserver"], get_random_secret_key()
    row = import_module("benchmarks.simulated.stories").row
    books = import_module("contests.bookshelf.records").shipped()
    print(f"{'adventure':<26}party   taps  words     minutes   won")
    for adventure in (book.adventure for book in books if only in (None, book.adventure.game)):
        for party in (1, 2, 4):
            seeds = [f"{seed} {adventure.key} {party} {run}" for run in range(runs)]
            print(f"{adventure.title:<26}{party:>5}{row(adventure, party, seeds)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="default 1")
    parser.add_argument(
        "--runs", type=between(1, 10_000), default=100, metavar="N", help="a row; default 100"
    )
    parser.add_argument("--game", choices=("distant", "gold"), help="only this game")
    parser.add_argument("--no-gm", action="store_true", help="play them as stories")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"HEARTHROLL_DATA_DIR": folder, "DJANGO_SETTINGS_MODULE": "config.settings"}
        os.environ.pop("DATABASE_URL", None)
        settings.DATABASES["default"]["NAME"] = ":memory:"
        django.setup()
        call_command("migrate", verbosity=0)
        import_module("config.server.static").collect_if_changed()
        (report_stories if asked.no_gm else report)(asked.seed, asked.runs, asked.game)


if __name__ == "__main__":
    main()
