"""The regions that only the GM sees."""

from copy import copy
from dataclasses import dataclass

from characters.display import review
from characters.models import Hero
from characters.setting import Setting
from contests.display import table
from contests.display.region import Context, View
from contests.display.signs import SIGNS
from contests.models import Seat, SeatStatus
from contests.scene import open_roll


@dataclass(frozen=True)
class Asking:
    """What one seated child is waiting for the GM to look at."""

    seat: Seat
    new_name: str
    words: list[str]
    # The sheet as it would be, with the GM's leave.
    proposed: Context | None


def door(view: View) -> Context:
    scene = view.scene
    setting = scene.setting(by_gm=True)
    asking = (
        Asking(
            seat,
            seat.hero.name if seat.hero.name != seat.name else "",
            [text for text, unread in seat.held_words.items() if unread],
            _looked_over(_as_proposed(seat), setting) if seat.proposal else None,
        )
        for seat in scene.seated
    )
    knocks = scene.table.knocks.filter(answered=False).order_by("pk")
    return {
        "waiting": [(seat, _looked_over(seat.hero, setting)) for seat in scene.waiting],
        "knocks": [(each, SIGNS[each.sign]) for each in knocks],
        "seats": scene.seated,
        "removed": [seat for seat in scene.seats.values() if _may_come_back(seat)],
        "asking": [each for each in asking if each.new_name or each.words or each.proposed],
    }


def _may_come_back(seat: Seat) -> bool:
    return seat.status == SeatStatus.REMOVED and seat.owner is not None


def _looked_over(hero: Hero, setting: Setting) -> Context:
    """A sheet for the GM to accept, with every word on it that we did not write."""
    return {"html": review.still_sheet(hero, setting), "typed": review.typed_words(hero)}


def _as_proposed(seat: Seat) -> Hero:
    assert seat.proposal
    hero = copy(seat.hero)
    hero.data = seat.proposal["data"]
    return hero


def queue(view: View) -> Context:
    """Rolls are numbered as they are called, so the lowest is the longest ago."""
    seated = view.scene.seated
    longest = min(seated, key=lambda seat: seat.roll_id or 0) if len(seated) > 1 else None
    return {"longest": longest if any(seat.roll_id for seat in seated) else None}


def place(view: View) -> Context:
    seat = view.seat
    roll = open_roll(seat)
    return {"hero": seat.hero} | (table.of_roll(view, roll) if roll else table.cue(view))
