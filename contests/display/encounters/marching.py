from contests.display.region import Context, View
from contests.models import Seat
from contests.rules.gold_glory import numbers
from contests.scene import Scene
from contests.terms.encounters import clock_of, state_of, stored_condition


def clock(view: View) -> Context:
    """Nobody is asked to rest until the foes are dealt with."""
    scene, now = view.scene, clock_of(view.scene.table)
    busy = state_of(scene).is_open
    hours, minutes = divmod(now.minutes, 60)
    return {
        "clock": now,
        "hours": hours,
        "minutes": minutes,
        "busy": busy,
        "tired": [] if busy or not scene.options.fatigue else scene.kept(_tired),
        "rest_tokens": numbers.REST_TOKENS,
        "faint_tokens": numbers.FAINT_TOKENS,
        "most_turns": numbers.MOST_TURNS_AT_ONCE,
    }


def _tired(scene: Scene) -> list[Seat]:
    laden = (seat for seat in scene.seated if stored_condition(seat)["tokens"])
    return [seat for seat in laden if seat.hero.gold.must_rest]
