from typing import NamedTuple


class Bonus(NamedTuple):
    """Something that a player may tick before a roll."""

    key: str
    label: str
    dice: int
    about: str
    # Only one of each group can be ticked.
    group: str
    ticked: bool
