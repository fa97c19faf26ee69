"""What an event stores for the log: keys and numbers. The words are made each time it is shown."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cache, reduce
from operator import or_
from typing import Any, NamedTuple, Self

import msgspec
from django.utils.functional import Promise
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _

from characters.sheets.values import ThrownDie
from contests.engine.games import game_at
from contests.engine.visibility import Reader
from contests.models import Table

_PLAIN_SENTENCES: dict[str, str | Promise] = {}


class Wording(NamedTuple):
    """A log entry as one viewer reads it."""

    sentence: SafeString
    title: str = ""
    verdict: str = ""
    good: bool = False
    dice: Sequence[ThrownDie] = ()
    real_dice: bool = False
    # Whether these dice are extra to a roll's first throw, so that the fair-dice page counts them.
    fresh_dice: bool = False
    # Whether it tells of something earned, so that the evening's celebration repeats it.
    is_reward: bool = False


class LogEntry(msgspec.Struct, tag_field="entry"):
    """Each subclass's tag and fields are stored, so never rename them."""

    def wording(self, reader: Reader) -> Wording:
        raise NotImplementedError

    def step(self, reader: Reader) -> SafeString | None:
        """What Undo calls this step, if the entry can say more than its `EventKind` does."""
        return None

    def scene_outcomes(self) -> tuple[str, ...]:
        """The keys of the outcomes that this would give an adventure's scene, best fit first."""
        return ()

    def without_secrets(self) -> Self:
        return self

    @staticmethod
    def read(stored: dict[str, Any]) -> "LogEntry":
        try:
            return _any_entry().decode(msgspec.json.encode({"entry": "old"} | stored))
        except msgspec.ValidationError:
            return DAMAGED


@cache
def _any_entry() -> msgspec.json.Decoder[LogEntry]:
    return msgspec.json.Decoder(reduce(or_, LogEntry.__subclasses__()))


class PlainEntry(LogEntry, tag="plain"):
    """A sentence that varies only by the hero's name. `plain_entry` makes one."""

    what: str

    def __post_init__(self) -> None:
        if self.what not in _PLAIN_SENTENCES:
            raise ValueError(f"no plain entry is called {self.what}")

    def wording(self, reader: Reader) -> Wording:
        return Wording(reader.say(_PLAIN_SENTENCES[self.what]))


def plain_entry(key: str, sentence: str | Promise) -> PlainEntry:
    assert key not in _PLAIN_SENTENCES, f"two plain entries are called {key}"
    _PLAIN_SENTENCES[key] = sentence
    return PlainEntry(key)


DAMAGED = plain_entry("damaged", _("This line is damaged, and cannot be read."))


class OldLine(LogEntry, tag="old"):
    """Release 0.1.0 stored English, to follow the hero's name. It is shown as it was written."""

    story: str
    title: str = ""
    verdict: str = ""
    good: bool = False
    dice: tuple[tuple[int, str], ...] = ()
    real: bool = False
    fresh: bool = False
    words_at: tuple[str | int, ...] = ()
    # The story as the GM reads it, if that differs.
    secret: dict[str, str] = {}

    def without_secrets(self) -> Self:
        return msgspec.structs.replace(self, secret={})

    def wording(self, reader: Reader) -> Wording:
        story, words = self.secret.get("story", self.story), reader.sheet_words(*self.words_at)
        sentence = reader.say("%(hero)s %(story)s %(words)s", story=story, words=words)
        dice = [ThrownDie(*each) for each in self.dice]
        return Wording(sentence, self.title, self.verdict, self.good, dice, self.real, self.fresh)


class InStory(Enum):
    """How the story so far uses an event."""

    TOLD = auto()
    # Told, and the rolls from here to the next ENDING are left out.
    BEGINNING = auto()
    ENDING = auto()
    ROLL = auto()
    # The new verdict on a roll that is in the story already.
    NEW_VERDICT = auto()
    # It begins a page of the picture book. Its entry is a `stage.records.Page`.
    PAGE = auto()


class EventKind(NamedTuple):
    """What else is known of the events that share an `Event.kind`."""

    # What Undo calls such a step, as in "the call was taken back". It may use `%(hero)s`.
    step: str | Promise = _("the last step")
    in_story: InStory | None = None


_SHARED_KINDS = {
    "call": EventKind(_("the call")),
    "call-one": EventKind(_("the call to %(hero)s")),
    "call-some": EventKind(_("the call to %(hero)s and others")),
    "call-all": EventKind(_("the call to everyone")),
    "cancel": EventKind(_("cancelling the call to %(hero)s")),
    "throw": EventKind(_("%(hero)s’s roll"), InStory.ROLL),
    "reveal": EventKind(_("showing %(hero)s’s result"), InStory.ROLL),
    "keep": EventKind(_("keeping %(hero)s’s result")),
    "correct": EventKind(_("the new difficulty for %(hero)s"), InStory.NEW_VERDICT),
    "strike": EventKind(_("striking %(hero)s’s bonus"), InStory.NEW_VERDICT),
    "idea": EventKind(_("the “Not now” to %(hero)s’s idea")),
    "scene": EventKind(_("the change of scene")),
    "deed": EventKind(_("the change to %(hero)s’s sheet")),
    "ending": EventKind(_("the ending"), InStory.ENDING),
    "picture": EventKind(_("the picture"), InStory.PAGE),
    "scene-picture": EventKind(_("the first picture")),
    "page": EventKind(in_story=InStory.PAGE),
    "outcome": EventKind(_("the choice of what happens"), InStory.PAGE),
    "story-line": EventKind(_("your line in the story"), InStory.TOLD),
    "vote": EventKind(_("the vote")),
    "vote-off": EventKind(_("calling off the vote")),
    "chosen": EventKind(_("the party’s choice"), InStory.TOLD),
    "evening-began": EventKind(_("the start of the evening")),
    "evening-ended": EventKind(_("the end of the evening")),
    "play-on": EventKind(_("going on with the story")),
}


def kinds_at(table: Table) -> dict[str, EventKind]:
    return {**_SHARED_KINDS, **game_at(table).kinds}
