"""The storybook shows a table on one device, a page at a time. This finds whose page it is."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext as _

from characters.models import Holding
from characters.site.sentences import named, sentence
from contests.engine.play import Play
from contests.engine.tabletop import Tabletop, open_roll
from contests.models import RollState, Seat


class Cue(NamedTuple):
    """A plain button, for something that a GM at the desk would tap."""

    # A tap names this, so that a second one does nothing.
    key: str
    label: str | Promise
    act: Callable[[Play], None]
    icon: str = "play-button"
    # What the page says in place of the scene's own words.
    words: str = ""
    # The hero whom it is for, if it is for just one.
    seat: Seat | None = None


def telling_cue(pk: int, teller: Seat, won: bool, act: Callable[[Play], None]) -> Cue:
    """The rules give this ending to a player to tell."""
    words = (
        _("You did it! %(hero)s, you tell this bit. How did it go so well? Say it out loud.")
        if won
        else _(
            "Oops! %(hero)s, you tell this bit. What went wrong? Make it silly! Say it out loud."
        )
    )
    return Cue(
        f"told-{pk}", _("I told it!"), act, "conversation", sentence(words, hero=named(teller.name))
    )


def seats_on(tabletop: Tabletop, device: str) -> list[Seat]:
    """The heroes who are here, and who are held by this device or by none."""
    held = Holding.objects.filter(hero__seats__table=tabletop.table).values_list("hero", "device")
    elsewhere = {hero for hero, _ in held} - {hero for hero, holder in held if holder == device}
    return [seat for seat in tabletop.here if seat.owner_id not in elsewhere]


def whose_turn(tabletop: Tabletop, seats: Sequence[Seat]) -> Seat | None:
    """Dice that have landed come first, then a choice, and then whoever was called first."""
    rolls = sorted(filter(None, map(open_roll, seats)), key=lambda roll: roll.pk)
    landed = [roll for roll in rolls if roll.state != RollState.CALLED]
    if not landed and (chooser := tabletop.game.storybook.whose_choice(tabletop, seats)):
        return chooser
    return tabletop.seats[(landed or rolls)[0].seat_id] if rolls else None
