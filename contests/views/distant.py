"""The routes that only A Distant Inheritance has."""

from django.http import Http404, HttpRequest
from django.utils.translation import gettext as _

from characters.models import Game
from characters.rules.refusal import require
from contests.actions import rolls
from contests.actions.distant import contests
from contests.actions.distant import rolls as distant_rolls
from contests.models import RollState, Seat, Undo
from contests.play import Play, still
from contests.views.acting import gm_action, seat_action


@seat_action()
def complicate(request: HttpRequest, play: Play, seat: Seat, roll: int) -> None:
    if play.table.game != Game.DISTANT:
        raise Http404
    revealed = rolls.answering(seat, roll, RollState.REVEALED)
    text = request.POST.get("pick") or request.POST.get("typed", "")
    require(text.strip(), _("What goes wrong? Tap one, or type your own."))
    distant_rolls.take_complication(play, seat, revealed, text)


@gm_action()
def skip(request: HttpRequest, play: Play, contest: int, seat: str) -> None:
    contests.skip(play, contests.running(play, contest), play.scene.seat(seat))


@gm_action()
def move_up(request: HttpRequest, play: Play, contest: int, seat: str, place: int) -> None:
    contests.move_up(play, contests.running(play, contest), play.scene.seat(seat), place)


@gm_action()
def end(request: HttpRequest, play: Play, contest: int) -> None:
    won = request.POST.get("outcome") == "won"
    contests.end_early(play, contests.running(play, contest), won)


@gm_action()
def put_away(request: HttpRequest, play: Play) -> None:
    still(any(contest.is_over for contest in play.scene.contests))
    contests.put_away_ended(play)
    play.record("put-away", undo=Undo.ALONG)
