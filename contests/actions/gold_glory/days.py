"""What the GM does to the heroes' day: harm, healing, and a new morning."""

from django.utils.translation import gettext as _

from characters.rules.gold_glory import day
from characters.rules.gold_glory.hero import Hero
from characters.rules.refusal import require
from contests.actions.encounters import flow
from contests.models import Seat, Undo
from contests.play import Play
from contests.terms.encounters import state_of


def new_day(play: Play) -> None:
    """The clock starts again, and any foes who were dealt with are put away."""
    require(not state_of(play.scene).is_open, _("Deal with the foes first. Then start a new day."))
    flow.put_away_ended(play)
    for seat in play.scene.seated:
        play.set_sheet(seat, day.new_day(seat.hero.gold))
    play.change(play.table, feasting=False, clock={})
    play.record("new-day", _("A new day begins. Every hero is fresh and ready."))


def harm(play: Play, seats: list[Seat], amount: int) -> None:
    after = {seat: day.harm(seat.hero.gold, amount) for seat in seats}
    _apply(play, after, "harm", _("They are taken out already. Nothing more can hurt them."))


def heal(play: Play, seats: list[Seat], amount: int) -> None:
    after = {seat: day.heal(seat.hero.gold, amount) for seat in seats}
    _apply(play, after, "heal", _("Their Endurance is full already."))


def _apply(play: Play, after: dict[Seat, Hero], kind: str, if_unchanged: str) -> None:
    """Each hero has a line in the log, and one Undo takes them all back."""
    changed = {seat: sheet for seat, sheet in after.items() if sheet != seat.hero.gold}
    require(changed, if_unchanged)
    stories = {seat: _story(seat.hero.gold, sheet) for seat, sheet in changed.items()}
    for seat, sheet in changed.items():
        play.set_sheet(seat, sheet)
    for place, (seat, story) in enumerate(stories.items()):
        play.record(kind, story, seat=seat, undo=Undo.ALONG if place else Undo.STEP)
    flow.carry_on(play)
    play.record("part", undo=Undo.ALONG)
    flow.tell_ending(play)


def _story(before: Hero, after: Hero) -> str:
    if after.taken_out:
        return _("was taken out")
    change = after.endurance - before.endurance
    return _("lost %d Endurance") % -change if change < 0 else _("got %d Endurance back") % change
