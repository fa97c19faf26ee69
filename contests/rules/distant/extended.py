"""An extended contest repeats exchanges against a contest number."""

from dataclasses import dataclass, replace
from enum import StrEnum

from characters.rules.language import Text, _
from characters.rules.refusal import require
from contests.rules.distant.bands import Band
from contests.rules.distant.difficulty import check_difficulty

LOSING_LINES = (30, 35)
DEFAULT_LOSING_LINE = 30
STRIDE = 5


class Side(StrEnum):
    PLAYER = "player"
    GM = "gm"


_IN_FAVOUR = {
    (Side.PLAYER, Side.PLAYER): Text("The player tells the ending, in the hero's favour."),
    (Side.PLAYER, Side.GM): Text("The player tells the ending, in the GM's favour."),
    (Side.GM, Side.PLAYER): Text("The GM tells the ending, in the hero's favour."),
    (Side.GM, Side.GM): Text("The GM tells the ending, in the GM's favour."),
}


@dataclass(frozen=True)
class Ending:
    """After a narrow result, the side that lost tells the ending in the winner's favour."""

    won: bool
    teller: Side
    favour: Side | None = None

    @property
    def telling(self) -> str:
        if self.favour is None:
            by_player = self.teller == Side.PLAYER
            return _("The player tells the ending.") if by_player else _("The GM tells the ending.")
        return str(_IN_FAVOUR[self.teller, self.favour])


# Band: how the number moves, the next exchange's shift, and the ending if it comes now.
_CHART = {
    Band.AMAZING_SUCCESS: (0, 0, Ending(True, Side.PLAYER)),
    Band.GREAT_SUCCESS: (-10, 0, Ending(True, Side.PLAYER)),
    Band.SUCCESS: (-5, 0, Ending(True, Side.PLAYER)),
    Band.NARROW_SUCCESS: (0, -5, Ending(True, Side.GM, favour=Side.PLAYER)),
    Band.NARROW_MISS: (0, +5, Ending(False, Side.PLAYER, favour=Side.GM)),
    Band.MISS: (+5, 0, Ending(False, Side.GM)),
    Band.BIG_MISS: (+10, 0, Ending(False, Side.GM)),
    Band.HUGE_MISS: (0, 0, Ending(False, Side.GM)),
}
_ENDS_AT_ONCE = (Band.AMAZING_SUCCESS, Band.HUGE_MISS)


@dataclass(frozen=True)
class Contest:
    number: int
    shift: int = 0
    losing_line: int = DEFAULT_LOSING_LINE
    ending: Ending | None = None
    # Everyone gets a go: this many more exchanges must pass before the number can end it.
    held_for: int = 0

    @property
    def standing(self) -> int:
        """The number with its shift: what the next exchange is against, and what ends it."""
        return self.number + self.shift

    def after(self, band: Band) -> "Contest":
        """A shift lasts for one exchange, so the new one replaces the old."""
        self._require_open()
        move, shift, ending = _CHART[band]
        number = self.number + move
        off_track = not 1 <= number + shift <= self.losing_line
        if band in _ENDS_AT_ONCE or (off_track and not self.held_for):
            return Contest(number, shift, self.losing_line, ending)
        if off_track:
            number, shift = STRIDE if ending.won else self.losing_line, 0
        return Contest(number, shift, self.losing_line, held_for=max(self.held_for - 1, 0))

    def ended_early(self, won: bool) -> "Contest":
        self._require_open()
        return replace(self, ending=Ending(won, Side.GM))

    def _require_open(self) -> None:
        require(self.ending is None, _("This contest is already over."))


def begin(difficulty: int, losing_line: int = DEFAULT_LOSING_LINE, held_for: int = 0) -> Contest:
    """For everyone to get a go, hold it for one exchange fewer than there are heroes."""
    check_difficulty(difficulty)
    require(losing_line in LOSING_LINES, _("The losing line is 30 or 35."))
    return Contest(difficulty, losing_line=losing_line, held_for=held_for)
