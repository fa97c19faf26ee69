"""A story with no GM, played through its pages by a child who taps only the first button."""

from random import Random
from statistics import fmean
from typing import NamedTuple
from unittest.mock import patch

from django.db import transaction

from characters.site import chance
from contests.engine.events import LogEntry
from contests.rules.adventures.shape import Adventure, When
from tests.contests.storybook.kit import Reader

# Our guesses at a young reader's pace. A tap includes looking at the picture and the dice.
WORDS_A_MINUTE = 100
SECONDS_A_TAP = 8
SECONDS_TO_TELL_AN_ENDING = 30


class Sitting(NamedTuple):
    taps: int
    words: int
    minutes: float
    # Whether each contest, obstacle or fight was won.
    wins: list[bool]


@transaction.atomic
def read_through(adventure: Adventure, heroes: int, seed: str) -> Sitting:
    """Nothing that it does is kept."""
    with patch.object(chance, "source", Random(seed)):
        child = Reader()
        pages = list(child.begin(adventure.key, *child.new_heroes(adventure.game, heroes)).pages())
    endings = child.table.events.filter(kind="ending").values_list("line", flat=True)
    wins = [When.WON in LogEntry.read(line).scene_outcomes() for line in endings]
    transaction.set_rollback(True)
    taps, words = len(pages) - 1, sum(len(text.split()) for text in {p.words for p in pages})
    told = sum("Say it out loud" in page.words for page in pages)
    seconds = taps * SECONDS_A_TAP + told * SECONDS_TO_TELL_AN_ENDING
    return Sitting(taps, words, words / WORDS_A_MINUTE + seconds / 60, wins)


def row(adventure: Adventure, heroes: int, seeds: list[str]) -> str:
    played = [read_through(adventure, heroes, seed) for seed in seeds]
    minutes, wins = [each.minutes for each in played], [w for each in played for w in each.wins]
    taps, words = fmean(each.taps for each in played), fmean(each.words for each in played)
    spread = f"{min(minutes):.0f} to {max(minutes):.0f}"
    won = f"{fmean(wins):.0%}" if wins else "none"
    return f"{taps:>7.0f}{words:>7.0f}{fmean(minutes):>9.1f}{spread:>10}{won:>6}"
