"""At most five dice are thrown. Each die past five takes 5 off the target."""

from dataclasses import dataclass

from characters.rules.distant.traits import MOST_THROWN

SPARE_DIE = -5


@dataclass(frozen=True)
class Pool:
    """One hero's dice. `offset` is all that moves their target, apart from spare dice."""

    dice: int
    offset: int = 0

    @property
    def thrown(self) -> int:
        return min(self.dice, MOST_THROWN)

    @property
    def spare(self) -> int:
        return self.dice - self.thrown

    def target(self, number: int) -> int:
        return number + self.offset + self.spare * SPARE_DIE
