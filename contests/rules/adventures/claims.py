"""With no GM to judge, the scene says which Talents and gifts fit."""

from collections.abc import Collection
from enum import Enum, auto
from typing import NamedTuple


class Ruling(Enum):
    FITS = auto()
    ONCE_A_SCENE = auto()
    DOES_NOT_FIT = auto()


class Claim(NamedTuple):
    """A bonus that a hero might tick."""

    key: str
    # What a scene would call it. It is blank for one that no scene has a use for.
    name: str
    # A scene can name only what we wrote.
    is_ours: bool

    def ruling(self, fits: Collection[str]) -> Ruling:
        """Where the scene has nothing to say, the child is the judge."""
        if not self.name:
            return Ruling.DOES_NOT_FIT
        if self.name.casefold() in map(str.casefold, fits):
            return Ruling.FITS
        return Ruling.DOES_NOT_FIT if fits and self.is_ours else Ruling.ONCE_A_SCENE
