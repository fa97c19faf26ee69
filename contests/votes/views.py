"""Every tap names its vote, so a late one cannot answer the next."""

from django.utils.translation import gettext as _

from characters.rules.refusal import Refused
from characters.site.http import Request
from contests.engine.play import Play
from contests.engine.write import gm_action, seat_action
from contests.models import Seat
from contests.votes import actions
from contests.votes.records import Vote


def _tapped(request: Request, vote: Vote) -> int:
    places = {str(place): place for place in range(len(vote.cards))}
    if (place := places.get(request.POST.get("card", ""))) is None:
        raise Refused(_("That is not one of the cards. Please pick again."))
    return place


@seat_action()
def vote_for(request: Request, play: Play, seat: Seat, number: int) -> None:
    vote = actions.current_vote(play, number)
    actions.cast_ballot(play, seat, vote.key, str(_tapped(request, vote)))


@gm_action()
def settle(request: Request, play: Play, number: int) -> None:
    vote = actions.current_vote(play, number)
    actions.settle(play, vote, vote.cards[_tapped(request, vote)])


@gm_action()
def call_off(request: Request, play: Play, number: int) -> None:
    actions.current_vote(play, number)
    actions.call_off(play)
