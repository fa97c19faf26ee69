"""The GM sets a difficulty from 5 to 30. The default and the names here are the first release's.

A table plays by those of its `Balance`.
"""

from characters.rules.language import Text, _
from characters.rules.refusal import require

DIFFICULTIES = range(5, 31)
DEFAULT_DIFFICULTY = 10
DIFFICULTY_NAMES = {
    5: Text("Easy"),
    10: Text("Tricky"),
    15: Text("Hard"),
    20: Text("Very hard"),
    25: Text("Heroic"),
    30: Text("Legendary"),
}


def check_difficulty(difficulty: int) -> None:
    require(
        difficulty in DIFFICULTIES,
        _(
            "A difficulty is a whole number from %(least)s to %(most)s.",
            least=DIFFICULTIES[0],
            most=DIFFICULTIES[-1],
        ),
    )
