"""The GM calls a roll from one hero or many."""

from characters.models import plain
from characters.rules.gold_glory import pools
from contests.actions import calling, rolls
from contests.models import Seat
from contests.play import Play
from contests.terms.gold_glory import Terms


def call(play: Play, seats: list[Seat], terms: Terms, title: str) -> None:
    """The bonuses that are sure to fit come ticked."""
    for seat in seats:
        rolls.clear(play, seat)
        if seat.idea:
            play.store(seat, idea=None)
        sure = list(pools.sure_keys(seat.hero.gold, terms.task))
        calling.call(play, seat, plain(terms), title, picks={"helps": sure})
    play.record("call")
