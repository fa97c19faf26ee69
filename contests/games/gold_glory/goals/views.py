"""The goal board and the Feast. The GM's longer questions are dialogs."""

from characters.games.gold_glory.forms.goals import Feast
from characters.models import Game
from characters.site.http import Request
from contests.engine.access import require_game
from contests.engine.play import Play
from contests.engine.replies import seat_dialog
from contests.engine.write import gm_action, seat_action
from contests.games.gold_glory.goals import actions
from contests.games.gold_glory.goals.forms import PARTY, ProposalForm
from contests.models import Seat


@seat_dialog("contests/games/gold_glory/goals/propose.html", ProposalForm)
def propose(play: Play, seat: Seat, form: ProposalForm) -> None:
    title = form.cleaned_data["pick"] or form.cleaned_data["typed"]
    actions.propose(play, seat, title, for_party=form.cleaned_data["whose"] == PARTY)


@seat_action(while_paused=True)
def withdraw(request: Request, play: Play, seat: Seat, goal: int) -> None:
    actions.withdraw(play, seat, actions.goal_named(play.table, goal))


def _take_up(request: Request, play: Play, seat: Seat | None = None, *, goal: int) -> None:
    actions.take_up(play, actions.goal_named(play.table, goal), seat)


def _give_up(request: Request, play: Play, seat: Seat | None = None, *, goal: int) -> None:
    actions.give_up(play, actions.goal_named(play.table, goal), seat)


take_up, gm_take_up = seat_action()(_take_up), gm_action()(_take_up)
give_up, gm_give_up = seat_action()(_give_up), gm_action()(_give_up)


@seat_action()
def feast(request: Request, play: Play, seat: Seat) -> None:
    require_game(play.table, Game.GOLD)
    glory = Feast(seat.hero, play.circumstances, request.POST).answers()["glory"]
    actions.feast(play, seat, glory)


@gm_action()
def drop(request: Request, play: Play, goal: int) -> None:
    actions.drop(play, actions.goal_named(play.table, goal))


@gm_action()
def call_feast(request: Request, play: Play) -> None:
    require_game(play.table, Game.GOLD)
    actions.call_feast(play)


@gm_action()
def end_feast(request: Request, play: Play) -> None:
    actions.end_feast(play)
