from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from characters.models import Holding
from characters.site.widgets import ManyChips
from contests.dialogs.forms import Dialog, seat_card
from contests.engine.play import Play
from contests.evenings import actions
from contests.live import presence


class BeginForm(Dialog):
    heading = _("Who is here today?")
    send = _("Begin the evening")
    while_paused = True

    def prepare(self) -> None:
        """It starts from who is connected. A hero whom the GM plays stays as they were."""
        table, seated = self.tabletop.table, self.tabletop.seated
        connected = presence.connected(table.pk)
        held = set(Holding.objects.filter(hero__seats__table=table).values_list("hero", flat=True))
        self.fields["seats"] = forms.TypedMultipleChoiceField(
            label=_("Here today"),
            help_text=_("The others are left out of play until they come. That takes one tap."),
            choices=[(seat.key, seat_card(seat)) for seat in seated],
            coerce=self.tabletop.seat,
            initial=[
                seat.key
                for seat in seated
                if str(seat.pk) in connected or (seat.is_here and seat.owner_id not in held)
            ],
            widget=ManyChips,
        )

    def perform(self, play: Play, answers: dict[str, Any]) -> None:
        actions.begin_evening(play, answers["seats"])
