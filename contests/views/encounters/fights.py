"""A fight's routes, and the two that end either kind of encounter."""

from django.http import HttpRequest

from contests.actions import rolls
from contests.actions.encounters import deeds, fights, flow, keeping, obstacles
from contests.forms.encounters.taps import AimForm
from contests.models import RollState, Seat
from contests.play import Play
from contests.views.acting import gm_action, seat_action


@seat_action()
def act(request: HttpRequest, play: Play, seat: Seat, encounter: int, round_seen: int) -> None:
    deeds.act(play, fights.named(play, encounter, round_seen), seat, request.POST.get("deed", ""))


@seat_action()
def think_again(request: HttpRequest, play: Play, seat: Seat, roll: int) -> None:
    deeds.think_again(play, seat, rolls.answering(seat, roll, RollState.CALLED))


@gm_action()
def aim(request: HttpRequest, play: Play, encounter: int, round_seen: int) -> None:
    fight = fights.named(play, encounter, round_seen)
    fights.aim(play, fight, AimForm(fight, request.POST).targets())


@gm_action()
def end_turn(request: HttpRequest, play: Play, encounter: int, round_seen: int) -> None:
    fights.end_heroes_turn(play, fights.named(play, encounter, round_seen))


@gm_action()
def dismiss(request: HttpRequest, play: Play, encounter: int, foe: int) -> None:
    fights.dismiss(play, fights.named(play, encounter), foe)


@gm_action()
def call_off(request: HttpRequest, play: Play, encounter: int) -> None:
    if obstacle := keeping.named(play, encounter).obstacle:
        obstacles.call_off(play, obstacle)
    else:
        fights.call_off(play, fights.named(play, encounter))


@gm_action()
def put_away(request: HttpRequest, play: Play, encounter: int) -> None:
    keeping.named(play, encounter)
    flow.put_away(play)
