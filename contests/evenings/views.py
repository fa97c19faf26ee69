"""The taps that begin and end an evening, and bring a late child in."""

from characters.site.http import Request
from contests.engine.play import Play
from contests.engine.write import gm_action, seat_action
from contests.evenings import actions
from contests.models import Seat


@seat_action(while_paused=True)
def arrive(request: Request, play: Play, seat: Seat) -> None:
    actions.arrive(play, seat)


@gm_action(while_paused=True)
def mark_absent(request: Request, play: Play, seat: str) -> None:
    actions.mark_absent(play, play.tabletop.seat(seat))


@gm_action(while_paused=True)
def end_evening(request: Request, play: Play) -> None:
    actions.end_evening(play)


@gm_action(while_paused=True)
def play_on(request: Request, play: Play) -> None:
    actions.play_on(play)
