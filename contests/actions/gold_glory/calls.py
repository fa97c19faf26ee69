"""The GM calls a roll from one hero or many."""

from django.utils.translation import gettext as _

from characters.models import plain
from characters.rules.gold_glory import pools
from characters.rules.refusal import require
from contests.actions import calling, rolls
from contests.models import Seat
from contests.play import Play
from contests.scene import open_roll
from contests.terms.encounters import part_of
from contests.terms.gold_glory import Terms


def call(play: Play, seats: list[Seat], terms: Terms, title: str) -> None:
    """The bonuses that are sure to fit come ticked."""
    for seat in seats:
        busy = _("%s is in the middle of another roll. Finish or cancel that first.") % seat.name
        require(not part_of(open_roll(seat)), busy)
        rolls.clear(play, seat)
        if seat.idea:
            play.store(seat, idea=None)
        sure = list(pools.sure_keys(seat.hero.gold, terms.task))
        calling.call(play, seat, plain(terms), title, picks={"helps": sure})
    play.record("call")
