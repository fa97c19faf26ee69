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

# Our guesses, for a beginner and for a sure reader. A tap includes looking at the picture and dice.
WORDS_A_MINUTE = (60, 100)
SECONDS_A_TAP = 8
SECONDS_TO_TELL_AN_ENDING = 30


class Sitting(NamedTuple):
    taps: int
    words: int
    seconds_besides_reading: int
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
    return Sitting(taps, words, seconds, wins)


def row(adventure: Adventure, heroes: int, seeds: list[str]) -> str:
    played = [read_through(adventure, heroes, seed) for seed in seeds]
    taps, words = fmean(each.taps for each in played), fmean(each.words for each in played)
    besides = fmean(each.seconds_besides_reading for each in played) / 60
    slow, quick = (words / pace + besides for pace in WORDS_A_MINUTE)
    wins = [won for each in played for won in each.wins]
    won = f"{fmean(wins):.0%}" if wins else "none"
    return f"{taps:>7.0f}{words:>7.0f}{quick:>6.0f} to{slow:>3.0f}{won:>6}"
