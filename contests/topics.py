"""An event lists the topics that it touched, and a region of a screen lists those it shows."""

from collections.abc import Collection

from django.db import models

from characters.models import Hero
from contests.models import Roll, Seat, Table

EVERYTHING = "everything"
# Who may watch has changed, so every screen must be checked.
ACCESS = "access"
# Lines already in the log read differently now.
LOG = "log"
DOOR = "door"
STAGE = "stage"
ENCOUNTER = "encounter"
PREPARED = "prepared"
SHEETS = "sheets"
# A hero has been called, so who has waited longest may have changed.
CALLS = "calls"


def seat(pk: int | str) -> str:
    return f"seat-{pk}"


def sheet(pk: int | str) -> str:
    return f"sheet-{pk}"


def picks(pk: int | str) -> str:
    return f"picks-{pk}"


def by_seat(touched: set[str]) -> dict[int, set[str]]:
    """For each seat that is named, the topics with "{}" for its id, as a region lists them."""
    found: dict[int, set[str]] = {}
    for topic in sorted(touched):
        kind, _, pk = topic.rpartition("-")
        if pk.isdecimal():
            found.setdefault(int(pk), set(touched)).add(f"{kind}-{{}}")
    return found


def of(row: models.Model, table: Table, fields: Collection[str] = ()) -> list[str]:
    """A field of the table is its own topic, and so is any other model, in lower case."""
    match row:
        case Table():
            return list(fields)
        case Seat():
            return [seat(row.pk)]
        case Roll() if list(fields) == ["picks"]:
            return [picks(row.seat_id)]
        case Roll():
            shown = table.stage == row.pk and list(fields) != ["state"]
            # An obstacle's dice are its leader's roll, so what can be done next follows that roll.
            touched = {STAGE: shown, ENCOUNTER: row.terms.get("part")}
            return [seat(row.seat_id), *(topic for topic, is_so in touched.items() if is_so)]
        case Hero():
            return []
    return [type(row).__name__.lower()]
