"""Changing the picture, and the celebration that ends an evening."""

from django.utils.translation import gettext_lazy as _

from characters.models import plain
from contests.engine import topics
from contests.engine.events import plain_entry
from contests.engine.play import Play
from contests.engine.tabletop import open_roll
from contests.models import Interlude
from contests.rolls.actions import clear_dice, end_interlude, keep_landed
from contests.rules.pictures import Picture
from contests.stage.records import Page, PageKind

EVENING_ENDED = plain_entry("evening-ended", _("The evening ends. Well played, everyone!"))


def show_picture(play: Play, picture: Picture, kind: str = "picture") -> None:
    """The story has moved somewhere new, so the results of the last place go."""
    clear_finished(play)
    end_interlude(play)
    play.change(play.table, picture=plain(picture))
    play.touch("picture")
    play.record(kind, Page(PageKind.PICTURE, picture, heroes_here(play)))


def heroes_here(play: Play) -> tuple[int, ...]:
    return tuple(seat.pk for seat in play.tabletop.here)


def clear_finished(play: Play) -> None:
    """Takes finished rolls, contests and foes off the screens. What is still open stays."""
    seated = play.tabletop.seated
    play.game.clear_ended(play)
    if not any(roll.pk == play.table.stage for roll in filter(None, map(open_roll, seated))):
        clear_dice(play)
    for seat in seated:
        if not open_roll(seat):
            play.change(seat, past_roll=seat.roll_id)


def begin_interlude(play: Play, interlude: Interlude) -> None:
    """It records no event."""
    clear_finished(play)
    play.change(play.table, interlude=interlude.value)
    play.touch(topics.EVERYTHING)


def celebrate(play: Play) -> None:
    """A contest or a fight that has not ended waits for the next evening."""
    keep_landed(play)
    play.game.end_evening(play)
    begin_interlude(play, Interlude.CELEBRATION)
    play.record("evening-ended", EVENING_ENDED)
