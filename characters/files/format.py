"""What a hero file holds, and writing one. Nothing in it opens a hero: no key, card or device."""

import json
import re
import unicodedata
from dataclasses import Field, dataclass, field, fields
from typing import Any

from characters.models import Game, Hero, Sheet
from characters.portraits import Body, Portrait
from characters.rules.later import ADDED_LATER
from characters.site.games import all_games

FORMAT = "hearthroll-hero"
VERSION = 2

# The largest legal hero takes about 8 MB. This is under the setting MAX_HERO_BODY_BYTES, so that
# the form around a file always fits too.
MOST_BYTES = 10_000_000
# Names, texts, commas and opening brackets. The largest legal hero has under half as many.
MOST_PARTS = 400_000
MOST_DEPTH = 12
# This must be enough for the longest legal ledger.
MOST_IN_A_LIST = 5_000
MOST_LETTERS = 1000
MOST_DIGITS = 9


@dataclass(frozen=True)
class HeroFile:
    game: Game
    origin: str
    name: str
    portrait: Portrait
    sheet: Sheet
    body: Body = field(default_factory=Body)


def is_optional(record: object, part: Field[Any]) -> bool:
    """Whether a file leaves out this field of the record when it has its default value."""
    is_brief = any(isinstance(record, (Body, *game.brief_in_files)) for game in all_games())
    return is_brief or part.metadata == ADDED_LATER


def to_bytes(hero: Hero) -> bytes:
    saved = HeroFile(Game(hero.game), hero.origin, hero.name, hero.portrait, hero.sheet, hero.body)
    parts = {"format": FORMAT, "version": VERSION} | _parts(saved)
    # Indented with spaces, the longest ledger would be too big to load.
    return (json.dumps(parts, default=_parts, ensure_ascii=False, indent="\t") + "\n").encode()


def file_name(hero: Hero) -> str:
    return safe_name(hero.name, "hero")


def safe_name(name: str, ending: str) -> str:
    """Safe on any system and in a zip. The ending keeps a name like Con from naming a device."""
    kept = "".join(sign if unicodedata.category(sign)[0] in "LMN" else " " for sign in name)
    return re.sub(" +", "-", f"{kept} {ending}".strip()) + ".json"


def _parts(record: Any) -> dict[str, Any]:
    values = ((part, getattr(record, part.name)) for part in fields(record))
    return {
        # PostgreSQL gives a mapping's keys back in an order of its own.
        part.name: dict(sorted(value.items())) if isinstance(value, dict) else value
        for part, value in values
        if value != part.default or not is_optional(record, part)
    }
