from django import forms
from django.utils.translation import gettext_lazy as _

from characters.site.forms import Form
from contests.adventures.records import Outcome


class OnceForm(Form):
    """Reads only the token that makes a form good for one send."""

    once = forms.CharField(required=False, max_length=12)


class OutcomeForm(Form):
    outcome = forms.TypedChoiceField(
        label=_("What happens"), choices=[(each, each) for each in Outcome], coerce=Outcome
    )
