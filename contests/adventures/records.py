"""Reading what the GM saved for later."""

from typing import Any

from contests.engine.tabletop import Tabletop
from contests.models import Prepared, Seat


def saved_for(tabletop: Tabletop, prepared: Prepared) -> list[Seat]:
    """Of the heroes whom it was saved for, those who are still here."""
    return [seat for seat in tabletop.seated if seat.key in prepared.answers.get("seats", ())]


def answers_now(tabletop: Tabletop, prepared: Prepared) -> dict[str, Any]:
    """The saved answers, less any hero who has gone."""
    gone = [seat.key for seat in tabletop.seats.values() if not seat.is_seated]
    return {
        name: [each for each in answer if each not in gone] if isinstance(answer, list) else answer
        for name, answer in prepared.answers.items()
        if answer not in gone
    }
