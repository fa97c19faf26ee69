"""An obstacle's routes. What the party decides together, any hero or the GM may tap."""

from django.http import HttpRequest

from contests.actions.encounters import obstacles
from contests.actions.encounters.obstacles import named
from contests.forms.encounters import taps
from contests.models import Seat
from contests.play import Play, still
from contests.views.acting import gm_action, seat_action


def _choose(request: HttpRequest, play: Play, *_seat: Seat, encounter: int) -> None:
    approach = taps.ApproachForm(request.POST).answers()["approach"]
    obstacles.choose(play, named(play, encounter), approach)


def _take_loss(request: HttpRequest, play: Play, *_seat: Seat, encounter: int) -> None:
    obstacles.take_loss(play, named(play, encounter), request.POST.get("shares", ""))


choose, gm_choose = seat_action()(_choose), gm_action()(_choose)
take_loss, gm_take_loss = seat_action()(_take_loss), gm_action()(_take_loss)


@seat_action()
def lead(request: HttpRequest, play: Play, seat: Seat, encounter: int) -> None:
    skill = taps.LeadForm(request.POST).answers()["skill"]
    obstacles.lead(play, named(play, encounter), seat, skill)


@seat_action()
def help_out(request: HttpRequest, play: Play, seat: Seat, encounter: int) -> None:
    obstacles.help_out(play, named(play, encounter), seat)


@seat_action()
def step_back(request: HttpRequest, play: Play, seat: Seat, encounter: int) -> None:
    obstacles.step_back(play, named(play, encounter), seat)


@seat_action()
def offer(request: HttpRequest, play: Play, seat: Seat, encounter: int) -> None:
    asked = taps.OfferForm(request.POST).answers()
    obstacles.offer(play, named(play, encounter), seat, asked["what"], asked["way"], asked["face"])


@seat_action()
def withdraw(request: HttpRequest, play: Play, seat: Seat, encounter: int) -> None:
    obstacles.withdraw(play, named(play, encounter), seat)


@seat_action()
def share(request: HttpRequest, play: Play, seat: Seat, encounter: int) -> None:
    wanted = taps.ShareForm(request.POST).answers()["share"]
    obstacles.shift_share(play, named(play, encounter), seat, wanted)


@gm_action()
def set_base(request: HttpRequest, play: Play, encounter: int) -> None:
    obstacles.set_base(play, named(play, encounter), taps.BaseForm(request.POST).answers()["base"])


@gm_action()
def grant_idea(request: HttpRequest, play: Play, encounter: int) -> None:
    asked = taps.WayForm(request.POST).answers()
    obstacles.grant_idea(play, named(play, encounter), asked["way"], asked["face"])


@gm_action()
def end_with_spell(request: HttpRequest, play: Play, encounter: int, seat: str) -> None:
    caster, what = play.scene.seat(seat), taps.ResourceForm(request.POST).answers()["what"]
    still(caster.is_seated)
    obstacles.end_with_spell(play, named(play, encounter), caster, what)


@gm_action()
def to_fight(request: HttpRequest, play: Play, encounter: int) -> None:
    obstacles.to_fight(play, named(play, encounter))
