from django import forms
from django.utils.translation import gettext_lazy as _

from characters.forms.widgets import Chips
from contests.forms.dialog import ReadyMadeForm
from contests.forms.distant import call, gifts
from contests.forms.game import GameForms
from contests.forms.table import OptionsForm
from contests.rules.distant.extended import LOSING_LINES


class DistantOptions(OptionsForm):
    complications = forms.BooleanField(label=_("Players may take Complications"), required=False)
    losing_line = forms.TypedChoiceField(
        label=_("An extended contest is lost above"),
        help_text=_("This applies to contests that begin from now on."),
        choices=[(line, str(line)) for line in LOSING_LINES],
        coerce=int,
        widget=Chips,
    )


FORMS = GameForms(
    dialogs={
        "ready-made": ReadyMadeForm,
        "call": call.CallForm,
        "correct": call.CorrectForm,
        "talent": gifts.TalentForm,
        "item": gifts.ItemForm,
        "wake": gifts.WakeForm,
    },
    options=DistantOptions,
    things_to_try=call.TRAITS,
)
