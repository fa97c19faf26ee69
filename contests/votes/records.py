"""A choice that is put to the children, and their ballots."""

from collections import defaultdict
from dataclasses import dataclass

import msgspec
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from characters.rules.our_words import ours
from contests.engine.events import LogEntry, Wording
from contests.engine.tabletop import Tabletop
from contests.engine.visibility import Reader
from contests.models import Seat, Table

FEWEST_CARDS, MOST_CARDS = 2, 5


@dataclass(frozen=True)
class Choice:
    """One card. Its picture is a place, one of the cast or a thing, whichever key is set."""

    words: str
    place: str = ""
    actor: str = ""
    thing: str = ""
    # The GM ticked its place, and did not just type words that name one, as in "Flee the cave".
    goes_there: bool = False
    # In an adventure, the key of the scene's outcome that it picks.
    outcome: str = ""


@dataclass(frozen=True)
class Vote:
    # The number of the event that began it. A late tap on an earlier vote names another.
    number: int
    question: str
    cards: tuple[Choice, ...]

    @property
    def key(self) -> str:
        return f"vote-{self.number}"


def vote_at(table: Table) -> Vote | None:
    return msgspec.convert(table.vote, Vote) if table.vote else None


def voters(tabletop: Tabletop, question: str) -> dict[str, list[Seat]]:
    """The heroes who are here and have voted on the question with this key, by their answers."""
    found = defaultdict(list)
    for seat in tabletop.here:
        asked, _space, answer = seat.ballot.partition(" ")
        if asked == question:
            found[answer].append(seat)
    return found


class VoteBegan(LogEntry, tag="vote-began"):
    question: str

    def wording(self, reader: Reader) -> Wording:
        return Wording(
            reader.say(_("The party has a choice to make.")), ours(self.question, "story")
        )


class Chosen(LogEntry, tag="chosen"):
    question: str
    words: str
    outcome: str = ""

    def scene_outcomes(self) -> tuple[str, ...]:
        return (self.outcome,)

    def wording(self, reader: Reader) -> Wording:
        chose = reader.say(_("The party chose: %(words)s"), words=ours(self.words, "story"))
        return Wording(chose, ours(self.question, "story"))

    def step(self, reader: Reader) -> SafeString:
        return reader.say(_("the choice of “%(words)s”"), words=ours(self.words, "story"))
