"""What the choices and the ledger add up to."""

from collections import Counter
from copy import copy
from dataclasses import dataclass, field

from characters.rules.gold_glory.attributes import Attribute
from characters.rules.gold_glory.choices import Choices
from characters.rules.gold_glory.ledger import SHOPPING, Kind, Line
from characters.rules.gold_glory.skills import Skill, Specialization


@dataclass
class Holdings:
    """A running total, entered line by line. Once a hero holds it, it is only read.

    `standing` is every line that has not been taken back. It, `specializations` and `feasting`
    are keyed by line number; the specialization chosen at creation is number 0.
    """

    ranks: Counter[str]
    moves: list[str]
    specializations: dict[int, Specialization]
    gold: int = 0
    glory: int = 0
    gear: Counter[str] = field(default_factory=Counter)
    standing: dict[int, Line] = field(default_factory=dict)
    feasting: dict[int, Line] = field(default_factory=dict)
    last_play: int = 0
    lines: int = 0

    @classmethod
    def of(cls, choices: Choices, ledger: tuple[Line, ...] = ()) -> "Holdings":
        ranked: tuple[Attribute | Skill, ...] = (*Attribute, *Skill)
        special = choices.specialization
        held = cls(
            Counter({of: choices.rank(of) for of in ranked}),
            list(choices.moves),
            {0: special} if special else {},
        )
        for line in ledger:
            held.enter(line)
        return held

    @property
    def feast_earned_by(self) -> Line | None:
        """Unused Feasts do not add up: only the latest glory-worthy award can still be feasted."""
        latest = next(reversed(self.feasting.values()), None)
        return latest if latest and latest.kind is Kind.AWARD else None

    def after(self, line: Line) -> "Holdings":
        held = Holdings(**{name: copy(part) for name, part in vars(self).items()})
        held.enter(line)
        return held

    def enter(self, line: Line) -> None:
        self.gold += line.gold
        self.glory += line.glory
        if line.reverses is None:
            self._add(self.lines, line)
        else:
            self._remove(line.reverses)
        self.lines += 1

    def _add(self, number: int, line: Line) -> None:
        self.standing[number] = line
        self._count(line, 1)
        if line.kind is Kind.MOVE:
            self.moves.append(line.what)
        if line.kind is Kind.SPECIALIZATION:
            self.specializations[number] = Specialization(Skill(line.what), line.words)
        if line.kind in (Kind.AWARD, Kind.FEAST) and line.glory:
            self.feasting[number] = line
        if line.kind in (Kind.AWARD, Kind.GIFT, Kind.USED):
            self.last_play = number

    def _remove(self, number: int) -> None:
        line = self.standing.pop(number)
        self._count(line, -1)
        self.specializations.pop(number, None)
        self.feasting.pop(number, None)
        if line.kind is Kind.MOVE:
            self.moves.remove(line.what)

    def _count(self, line: Line, step: int) -> None:
        if line.kind in (Kind.ATTRIBUTE, Kind.SKILL):
            self.ranks[line.what] += step
        elif line.kind in SHOPPING or line.kind is Kind.USED:
            self.gear[line.what] += step if line.kind is Kind.BOUGHT else -step
