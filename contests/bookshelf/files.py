"""Adventure files, read by the hero file's reader. docs/adventure-file.md gives the format."""

import json
from dataclasses import MISSING, Field, fields, replace
from itertools import chain
from typing import Any

from django.utils.translation import gettext_lazy as _

from characters.files import reading
from characters.files.format import safe_name
from characters.files.kinds import FileKind
from characters.files.names import folded, spellings
from characters.files.validation import take, unknown
from characters.models import Game
from characters.portraits.things import THINGS
from characters.rules.refusal import Refused, require
from contests.engine.games import GAMES
from contests.rules.adventures import limits
from contests.rules.adventures.shape import AIMS, Adventure, Kind, Scene, When, Who
from contests.rules.pictures import CAST, PLACES

FORMAT = "hearthroll-adventure"
VERSION = 1
# These are written even when they have their usual value, so that a file reads plainly.
_ALWAYS_WRITTEN = {"language", "step", "kind", "when", "next", "place"}
_KEYS = {
    "place": spellings(PLACES),
    "cast": spellings(CAST),
    "foe": spellings(CAST),
    "things": spellings(THINGS),
    "shows": spellings([*THINGS, *PLACES, *CAST]),
}
_NAMES = {
    "game": spellings(Game),
    "kind": spellings(Kind),
    "when": spellings(When),
    "who": spellings(Who),
    "difficulty": spellings(AIMS),
}


def _known_names(part: str) -> dict[str, str]:
    if part == "uses":
        return spellings(key for game in GAMES.values() for key in game.scenes.allowed.uses)
    return _NAMES.get(part) or _KEYS.get(part, {})


def _is_optional(record: object, part: Field[Any]) -> bool:
    return part.default is not MISSING and part.name not in ("kind", "place")


ADVENTURE = FileKind(
    format=FORMAT,
    version=VERSION,
    known_names=_known_names,
    checked_later=[*_KEYS, "uses"],
    is_optional=_is_optional,
    not_ours=_("This is not a Hearthroll adventure. Pick the file from its “Save a copy”."),
    too_big=_("This file is too big. An adventure file is under %d MB."),
    too_many_parts=_("This file has far too many parts to be an adventure."),
    is_empty=_("This file is empty. Save a new copy of the adventure."),
    is_picture=_("This is a picture, not an adventure file."),
    is_zip=_(
        "This is a zip or a Word file. If it is a zip, open it and pick one adventure inside."
    ),
    text_before=_("This file has more text before the adventure."),
    text_after=_("This file has more text after the adventure, on line %d."),
    no_such_version=_("There is no version %d of the adventure file."),
)


def to_bytes(adventure: Adventure) -> bytes:
    parts = {"format": FORMAT, "version": VERSION} | _parts(adventure)
    return (json.dumps(parts, default=_parts, ensure_ascii=False, indent="\t") + "\n").encode()


def file_name(adventure: Adventure) -> str:
    # A file's name may have 255 bytes, and a letter may take four.
    return safe_name(adventure.title[:50], "adventure")


def _parts(record: Any) -> dict[str, Any]:
    values = ((part, getattr(record, part.name)) for part in fields(record))
    return {
        part.name: value
        for part, value in values
        if value != part.default or part.name in _ALWAYS_WRITTEN
    }


def from_bytes(content: bytes) -> tuple[Adventure, list[str]]:
    """An adventure within the limits, and any notes, or else `Refused`. It may have problems."""
    return reading.read(content, ADVENTURE, _from_parts)


def _from_parts(parts: dict[str, Any], notes: list[str]) -> Adventure:
    require("format" in parts or "scenes" in parts, str(ADVENTURE.not_ours))
    reading.take_version(parts, ADVENTURE)
    title, game = take(parts, "title", str, ADVENTURE), take(parts, "game", Game, ADVENTURE)
    optional = ("language", "key", "pitch", "truth", "afterwards")
    cover = {name: take(parts, name, str, ADVENTURE) for name in optional if name in parts}
    listed = parts.pop("scenes", None)
    if not isinstance(listed, list):
        raise Refused(str(_("This file needs its “scenes”, as a list in [ ].")))
    if parts:
        raise Refused(unknown(next(iter(parts))))
    limits.check_count(len(listed))
    # The two games spell some names differently, so these wait until the game is known.
    fits = spellings(chain(*GAMES[game].scenes.allowed.fits.values()))
    scenes = tuple(_scene(number, each, fits) for number, each in enumerate(listed, 1))
    adventure = Adventure(title=title, game=game.value, scenes=scenes, **cover)
    limits.check_limits(adventure)
    return adventure


def _scene(number: int, part: Any, fits: dict[str, str]) -> Scene:
    try:
        scene = take({"scene": part}, "scene", Scene, ADVENTURE)
    except Refused as refusal:
        id = part.get("id") if isinstance(part, dict) else None
        name = limits.scene_name(number, id if isinstance(id, str) else "?")
        raise Refused(f"{name}: {refusal}") from None
    step = replace(scene.step, fits=tuple(fits.get(folded(n), n) for n in scene.step.fits))
    return replace(scene, title=scene.title or limits.untitled(number), step=step)
