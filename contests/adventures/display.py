"""What the GM has prepared. Only the desk has these regions."""

from characters import codes
from contests import limits
from contests.adventures.records import playing_at, saved_for
from contests.engine.tabletop import Tabletop, Title
from contests.live.regions import Context, Viewpoint
from contests.models import Prepared
from contests.models.prepared import on_shelf


def _prepared(tabletop: Tabletop) -> list[Prepared]:
    return list(on_shelf(tabletop.table))


def _name(tabletop: Tabletop, saved: Prepared) -> str:
    dialog = tabletop.game.dialogs[saved.dialog]
    return Title.of(saved).shown(tabletop) or dialog.untitled(saved.answers)


def shelf(view: Viewpoint) -> Context:
    tabletop, prepared = view.tabletop, view.tabletop.cached(_prepared)
    scenes = [each for each in prepared if each.script]
    present = next((each for each in scenes if not each.finished), None)
    return {
        "adventure": tabletop.game.adventure,
        "scenes": scenes,
        "present": present,
        "outcome": playing.outcome if (playing := playing_at(tabletop.table)) else None,
        "place": scenes.index(present) + 1 if present else 0,
        "saved": [
            (each, _name(tabletop, each), saved_for(tabletop, each))
            for each in prepared
            if not each.script
        ],
        "is_new": not prepared and not any(seat.roll_id for seat in tabletop.seats.values()),
        "most": limits.SAVED_FOR_LATER,
        # The template calls this for each Start button, which is then good for one tap.
        "once": codes.new_key,
    }
