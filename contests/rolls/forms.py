"""The faces of real dice, tapped in."""

from django import forms
from django.utils.translation import gettext as _

from characters.rules import dice
from characters.site.widgets import Chips
from contests.engine.replies import SeatForm
from contests.engine.tabletop import Tabletop
from contests.engine.visibility import ONLOOKER
from contests.live.regions import Viewpoint
from contests.models import RollState, Seat
from contests.rolls.actions import roll_awaiting


class Faces(Chips):
    template_name = "forms/widgets/faces.html"


class RealDiceForm(SeatForm):
    """A field for each die of the roll that the route names."""

    def prepare(self, tabletop: Tabletop, seat: Seat) -> None:
        self.roll = roll_awaiting(seat, self.route["roll"], RollState.CALLED)
        shown = tabletop.game.roll_details(Viewpoint(tabletop, ONLOOKER, seat), self.roll)
        self.ask_for(shown["count"], shown.get("bonus", 0))

    def ask_for(self, count: int, bonus: int) -> None:
        """`bonus` is how many of the dice, counting from the last, are bonus dice."""
        for place in range(1, count + 1):
            label = _("Bonus die %d") if place > count - bonus else _("Die %d")
            self.fields[f"die_{place}"] = forms.TypedChoiceField(
                label=label % place,
                choices=[(face, face) for face in range(1, dice.SIDES + 1)],
                coerce=int,
                widget=Faces,
            )

    def faces(self) -> list[int]:
        return [self.cleaned_data[name] for name in self.fields]
