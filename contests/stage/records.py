"""The picture on the stage, what a voice calls it, and the log entries that show one."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from enum import StrEnum, auto

import msgspec
from django.utils.safestring import SafeString
from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from characters.portraits.things import THINGS, picture_for
from characters.rules.our_words import ours
from characters.site.sentences import isolated_plainly
from contests.engine.events import LogEntry, Wording
from contests.engine.visibility import Reader
from contests.models import Table
from contests.rules.adventures.translating import marked
from contests.rules.pictures import CAST, PLACES, Opponent, Picture, known_actor, known_place

# Where the party waits until the GM shows a picture.
CAMPFIRE = Picture("camp", night=True)
_ALL_SPEECH = re.compile("^[“„«]([^“”„«»]+)[”“»]$")


def picture_at(table: Table) -> Picture:
    return marked(msgspec.convert(table.picture, Picture)) if table.picture else CAMPFIRE


def cast_of(picture: Picture) -> list[Opponent]:
    return [Opponent(key) for key in picture.cast]


def things_in(picture: Picture) -> list[str]:
    return [picture_for("", key) for key in picture.things]


def described(picture: Picture, others: Sequence[Opponent], heroes: Sequence[str] = ()) -> str:
    """The picture's spoken name. `others` are those who stand in it beside the heroes."""
    where = _("%s, at night.") if picture.night else _("%s.")
    names = [
        isolated_plainly(ours(each.name, "foe")) or CAST[known_actor(each.actor)].name
        for each in others
    ]
    names += [THINGS[key].name for key in things_in(picture)]
    sentences = [where % PLACES[known_place(picture.place)].name]
    if names:
        sentences.append(_("%s.") % _counted(names))
    if heroes:
        party = get_text_list([isolated_plainly(name) for name in heroes], _("and"))
        sentences.append(ngettext("%s is here.", "%s are here.", len(heroes)) % party)
    return " ".join(sentences)


def _counted(names: Iterable[str]) -> str:
    counts = Counter(map(str, names)).items()
    return ", ".join(f"{name} ×{count}" if count > 1 else name for name, count in counts)


class PageKind(StrEnum):
    PICTURE = auto()
    SCENE = auto()
    OUTCOME = auto()


class Page(LogEntry, tag="page"):
    """A picture that was shown, with the words that were read aloud beside it."""

    kind: PageKind
    # An outcome has none if the GM moved on before it was shown.
    picture: Picture | None
    # The seats of the heroes who stood in it.
    heroes: tuple[int, ...]
    words: str = ""
    title: str = ""
    adventure: str = ""
    found: str = ""

    def wording(self, reader: Reader) -> Wording:
        if self.found:
            found = ours(self.found, "story")
            return Wording(reader.say(_("The party finds: %(found)s"), found=found))
        if self.kind is PageKind.SCENE:
            return Wording(reader.say(_("The scene begins.")), ours(self.title, "story"))
        if self.picture is None:
            return Wording(reader.say(_("The story moves on.")))
        shows = marked(self.picture).caption or described(self.picture, cast_of(self.picture))
        return Wording(reader.say(_("A new picture: %(shows)s"), shows=shows))

    def step(self, reader: Reader) -> SafeString | None:
        if self.kind is not PageKind.PICTURE or self.picture is None:
            return None
        place = PLACES[known_place(self.picture.place)].name
        # A caption that is all speech has quotation marks of its own.
        caption = _ALL_SPEECH.sub(r"\1", str(marked(self.picture).caption))
        return reader.say(_("the picture “%(name)s”"), name=caption or place)
