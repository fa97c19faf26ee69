"""What the GM has prepared, and the scene in view. Only the desk has these regions."""

from collections.abc import Callable
from typing import NamedTuple

from characters import codes
from characters.rules.our_words import ours
from contests import limits
from contests.adventures import records, telling, wording
from contests.engine.tabletop import Tabletop, Title
from contests.live.regions import Context, Viewpoint
from contests.models import Prepared
from contests.models.prepared import on_shelf
from contests.rules.adventures import ways
from contests.rules.adventures.shape import Kind, Outcome, Scene

_ADJUSTABLE = (Kind.ROLL, Kind.CONTEST, Kind.OBSTACLE, Kind.FIGHT, Kind.GOAL, Kind.GIFT)


class ShownOutcome(NamedTuple):
    key: str
    outcome: Outcome
    heading: str
    hue: str
    # What to call the scene that it leads to. It is blank for an ending.
    leads_to: str


def shown_outcomes(scene: Scene, name_of: Callable[[str | None], str]) -> list[ShownOutcome]:
    return [
        ShownOutcome(
            key,
            each,
            wording.heading(scene, each),
            wording.HUES.get(each.when, "green"),
            name_of(each.next),
        )
        for key, each in scene.by_key.items()
    ]


def _prepared(tabletop: Tabletop) -> list[Prepared]:
    return list(on_shelf(tabletop.table))


def _name(tabletop: Tabletop, saved: Prepared) -> str:
    dialog = tabletop.game.dialogs[saved.dialog]
    return Title.of(saved).shown(tabletop) or dialog.untitled(saved.answers)


def _adventure(tabletop: Tabletop) -> Context:
    table, rows = tabletop.table, [each for each in tabletop.cached(_prepared) if each.script]
    return {
        "adventure": records.cover_at(table) if rows else records.next_on_shelf(table),
        "scenes": rows,
        "present": next((each for each in rows if not each.finished), None),
    }


def shelf(view: Viewpoint) -> Context:
    tabletop = view.tabletop
    return tabletop.cached(_adventure) | {
        "saved": [
            (each, _name(tabletop, each), records.saved_for(tabletop, each))
            for each in tabletop.cached(_prepared)
            if not each.script
        ],
        "most": limits.SAVED_FOR_LATER,
        # The template calls this for each Start button, which is then good for one tap.
        "once": codes.new_key,
    }


def scene(view: Viewpoint) -> Context:
    """This is redrawn whenever a roll is called, so it returns early with no adventure loaded."""
    tabletop, prepared = view.tabletop, view.tabletop.cached(_prepared)
    if not any(each.script for each in prepared):
        if prepared or any(seat.roll_id for seat in tabletop.seats.values()):
            return {}
        first = records.next_on_shelf(tabletop.table)
        return {"is_new": True, "adventure": first, "minutes": ways.minutes(first)}
    context = tabletop.cached(_adventure)
    if context["present"]:
        return context | _in_view(tabletop, context["scenes"], context["present"])
    sequel = records.next_on_shelf(tabletop.table, also_finished=context["adventure"].key)
    return context | {"sequel": sequel}


def _in_view(tabletop: Tabletop, rows: list[Prepared], row: Prepared) -> Context:
    def title_of(id: str | None) -> str:
        following = records.row_after(rows, row, id)
        return ours(following.title, "story") if following else ""

    scene, key = records.scene_of(row), records.outcome_of(tabletop.table, row)
    found = list(dict.fromkeys(each for earlier in rows for each in earlier.found))
    return {
        "scene": scene,
        "place": rows.index(row) + 1,
        "meanwhile": wording.meanwhile(scene),
        "outcomes": shown_outcomes(scene, title_of),
        "branches": len({each.next for each in scene.outcomes}) > 1,
        "happened": key,
        "found": found,
        "is_last": not title_of(telling.way_on(scene, key, found).next),
        "can_adjust": scene.step.kind in _ADJUSTABLE,
    }
