"""The ledger only grows. A line's number is its place in it, counted from 0."""

from dataclasses import dataclass
from enum import StrEnum

from characters.rules.gold_glory.gear import GEAR
from characters.rules.gold_glory.moves import MOVES
from characters.rules.gold_glory.numbers import STARTING_GOLD
from characters.rules.gold_glory.skills import rank_label
from characters.rules.language import Text, _
from characters.rules.our_words import ours


class Kind(StrEnum):
    START = "start"
    AWARD = "award"
    GIFT = "gift"
    FEAST = "feast"
    ATTRIBUTE = "attribute"
    SKILL = "skill"
    MOVE = "move"
    SPECIALIZATION = "specialization"
    BOUGHT = "bought"
    SOLD = "sold"
    USED = "used"
    TAKEN_BACK = "taken_back"


TRAINING = frozenset({Kind.ATTRIBUTE, Kind.SKILL, Kind.MOVE, Kind.SPECIALIZATION})
SHOPPING = frozenset({Kind.BOUGHT, Kind.SOLD})
# What an adventure can give.
PRIZES = frozenset({Kind.AWARD, Kind.GIFT, Kind.FEAST})


@dataclass(frozen=True)
class Line:
    """`gold` and `glory` are signed, and keep the price that was paid.

    `what` is the key of an attribute, skill, move or item. `words` and `things` are typed text.
    `goal` is the number of the hero's own goal, and `reverses` that of the line taken back.
    """

    kind: Kind
    gold: int = 0
    glory: int = 0
    what: str = ""
    rank: int = 0
    words: str = ""
    things: tuple[str, ...] = ()
    self_given: bool = False
    goal: int | None = None
    reverses: int | None = None
    # As in `Awards`.
    pictures: tuple[str, ...] = ()
    # The key of the adventure, if this was won there with no GM.
    story: str = ""


OPENING = Line(Kind.START, gold=STARTING_GOLD)

_WHY = {
    Kind.START: Text("Gold to start with"),
    Kind.AWARD: Text("Goal done: {words}"),
    Kind.GIFT: Text("From the GM: {words}"),
    Kind.FEAST: Text("Had a Feast"),
    Kind.ATTRIBUTE: Text("Raised {name} to {rank}"),
    Kind.SKILL: Text("Raised {name} to {rank}"),
    Kind.MOVE: Text("Learned {name}"),
    Kind.SPECIALIZATION: Text("Got good at {words} ({name})"),
    Kind.BOUGHT: Text("Bought: {name}"),
    Kind.SOLD: Text("Sold: {name}"),
    Kind.USED: Text("Used: {name}"),
}


def why(ledger: tuple[Line, ...], number: int) -> str:
    """The reason for a line, for a child. It may hold typed words."""
    line = ledger[number]
    if line.reverses is not None:
        return _("Took back “%(line)s”", line=why(ledger, line.reverses))
    words = ours(line.words, "specialization" if line.kind is Kind.SPECIALIZATION else "story")
    if line.kind is Kind.GIFT and line.story:
        return _("A present: %(words)s", words=words)
    named = GEAR.get(line.what) or MOVES.get(line.what)
    name = named.name if named else rank_label(line.what)
    return str(_WHY[line.kind]).format(name=name, rank=line.rank, words=words)


@dataclass(frozen=True)
class Row:
    """A line as the ledger page shows it, with the balances after it."""

    number: int
    line: Line
    why: str
    gold_after: int
    glory_after: int
    taken_back: bool


def rows(ledger: tuple[Line, ...], start: int = 0, stop: int | None = None) -> tuple[Row, ...]:
    """The rows of `ledger[start:stop]`."""
    taken_back = {line.reverses for line in ledger[start:]}
    earlier = ledger[:start]
    gold, glory = sum(line.gold for line in earlier), sum(line.glory for line in earlier)
    shown = []
    for number, line in enumerate(ledger[start:stop], len(earlier)):
        gold, glory = gold + line.gold, glory + line.glory
        shown.append(Row(number, line, why(ledger, number), gold, glory, number in taken_back))
    return tuple(shown)
