"""Plays a ledger through from the start, to see whether it fits a hero's first choices."""

from collections import Counter

from characters.rules.gold_glory.choices import Choices
from characters.rules.gold_glory.entries import allow
from characters.rules.gold_glory.holdings import Holdings
from characters.rules.gold_glory.ledger import TRAINING, Kind, Line
from characters.rules.gold_glory.skills import Skill
from characters.rules.refusal import Refused


def first_fault(choices: Choices, ledger: tuple[Line, ...]) -> tuple[int, str] | None:
    """The number of the first illegal line, and what is wrong with it.

    Training that is later taken back counts only for its Glory. It need not fit the choices, which
    may have been edited since, and nothing else may rest on it.
    """
    taken_back = {line.reverses for line in ledger}
    held = Holdings.of(choices)
    # For each such purchase that has yet to be refunded, the only hero that it is judged against.
    pretend: dict[int | None, Holdings] = {}
    for number, line in enumerate(ledger):
        if number in taken_back and line.kind in TRAINING:
            judge = pretend[number] = _ready_to_learn(line)
        else:
            judge = pretend.pop(line.reverses, held)
        judge.glory, judge.lines = held.glory, number
        try:
            allow(judge, line)
        except Refused as refusal:
            return number, str(refusal)
        judge.enter(line)
        held.glory, held.lines = judge.glory, judge.lines
    return None


def _ready_to_learn(line: Line) -> Holdings:
    """A hero with just the ranks that this training needs."""
    ranks = Counter[str](Skill)
    if line.kind in (Kind.ATTRIBUTE, Kind.SKILL):
        ranks[line.what] = max(0, line.rank - 1)
    return Holdings(ranks, [], {})
