"""With no GM, what fits a roll comes ticked, and what does not is struck from the start."""

from characters.models import plain
from contests.adventures.records import playing_at, row_in_view, scene_of
from contests.engine.play import Play
from contests.engine.tabletop import open_roll
from contests.models import Roll, RollState, Seat, Undo
from contests.rolls.records import picks_of
from contests.rules.adventures.claims import Ruling


def rule_on_new_rolls(play: Play) -> None:
    new, playing = play.created(Roll), playing_at(play.table)
    if not (new and playing and (row := row_in_view(play.table))):
        return
    fits, rules = scene_of(row).step.fits, play.game.storybook
    for seat in play.tabletop.here:
        if (roll := open_roll(seat)) and roll.pk in new and roll.state == RollState.CALLED:
            rulings = {claim.key: claim.ruling(fits) for claim in rules.claims(seat, roll)}
            claimed = _claimed_since(seat, playing.since)
            fitting = [key for key, ruling in rulings.items() if ruling is Ruling.FITS]
            once = [key for key, ruling in rulings.items() if ruling is Ruling.ONCE_A_SCENE]
            struck = rulings.keys() - fitting - (set(once) - claimed)
            play.store(roll, struck=sorted(struck))
            play.store(roll, picks=plain(rules.picks_with(seat, roll, fitting)))
    play.record("part", undo=Undo.NEVER)


def _claimed_since(seat: Seat, event: int) -> set[str]:
    """The keys of the bonuses that the hero has thrown dice with."""
    throws = seat.events.filter(kind="throw", number__gt=event).count()
    rolls = seat.rolls.filter(state=RollState.SETTLED).order_by("-pk")[:throws]
    return {key for roll in rolls for key in picks_of(roll).helps}
