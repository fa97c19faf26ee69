"""A gift with a picture waits on the child's screen, wrapped, until they have opened it.

The gift is on the sheet from the start, so Undo takes the present away with it.
"""

from itertools import takewhile

from characters.models import Sheet
from characters.sheets.values import GiftNews
from characters.site.games import game_of
from contests.engine import topics
from contests.engine.play import Play
from contests.engine.visibility import Role
from contests.live.regions import Context, Viewpoint
from contests.models import Seat, Undo


def give(play: Play, seat: Seat, sheet: Sheet) -> None:
    """`sheet` is the hero with one more gift. It records no event."""
    play.set_sheet(seat, sheet)
    gift = next(game_of(seat.hero).gifts(sheet))
    if gift.pictures:
        play.store(seat, first_wrapped=min(gift.number, seat.first_wrapped or gift.number))


def wrapped_for(seat: Seat) -> list[GiftNews]:
    """The latest first."""
    if (first := seat.first_wrapped) is None:
        return []
    gifts = game_of(seat.hero).gifts(seat.hero.sheet)
    return [gift for gift in takewhile(lambda each: each.number >= first, gifts) if gift.pictures]


def put_away(play: Play, seat: Seat, number: int) -> None:
    """The child has seen the present with this number."""
    wrapped = [gift.number for gift in wrapped_for(seat)]
    if number in wrapped:
        play.store(seat, first_wrapped=min((n for n in wrapped if n > number), default=None))
        play.touch(topics.sheet(seat.pk))
        play.record("heard", undo=Undo.NEVER)


def shown(view: Viewpoint) -> Context:
    seat = view.seat
    wrapped = wrapped_for(seat) if view.viewer.role == Role.PLAYER and seat.is_seated else []
    if not wrapped:
        return {}
    gift = wrapped[-1]
    packed = {each.picture for each in game_of(seat.hero).backpack(seat.hero.sheet)}
    return {"gift": gift, "can_hold": gift.pictures[0] in packed}
