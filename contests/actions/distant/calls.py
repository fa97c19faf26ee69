"""What the GM starts: a call for one hero or many, and gifts."""

from django.utils.translation import gettext as _

from characters.models import plain
from characters.rules.distant.hero import Hero
from characters.rules.refusal import require
from contests.actions import calling, rolls
from contests.actions.distant import contests
from contests.models import Seat
from contests.play import Play
from contests.scene import open_roll
from contests.terms.distant import Terms


def call(play: Play, seats: list[Seat], terms: Terms, title: str, *, extended: bool) -> None:
    for seat in seats:
        _free(play, seat, extended)
    contests.put_away_ended(play)
    if extended:
        contests.begin(play, seats, terms, title)
        return
    for seat in seats:
        calling.call(play, seat, plain(terms), title)
    play.record("call")


def _free(play: Play, seat: Seat, extended: bool) -> None:
    """A hero who is waiting for their turn in a contest may still make a simple roll."""
    contest, roll = play.scene.contest_of(seat), open_roll(seat)
    require(
        not (contest and (extended or contest.order[0] == seat.pk or (roll and roll.contest_id))),
        _("%s is in a contest. Finish or end that first.") % seat.name,
    )
    rolls.clear(play, seat)
    if seat.idea:
        play.store(seat, idea=None)


def grant(play: Play, seat: Seat, sheet: Hero) -> None:
    """`sheet` is the hero with one more grant."""
    given, place = sheet.grants[-1], len(sheet.grants) - 1
    if given.talent:
        story, part = _("learned a Talent:"), "talent"
    elif given.item:
        story, part = _("was given a Named Item:"), "item"
    else:
        story, part = _("woke an Inheritance:"), "inheritance"
    play.set_sheet(seat, sheet)
    play.record("grant", story, seat=seat, words_at=["grants", place, part, "name"])
