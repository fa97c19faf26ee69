"""The GM sets a difficulty from 5 to 30. The default and the names here are the first release's.

A table plays by those of its `Balance`.
"""

from characters.rules.refusal import require

DIFFICULTIES = range(5, 31)
DEFAULT_DIFFICULTY = 10
DIFFICULTY_NAMES = {
    5: "Easy",
    10: "Tricky",
    15: "Hard",
    20: "Very hard",
    25: "Heroic",
    30: "Legendary",
}


def check_difficulty(difficulty: int) -> None:
    require(
        difficulty in DIFFICULTIES,
        f"A difficulty is a whole number from {DIFFICULTIES[0]} to {DIFFICULTIES[-1]}.",
    )
