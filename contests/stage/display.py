"""What every screen shows of play: the latest dice, and the party."""

from characters.portraits import Pose
from contests.engine import visibility
from contests.engine.tabletop import Tabletop
from contests.live.regions import Context, Viewpoint
from contests.rolls.display import roll_context


def stage(view: Viewpoint) -> Context:
    roll = view.tabletop.staged
    if roll is None:
        return {}
    seat = view.tabletop.seats[roll.seat_id]
    context = roll_context(view._replace(about=seat), roll)
    result = context["result"]
    pose = Pose.STAND if not result else Pose.CHEER if result.good else Pose.OOPS
    return {"seat": seat, "name": visibility.name(seat), "pose": pose} | context


def stage_differs(tabletop: Tabletop) -> bool:
    if (roll := tabletop.staged) is None:
        return False
    return visibility.differs(tabletop.game.result_of(roll), tabletop.seats[roll.seat_id])


def party(view: Viewpoint) -> Context:
    return {"seats": view.tabletop.seated}


def tile(view: Viewpoint) -> Context:
    """One hero in the party, with their latest result."""
    roll = view.seat.roll
    return {"roll": roll, "result": visibility.result(view.tabletop, roll, view.viewer)}
