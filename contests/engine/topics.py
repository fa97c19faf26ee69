"""An event lists the topics that it touched, and a region of a screen lists those that it shows.

Topics are stored with events, so renaming one would leave a returning screen out of date.
"""

from collections.abc import Collection

from django.db import models

from characters.models import Hero
from contests.engine.games import game_at
from contests.models import Roll, Seat, Table

EVERYTHING = "everything"
# Who may watch has changed, so every screen must be checked.
ACCESS = "access"
# Lines already in the log read differently now.
LOG = "log"
DOOR = "door"
STAGE = "stage"
PREPARED = "prepared"
SHEETS = "sheets"
# A hero has been called, so who has waited longest may have changed.
CALLS = "calls"
# The step that Undo would take back.
STEP = "step"
BALLOTS = "ballots"
# No event stores this. It stands for the topic of any one seat.
ANY_SEAT = "any-seat"


def seat(pk: int | str) -> str:
    return f"seat-{pk}"


def sheet(pk: int | str) -> str:
    return f"sheet-{pk}"


def picks(pk: int | str) -> str:
    return f"picks-{pk}"


def by_seat(touched: set[str]) -> dict[int, set[str]]:
    """For each seat that the topics name, what they mean to a region about that seat.

    A region lists "seat-{}", so for seat 7 the topic "seat-7" also counts as "seat-{}".
    """
    found: dict[int, set[str]] = {}
    for topic in sorted(touched):
        kind, _, pk = topic.rpartition("-")
        if pk.isdecimal():
            found.setdefault(int(pk), set(touched)).add(f"{kind}-{{}}")
    return found


def of(row: models.Model, table: Table, fields: Collection[str] = ()) -> list[str]:
    """The topics that a change to this row touches.

    Each field of the table is a topic, by its name. So is any model not named here, in lower case.
    """
    match row:
        case Table():
            return list(fields)
        case Seat():
            return [seat(row.pk)]
        case Roll() if list(fields) == ["picks"]:
            return [picks(row.seat_id)]
        case Roll():
            stage = [STAGE] if table.stage == row.pk and list(fields) != ["state"] else []
            return [seat(row.seat_id), *stage, *game_at(table).roll_topics(row)]
        case Hero():
            return []
    return [type(row).__name__.lower()]
