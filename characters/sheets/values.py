"""What a sheet action needs to know, and what it produces."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from characters.models import Sheet
from characters.portraits import Look


@dataclass(frozen=True)
class Circumstances:
    """Where a sheet is being used, by whom, and under which of a table's options."""

    at_table: bool = False
    by_gm: bool = False
    # A table's own prices in Glory, by name.
    prices: Mapping[str, int] = field(default_factory=dict)
    # The `Balance` that the table stores. A hero away from a table plays by the latest.
    balance: Mapping[str, Any] | None = None
    fighting: bool = False
    # Whether the fight stops all buying, selling and training.
    shops_shut: bool = False
    fatigue: bool = True


ALONE = Circumstances()


@dataclass(frozen=True)
class ThrownDie:
    face: int
    # The die's CSS classes: any of hit, dull and bonus.
    look: str = ""


# The action that changes only what the figure holds. A table does not log it.
HOLD = "hold"


@dataclass(frozen=True)
class SheetFact:
    """What was done, for a table's log. It is stored, so it holds only keys and numbers."""

    action: str
    # The key of the trait, attribute, skill, spell, move or item that the action was about.
    subject: str = ""
    # A price, a number of hits, or an amount of Endurance.
    amount: int = 0
    rank: int = 0
    faces: tuple[int, ...] = ()
    # For a spell: the key of the roll's result, and of the move that rerolled it, if any.
    result: str = ""
    reroll_move: str = ""


@dataclass(frozen=True)
class SheetOutcome:
    """The sheet after an action. Nothing has been saved yet."""

    sheet: Sheet
    # The message for whoever did it.
    news: str
    fact: SheetFact
    thrown: tuple[ThrownDie, ...] = ()
    # Any new words that the child typed, which a GM must check.
    typed: tuple[str, ...] = ()
    # The number of the ledger line whose purchase or sale the action takes back, if it does.
    taken_back_line: int | None = None
    # The HTML id of what the action made, if that may be far from the button that was tapped.
    shows: str = ""
    # Changes to the child's picks for their figure. A blank one follows the sheet again.
    look: Look = field(default_factory=dict)


@dataclass(frozen=True)
class GiftNews:
    """Tells a child what their hero was given. A later gift has a higher number."""

    number: int
    news: str
    # A gift with pictures comes wrapped, as a present.
    pictures: tuple[str, ...] = ()


@dataclass(frozen=True)
class Packed:
    """Something in a hero's backpack."""

    picture: str
    name: str
    line: str = ""
