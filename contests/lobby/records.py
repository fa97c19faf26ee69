"""What a hand-over stores, so that it can be taken back."""

from dataclasses import dataclass

import msgspec

from contests.engine.tabletop import Tabletop
from contests.models import Knock, Seat


@dataclass(frozen=True)
class Ownership:
    """A hero's card, and the devices that hold the hero."""

    card: str
    devices: tuple[str, ...]


def ownership_before(knock: Knock) -> Ownership:
    return msgspec.convert(knock.before, Ownership)


def handed_seat(tabletop: Tabletop, knock: Knock) -> Seat | None:
    """The seat that this knock was handed, for as long as the GM can take that back.

    A ready-made hero who has left the table has nobody else to go back to.
    """
    seat = tabletop.seats[knock.seat_id] if knock.handed_at and knock.seat_id else None
    if seat and seat.owner and (seat.is_seated or ownership_before(knock).devices):
        return seat
    return None
