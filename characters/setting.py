"""Where a sheet is being used, and what came of using it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from characters.models import Sheet


@dataclass(frozen=True)
class Setting:
    at_table: bool = False
    by_gm: bool = False
    # A table's own prices in Glory, by name.
    prices: Mapping[str, int] = field(default_factory=dict)
    fighting: bool = False
    fatigue: bool = True


ALONE = Setting()


@dataclass(frozen=True)
class ThrownDie:
    face: int
    # Any of hit, dull and bonus.
    look: str = ""


@dataclass(frozen=True)
class Done:
    """`news` is for the child. `story` follows the hero's name in a table's log.

    The log outlives a child's words, so `story` holds none: they go in `typed`, for the GM's check.
    """

    sheet: Sheet
    news: str
    story: str
    thrown: tuple[ThrownDie, ...] = ()
    typed: tuple[str, ...] = ()
