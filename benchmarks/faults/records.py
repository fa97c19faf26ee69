"""What the players saw and did at a table, and what the database holds of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

STAR = "a star"


@dataclass
class Witnessed:
    key: str
    # Each roll that any screen showed, with every set of faces that it was shown with.
    shown: dict[int, set[str]] = field(default_factory=dict)
    rolls_played: int = 0
    # The purchases and sales at each seat, as the ledger names them.
    trades: dict[str, list[str]] = field(default_factory=dict)
    # The scenes and outcomes of its adventures, each as the words that were read.
    story: list[str] = field(default_factory=list)
    # What those have given to each hero.
    prizes: list[str] = field(default_factory=list)
    screens_at: list[int] = field(default_factory=list)
    # Messages that began after the last event that their screen had.
    gaps: int = 0
    stuck: str = ""


@dataclass
class Purse:
    trades: list[str]
    gold: int
    # The Gold before any trade, and then the shop's own price for each.
    gold_by_prices: int
    broken_rule: str


@dataclass
class Stored:
    number: int
    event_numbers: list[int]
    event_kinds: dict[str, int]
    faces: dict[int, str]
    purses: dict[str, Purse]
    story: list[str]
    # By seat. With no GM they are the real hero's, and not the stand-in's.
    prizes: dict[str, list[str]]


def prize(things: Sequence[str], gold: int = 0, glory: int = 0) -> str:
    return f"{gold} Gold, {glory} Glory, {', '.join(things) or 'no Things'}"
