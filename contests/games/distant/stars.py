"""The GM gives stars. A child spends them on the sheet."""

from typing import Any

from django import forms
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _

from characters.rules.distant import changes, growing
from characters.rules.refusal import require
from characters.sheets.values import SheetOutcome
from characters.site.picture_cards import Card
from characters.site.widgets import Chips
from contests.adventures.records import covers_at
from contests.dialogs.forms import Dialog
from contests.engine.events import LogEntry, Wording
from contests.engine.play import Play
from contests.engine.tabletop import open_roll
from contests.engine.visibility import Reader
from contests.models import RollState, Seat, Undo
from contests.seats import presents


class StarGiven(LogEntry, tag="star-given"):
    # How many heroes got one with the same tap.
    heroes: int

    def wording(self, reader: Reader) -> Wording:
        return Wording(reader.say(_("%(hero)s earned a star!")), is_reward=True)

    def step(self, reader: Reader) -> SafeString:
        step = _("%(hero)s’s star") if self.heroes == 1 else _("the stars for %(count)d heroes")
        return reader.say(step, count=self.heroes)


def give_stars(play: Play, seats: list[Seat], occasion: str) -> None:
    """A hero whom this adventure has paid before is passed over."""
    earning = [seat for seat in seats if not growing.was_paid_for(seat.hero.distant, occasion)]
    require(
        earning, str(_("They have had their star for this adventure. Give one for the evening."))
    )
    for seat in earning:
        presents.give(play, seat, changes.grant_star(seat.hero.distant, occasion))
        undo = Undo.ALONG if play.has_step else Undo.STEP
        play.record("grant", StarGiven(len(earning)), seat=seat, undo=undo)


def check_spending(play: Play, seat: Seat, outcome: SheetOutcome) -> None:
    """A new die must not change what dice that have landed were thrown against."""
    roll = open_roll(seat)
    has_landed = roll and roll.state != RollState.CALLED
    wait = str(_("Finish your roll first. Then spend your star."))
    require(not (has_landed and outcome.fact.action == "star-die"), wait)


class StarForm(Dialog):
    heading = _("Give a star")
    send = _("Give")
    template = "contests/games/distant/gifts/star.html"
    while_paused = True

    def prepare(self) -> None:
        self.ask_who()
        # The GM may have loaded the sequel before thinking of stars.
        adventure, *earlier = covers_at(self.tabletop.table, 2)
        titles = {each.key: each.title for each in (*earlier, adventure)}
        self.fields["occasion"] = forms.ChoiceField(
            label=_("What it is for"),
            choices=[
                (growing.EVENING, Card(str(_("An evening of play")), "night-sleep")),
                *((key, Card(title, "treasure-map")) for key, title in titles.items()),
            ],
            initial=adventure.key if "adventure" in self.query else growing.EVENING,
            widget=Chips,
        )
        here = self.tabletop.here
        self.paid = [s for s in here if growing.was_paid_for(s.hero.distant, adventure.key)]

    def perform(self, play: Play, answers: dict[str, Any]) -> None:
        give_stars(play, answers["seats"], answers["occasion"])
