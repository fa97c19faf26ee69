"""Pearson's chi-square test, for six faces that should be equally likely."""

import math
from dataclasses import dataclass
from enum import StrEnum

FACES = range(1, 7)
# The test needs each face to be expected five times.
FEWEST_DICE = 5 * len(FACES)
LUMPY_BELOW = 0.05
ODD_BELOW = 0.001


class Verdict(StrEnum):
    TOO_FEW = "too-few"
    ORDINARY = "ordinary"
    LUMPY = "lumpy"
    ODD = "odd"


@dataclass(frozen=True)
class Tally:
    """How often each face came up, from 1 to 6."""

    counts: tuple[int, ...]

    @property
    def total(self) -> int:
        return sum(self.counts)

    @property
    def expected(self) -> float:
        return self.total / len(FACES)

    @property
    def chance(self) -> float:
        """How often fair dice would be at least this uneven."""
        if not self.total:
            return 1.0
        x = sum((count - self.expected) ** 2 for count in self.counts) / self.expected
        # The tail of chi-square has this closed form at five degrees of freedom.
        rest = math.sqrt(2 * x / math.pi) * math.exp(-x / 2) * (1 + x / 3)
        return min(math.erfc(math.sqrt(x / 2)) + rest, 1.0)

    @property
    def verdict(self) -> Verdict:
        if self.total < FEWEST_DICE:
            return Verdict.TOO_FEW
        if self.chance < ODD_BELOW:
            return Verdict.ODD
        return Verdict.LUMPY if self.chance < LUMPY_BELOW else Verdict.ORDINARY
