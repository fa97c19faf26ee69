from django import forms
from django.utils.translation import gettext_lazy as _

from characters.site.forms import Form


class OnceForm(Form):
    """Reads only the token that makes a form good for one send."""

    once = forms.CharField(required=False, max_length=12)


class OutcomeForm(Form):
    outcome = forms.CharField(label=_("What happens"), max_length=20)
