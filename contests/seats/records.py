"""What a seat stores while it waits for the GM, and the log entries about a hero's sheet."""

from dataclasses import dataclass
from typing import Any

import msgspec
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _

from characters.sheets.values import SheetFact, ThrownDie
from characters.site.games import game_of
from contests.engine.events import LogEntry, Wording, plain_entry
from contests.engine.visibility import Reader
from contests.models import Seat

EDIT_ALLOWED = plain_entry("edit-allowed", _("%(hero)s changed their sheet"))
# Only older logs have this line. A refusal is now for that child alone.
EDIT_REFUSED = plain_entry("edit-refused", _("%(hero)s keeps their sheet as it is"))


@dataclass(frozen=True)
class Idea:
    """`what` is the key of a Trait or a skill. Only the child and the GM see the words."""

    what: str
    words: str
    # It is marked and not removed, so that Undo can bring it back without storing the words.
    is_answered: bool = False


@dataclass(frozen=True)
class Proposal:
    """An edit that waits for the GM. `data` is the sheet that `draft` made, for them to read."""

    # The GM's answer repeats this, so that it can never apply to a later edit.
    stamp: str
    draft: dict[str, Any]
    data: dict[str, Any]


def idea_of(seat: Seat) -> Idea | None:
    return msgspec.convert(seat.idea, Idea) if seat.waiting_idea else None


def proposal_of(seat: Seat) -> Proposal | None:
    return msgspec.convert(seat.proposal, Proposal) if seat.proposal else None


class SheetUsed(LogEntry, tag="sheet-used"):
    fact: SheetFact
    dice: tuple[ThrownDie, ...]

    def wording(self, reader: Reader) -> Wording:
        sentence = game_of(reader.tabletop.table.game).tell(self.fact, reader.hero)
        return Wording(sentence, dice=self.dice)

    def step(self, reader: Reader) -> SafeString:
        return reader.say(_("“%(deed)s”"), deed=self.wording(reader).sentence)
