"""What every screen shows of play: the picture, the latest dice, and the party."""

from characters.portraits import Pose
from contests.engine import visibility
from contests.engine.tabletop import Tabletop
from contests.live import cheers
from contests.live.regions import Context, Viewpoint
from contests.models import Interlude
from contests.rolls.display import roll_context
from contests.stage.drawing import drawing
from contests.stage.records import cast_of, described, picture_at


def picture(view: Viewpoint) -> Context:
    tabletop, shown = view.tabletop, picture_at(view.tabletop.table)
    return {"drawing": drawing(shown, tabletop.here, tabletop.game.opponents(tabletop, shown))}


def caption(view: Viewpoint) -> Context:
    """`news` is what a voice says when the picture changes."""
    shown = picture_at(view.tabletop.table)
    return {"caption": shown.caption, "news": described(shown, cast_of(shown))}


def cheer_buttons(view: Viewpoint) -> Context:
    has_friends = len(view.tabletop.here) > 1
    return {"cheers": cheers.KINDS if has_friends and not view.tabletop.options.cheers_off else {}}


def actor(view: Viewpoint) -> Context:
    """One hero in the picture. They cheer or say "oops" for as long as their result is on show."""
    context = tile(view)
    if result := context["result"]:
        return context | {"pose": Pose.CHEER if result.good else Pose.OOPS}
    is_celebrating = view.tabletop.table.interlude == Interlude.CELEBRATION
    return context | {"pose": Pose.CHEER if is_celebrating else Pose.STAND}


def stage(view: Viewpoint) -> Context:
    roll = view.tabletop.staged
    if roll is None:
        return {}
    seat = view.tabletop.seats[roll.seat_id]
    return {"name": visibility.name(seat)} | roll_context(view._replace(about=seat), roll)


def stage_differs(tabletop: Tabletop) -> bool:
    if (roll := tabletop.staged) is None:
        return False
    return visibility.differs(tabletop.game.result_of(roll), tabletop.seats[roll.seat_id])


def party(view: Viewpoint) -> Context:
    absent = [seat for seat in view.tabletop.seated if seat.absent]
    return {"seats": view.tabletop.here, "absent": absent}


def tile(view: Viewpoint) -> Context:
    """One hero in the party, with their latest result."""
    roll = view.seat.roll
    if roll and roll.pk == view.seat.past_roll and not roll.is_open:
        return {"roll": roll, "result": None}
    return {"roll": roll, "result": visibility.result(view.tabletop, roll, view.viewer)}
