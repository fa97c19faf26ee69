from typing import Any

from characters.forms.distant.draft import World
from characters.models import Game, plain
from contests.models import Table
from contests.terms.world import world_of


def on_offer(table: Table) -> dict[str, Any]:
    """What a table adds to the draft of a hero who is made for it, or edited at it."""
    if table.game != Game.DISTANT:
        return {}
    own = world_of(table)
    return {"world": plain(World(own.offered_archetypes, own.offered_inheritances))}
