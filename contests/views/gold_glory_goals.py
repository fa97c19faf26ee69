"""The goal board and the Feast. The GM's longer questions are dialogs."""

from django.http import HttpRequest, HttpResponse

from characters.forms.gold_glory.goals import Feast
from contests.actions.gold_glory import awards, goals
from contests.forms.gold_glory.goals import PARTY, ProposalForm
from contests.models import Seat
from contests.play import Play
from contests.views import dialogs
from contests.views.acting import gm_action, seat_action, to_the_table
from contests.views.gold_glory import require_gold
from contests.views.seats import seated


def propose(request: HttpRequest, key: str) -> HttpResponse:
    seat, _role = seated(request, key)
    require_gold(seat.table)
    form = ProposalForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        answers = form.cleaned_data
        title = answers["pick"] or answers["typed"]
        return _propose(request, key, title=title, for_party=answers["whose"] == PARTY)
    return dialogs.show(request, "contests/gold_glory/propose.html", {"form": form, "seat": seat})


@seat_action()
def _propose(
    request: HttpRequest, play: Play, seat: Seat, title: str, for_party: bool
) -> HttpResponse | None:
    goals.propose(play, seat, title, for_party=for_party)
    return to_the_table(request, seat)


@seat_action(is_play=False)
def withdraw(request: HttpRequest, play: Play, seat: Seat, goal: int) -> None:
    goals.withdraw(play, seat, goals.named(play.table, goal))


@seat_action()
def take_up(request: HttpRequest, play: Play, seat: Seat, goal: int) -> None:
    goals.take_up(play, goals.named(play.table, goal), seat)


@seat_action()
def give_up(request: HttpRequest, play: Play, seat: Seat, goal: int) -> None:
    goals.give_up(play, goals.named(play.table, goal), seat)


@seat_action()
def feast(request: HttpRequest, play: Play, seat: Seat) -> None:
    require_gold(play.table)
    glory = Feast(seat.hero, play.scene.setting(play.by_gm), request.POST).answers()["glory"]
    awards.feast(play, seat, glory)


@gm_action()
def take_up_for_them(request: HttpRequest, play: Play, goal: int) -> None:
    goals.take_up(play, goals.named(play.table, goal))


@gm_action()
def give_up_for_them(request: HttpRequest, play: Play, goal: int) -> None:
    goals.give_up(play, goals.named(play.table, goal))


@gm_action()
def drop(request: HttpRequest, play: Play, goal: int) -> None:
    goals.drop(play, goals.named(play.table, goal))


@gm_action()
def call_feast(request: HttpRequest, play: Play) -> None:
    require_gold(play.table)
    awards.call_feast(play)


@gm_action()
def end_feast(request: HttpRequest, play: Play) -> None:
    awards.end_feast(play)
