"""The hint for a child who is adding it up: each die, with the numbers to say while counting."""

from dataclasses import dataclass

from characters.models import Game
from contests.models import Roll


@dataclass(frozen=True)
class Counted:
    face: int
    look: str
    numbers: list[str]


def counted(game: str, roll: Roll) -> list[Counted]:
    """Pips are counted on from one die to the next. The last number is left for the child."""
    rows, so_far = [], 0
    for face, look in roll.result["dice"]:
        worth = face if game == Game.DISTANT else int("hit" in look)
        said = range(so_far + 1, so_far + worth + 1)
        so_far += worth
        numbers = ["?" if each == roll.result["answer"] else str(each) for each in said]
        rows.append(Counted(face, look, numbers))
    return rows
