from contests.models.events import Event, Undo
from contests.models.rolls import Contest, Roll, RollState
from contests.models.seats import Knock, Seat, SeatStatus
from contests.models.tables import Keeper, Options, Table

__all__ = [
    "Contest",
    "Event",
    "Keeper",
    "Knock",
    "Options",
    "Roll",
    "RollState",
    "Seat",
    "SeatStatus",
    "Table",
    "Undo",
]
