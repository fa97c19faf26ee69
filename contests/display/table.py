"""The regions that players see, in either game."""

from characters.display import sheets
from characters.models import Game
from contests.display import secrets
from contests.display.distant import rolls as distant_rolls
from contests.display.gold_glory import rolls as gold_rolls
from contests.display.region import Context, View
from contests.models import Roll, RollState
from contests.scene import Scene, open_roll
from contests.viewer import TABLE_PAGE

# Each game's view of one roll, in whatever state it is.
_ROLLS = {Game.DISTANT.value: distant_rolls.roll, Game.GOLD.value: gold_rolls.roll}


def _result(view: View, roll: Roll) -> Context:
    """A result stays back until its child has added it up."""
    return secrets.visible(roll.result, view.viewer) if roll.is_shown else {}


def of_roll(view: View, roll: Roll) -> Context:
    result = _result(view, roll)
    return {"roll": roll, "result": result} | _ROLLS[view.scene.table.game](view, roll, result)


def stage(view: View) -> Context:
    roll = view.scene.staged
    if roll is None:
        return {}
    seat = view.scene.seats[roll.seat_id]
    about = View(view.scene, view.viewer, seat)
    return {"seat": seat, "name": secrets.name(seat)} | of_roll(about, roll)


def stage_differs(scene: Scene) -> bool:
    roll = scene.staged
    return bool(roll and ("secret" in roll.result or scene.seats[roll.seat_id].held_words))


def party(view: View) -> Context:
    return {"seats": view.scene.seated}


def cue(view: View) -> Context:
    roll = view.seat.roll
    return {"roll": roll, "result": _result(view, roll) if roll else {}}


def turn(view: View) -> Context:
    roll = open_roll(view.seat)
    context = {"hero": view.seat.hero, "options": view.scene.options}
    return context | (of_roll(view, roll) if roll else {})


def preview(view: View) -> Context:
    roll = open_roll(view.seat)
    return of_roll(view, roll) if roll and roll.state == RollState.CALLED else {}


def sheet(view: View) -> Context:
    viewer = view.viewer
    slug = "sheet" if viewer.page == TABLE_PAGE else viewer.page
    context = sheets.page_context(view.seat.hero, view.scene.setting(viewer.is_gm), slug)
    return context | {"still": not view.seat.is_seated}
