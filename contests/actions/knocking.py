"""A child with no hero on this device asks at the door, and the GM hands one over."""

from django.utils.translation import gettext as _

from characters import chance
from characters.actions import keeping
from characters.rules.refusal import require
from contests import limits, topics
from contests.actions import seating
from contests.display.signs import SIGNS
from contests.models import Knock, Seat, Undo
from contests.play import Play, still


def knock(play: Play, device: str) -> Knock:
    """A locked table still takes knocks: a child whose device forgot them is no newcomer."""
    seating.require_fresh_invite(play.table)
    waiting = list(play.table.knocks.filter(answered=False))
    if own := next((each for each in waiting if each.device == device), None):
        return own
    require(len(waiting) < limits.WAITING, _("The waiting room is full. Try soon."))
    play.table.knocks.filter(device=device).delete()
    sign = chance.source.choice(sorted(SIGNS.keys() - {each.sign for each in waiting}))
    asked = Knock.objects.create(table=play.table, device=device, sign=sign)
    _tell_the_door(play)
    return asked


def unanswered(play: Play, key: str) -> Knock:
    asked = play.table.knocks.filter(key=key, answered=False).first()
    still(asked)
    assert asked
    return asked


def hand_over(play: Play, asked: Knock, seat: Seat | None) -> None:
    """With no seat, the child gets a ready-made hero."""
    seat = seat or seating.seat_ready_made(play)
    require(seat.is_seated, _("That hero is not at the table."))
    keeping.hold(seat.hero, asked.device)
    play.store(asked, answered=True, seat=seat)
    _tell_the_door(play)


def turn_away(play: Play, asked: Knock) -> None:
    play.store(asked, answered=True)
    _tell_the_door(play)


def _tell_the_door(play: Play) -> None:
    play.touch(topics.DOOR, topics.ACCESS)
    play.record("knock", undo=Undo.NEVER)
