"""Taking and mending Complications, and the GM's controls for an extended contest."""

from django.http import HttpResponse
from django.utils.translation import gettext as _

from characters.models import Game
from characters.rules.refusal import require
from characters.site.http import Request
from contests.engine.access import require_game
from contests.engine.play import Play
from contests.engine.replies import notice
from contests.engine.write import gm_action, seat_action
from contests.games.distant import mending
from contests.games.distant.contests import actions as contests
from contests.games.distant.rolls.actions import take_complication
from contests.models import RollState, Seat
from contests.rolls.actions import roll_awaiting


@seat_action()
def complicate(request: Request, play: Play, seat: Seat, roll: int) -> None:
    require_game(play.table, Game.DISTANT)
    revealed = roll_awaiting(seat, roll, RollState.REVEALED)
    text = request.POST.get("pick") or request.POST.get("typed", "")
    require(text.strip(), _("What goes wrong? Tap one, or type your own."))
    take_complication(play, seat, revealed, text)


@gm_action()
def skip(request: Request, play: Play, contest: int, seat: str) -> None:
    contests.skip(play, contests.current_contest(play, contest), play.tabletop.seat(seat))


@gm_action()
def move_up(request: Request, play: Play, contest: int, seat: str, place: int) -> None:
    contests.move_up(play, contests.current_contest(play, contest), play.tabletop.seat(seat), place)


@gm_action()
def join(request: Request, play: Play, contest: int, seat: str) -> None:
    contests.join(play, contests.current_contest(play, contest), play.tabletop.seat(seat))


@gm_action()
def end(request: Request, play: Play, contest: int) -> None:
    won = request.POST.get("outcome") == "won"
    contests.end_early(play, contests.current_contest(play, contest), won)


@gm_action()
def put_away(request: Request, play: Play) -> None:
    contests.put_away(play)


@gm_action(while_paused=True)
def end_evening(request: Request, play: Play) -> HttpResponse | None:
    require_game(play.table, Game.DISTANT)
    # On a phone, the question appears far above the button.
    if mending.end_evening(play):
        return notice(request, _("Before you stop, see “Is it mended?” on your desk."))
    return notice(request, _("Nobody has a Complication to mend. Good night!"))


@gm_action(while_paused=True)
def leave_unmended(request: Request, play: Play) -> None:
    require_game(play.table, Game.DISTANT)
    mending.leave_unmended(play)
