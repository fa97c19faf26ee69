"""Who is here today, and how an evening begins. Like joining, Undo leaves attendance alone."""

from collections.abc import Collection

from django.utils.translation import gettext_lazy as _

from contests.engine.events import plain_entry
from contests.engine.play import Play, require_current
from contests.lobby.actions import resume_play
from contests.models import Interlude, Seat
from contests.rolls.actions import end_interlude, free_seat
from contests.stage.actions import begin_interlude, celebrate

ABSENT = plain_entry("absent", _("%(hero)s is not playing today"))
ARRIVED = plain_entry("arrived", _("%(hero)s is here!"))
EVENING_BEGAN = plain_entry("evening-began", _("A new evening begins."))


def mark_absent(play: Play, seat: Seat) -> None:
    """Dice that have landed count, and a call that is unanswered is dropped."""
    require_current(seat.is_here)
    free_seat(play, seat)
    play.store(seat, absent=True)
    resume_play(play)
    play.announce("absent", ABSENT, seat=seat)


def arrive(play: Play, seat: Seat) -> None:
    require_current(seat.is_seated and seat.absent)
    play.store(seat, absent=False)
    play.announce("arrive", ARRIVED, seat=seat)
    with play.following_on():
        play.game.welcome(play, seat)
    resume_play(play)


def begin_evening(play: Play, here: Collection[Seat]) -> None:
    """Those who are here come first, so that a fight is never left with no heroes in between."""
    for seat in play.tabletop.seated:
        if seat.absent and seat in here:
            arrive(play, seat)
    for seat in play.tabletop.here:
        if seat not in here:
            mark_absent(play, seat)
    begin_interlude(play, Interlude.LAST_TIME)
    play.record("evening-began", EVENING_BEGAN)


def end_evening(play: Play) -> None:
    require_current(play.table.interlude != Interlude.CELEBRATION)
    celebrate(play)


def play_on(play: Play) -> None:
    require_current(play.table.interlude)
    end_interlude(play)
    play.record("play-on")
