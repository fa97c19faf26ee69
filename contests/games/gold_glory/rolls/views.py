"""Rolling again with a move, which only Gold & Glory has."""

from characters.site.http import Request
from contests.engine.play import Play
from contests.engine.replies import seat_dialog
from contests.engine.write import seat_action
from contests.games.gold_glory.rolls import actions
from contests.games.gold_glory.rolls.forms import RerollForm
from contests.models import Seat


@seat_action()
def reroll(request: Request, play: Play, seat: Seat, roll: int) -> None:
    actions.reroll(play, seat, actions.roll_to_reroll(seat, roll))


@seat_dialog("contests/rolls/real_dice.html", RerollForm)
def reroll_real_dice(play: Play, seat: Seat, form: RerollForm) -> None:
    actions.reroll(play, seat, form.roll, form.faces())
