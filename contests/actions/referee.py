from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from django.http import QueryDict

from contests.models import Roll, Seat
from contests.play import Play
from contests.scene import Scene

Result = dict[str, Any]


@dataclass(frozen=True)
class Referee:
    """What a game must say about a roll. `actions.rolls` takes it through its states.

    A result has at least: `story`, which follows the hero's name in the log; `dice`, as pairs of
    face and look; `answer`, which a child may work out; `verdict`; and `good` and `great`.
    """

    # Checks and stores what the player has ticked.
    pick: Callable[[Play, Seat, Roll, QueryDict], None]
    dice: Callable[[Scene, Seat, Roll], int]
    judge: Callable[[Scene, Seat, Roll, Sequence[int]], Result]
    # Applies a result that is kept, and records the event.
    settle: Callable[[Play, Seat, Roll], None]
    # Moves the game on after a hero comes, goes or is freed, recording no event of its own.
    carry_on: Callable[[Play], None]
    is_suggested: Callable[[str], bool]
