"""Rolling again with a move, which only Gold & Glory has."""

from django.http import Http404, HttpRequest, HttpResponse

from characters.models import Game
from contests.actions import rolls
from contests.actions.gold_glory import rolls as gold_rolls
from contests.forms.seat import RealDiceForm
from contests.models import Roll, RollState, Seat, Table
from contests.play import Play, still
from contests.terms.gold_glory import landed
from contests.views import dialogs
from contests.views.acting import seat_action, to_the_table
from contests.views.seats import seated


def require_gold(table: Table) -> None:
    if table.game != Game.GOLD:
        raise Http404


def _revealed(table: Table, seat: Seat, roll: int) -> Roll:
    require_gold(table)
    revealed = rolls.answering(seat, roll, RollState.REVEALED)
    still(not revealed.result["rerolled"])
    return revealed


@seat_action()
def reroll(request: HttpRequest, play: Play, seat: Seat, roll: int) -> None:
    gold_rolls.reroll(play, seat, _revealed(play.table, seat, roll))


def reroll_real_dice(request: HttpRequest, key: str, roll: int) -> HttpResponse:
    if request.method == "POST":
        return _enter_real_dice(request, key, roll=roll)
    seat, _role = seated(request, key)
    return _ask_faces(request, seat, _faces_form(request, _revealed(seat.table, seat, roll)))


def _faces_form(request: HttpRequest, roll: Roll) -> RealDiceForm:
    missed = [die for die in landed(roll).dice if not die.hit]
    data = request.POST if request.method == "POST" else None
    return RealDiceForm(len(missed), sum(die.bonus for die in missed), data)


def _ask_faces(request: HttpRequest, seat: Seat, form: RealDiceForm) -> HttpResponse:
    return dialogs.show(request, "contests/real_dice.html", {"form": form, "seat": seat})


@seat_action()
def _enter_real_dice(
    request: HttpRequest, play: Play, seat: Seat, roll: int
) -> HttpResponse | None:
    revealed = _revealed(play.table, seat, roll)
    form = _faces_form(request, revealed)
    if not form.is_valid():
        return _ask_faces(request, seat, form)
    gold_rolls.reroll(play, seat, revealed, form.faces())
    return to_the_table(request, seat)
