"""A stamp tells an event from another that took its number after a backup was restored."""

from datetime import datetime

from contests.models import Table


def of(at: datetime | None) -> str:
    return f"{at:%y%j%H%M%S%f}" if at else "0"


def stored(table: Table, number: int) -> str:
    return of(table.events.filter(number=number).values_list("at", flat=True).first())
