"""The GM decides who comes in, and which words and changes the others see."""

from django.http import HttpRequest

from contests.actions import knocking, seating, sheets, words
from contests.play import Play
from contests.views.acting import gm_action

looking_after = gm_action(is_play=False)


def _agrees(request: HttpRequest) -> bool:
    return request.POST.get("answer") == "yes"


@looking_after
def let_in(request: HttpRequest, play: Play, seat: str) -> None:
    seating.let_in(play, play.scene.seat(seat), request.POST.get("seen"))


@looking_after
def turn_away(request: HttpRequest, play: Play, seat: str) -> None:
    seating.turn_away(play, play.scene.seat(seat))


@looking_after
def remove(request: HttpRequest, play: Play, seat: str) -> None:
    seating.remove(play, play.scene.seat(seat))


@looking_after
def let_back(request: HttpRequest, play: Play, seat: str) -> None:
    seating.let_back(play, play.scene.seat(seat))


@looking_after
def judge_words(request: HttpRequest, play: Play, seat: str) -> None:
    words.judge(play, play.scene.seat(seat), request.POST.get("words", ""), _agrees(request))


@looking_after
def judge_name(request: HttpRequest, play: Play, seat: str) -> None:
    words.judge_name(play, play.scene.seat(seat), request.POST.get("name", ""), _agrees(request))


@looking_after
def judge_change(request: HttpRequest, play: Play, seat: str) -> None:
    stamp = request.POST.get("stamp", "")
    sheets.judge_proposal(play, play.scene.seat(seat), stamp, _agrees(request))


@looking_after
def answer_knock(request: HttpRequest, play: Play, knock: str) -> None:
    asked, answer = knocking.unanswered(play, knock), request.POST.get("seat", "")
    if not answer:
        knocking.turn_away(play, asked)
    else:
        knocking.hand_over(play, asked, None if answer == "new" else play.scene.seat(answer))
