from typing import Any

from contests.models import Table


def on_offer(table: Table) -> dict[str, Any]:
    """What a table adds to the draft of a hero who is made for it."""
    return {}
