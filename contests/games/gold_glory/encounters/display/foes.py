"""What each foe looks like."""

from contests.engine.tabletop import Tabletop
from contests.games.gold_glory.encounters.records import own_foes, progress_of
from contests.models import Table
from contests.rules.gold_glory.foes import Foe
from contests.rules.pictures import CAST, Opponent, Picture, named_in
from contests.stage.drawing import actor_url


def actor_for(table: Table, foe: Foe) -> str:
    """A typed foe looks as the GM picked, or else like whichever of the cast its name suggests."""
    own = own_foes(table).get(foe.name)
    return foe.key or (own and own.picture) or named_in(foe.name, CAST)


def picture(table: Table, foe: Foe) -> str:
    return actor_url(actor_for(table, foe))


def opponents(tabletop: Tabletop, shown: Picture) -> list[Opponent]:
    progress = progress_of(tabletop)
    left = progress.fight.endurance if progress.fight else None
    return [
        Opponent(actor_for(tabletop.table, foe), foe.name, bool(left and not left[place]))
        for place, foe in enumerate(progress.foes if progress.is_open else ())
    ]
