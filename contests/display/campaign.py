"""What the GM has prepared. These regions are on the GM's layout alone."""

from characters import codes
from contests import limits, topics
from contests.adventures import ADVENTURES
from contests.display.region import Audience, Context, Layout, Region, View
from contests.models import Prepared
from contests.models.prepared import on_shelf
from contests.scene import Scene


def _prepared(scene: Scene) -> list[Prepared]:
    return list(on_shelf(scene.table))


def _context(view: View) -> Context:
    table, prepared = view.scene.table, view.scene.kept(_prepared)
    scenes = [each for each in prepared if each.script]
    present = next((each for each in scenes if not each.finished), None)
    return {
        "adventure": ADVENTURES[table.game],
        "scenes": scenes,
        "present": present,
        "place": scenes.index(present) + 1 if present else 0,
        "saved": [each for each in prepared if not each.script],
        "is_new": not prepared and not any(seat.roll_id for seat in view.scene.seats.values()),
        "most": limits.SAVED_FOR_LATER,
        # Each Start button is good for one tap.
        "once": codes.new_key,
    }


_TOPICS = (topics.PREPARED,)
SCENE = Region("scene", "contests/gm/campaign/scene.html", Audience.SIDES, _TOPICS, _context)
SHELF = Region("shelf", "contests/gm/campaign/shelf.html", Audience.SIDES, _TOPICS, _context)
DESK = Layout((SCENE, SHELF))
