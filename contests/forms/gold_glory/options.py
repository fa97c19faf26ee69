from django import forms
from django.utils.translation import gettext_lazy as _

from contests.forms.table import OptionsForm


class GoldOptions(OptionsForm):
    fatigue = forms.BooleanField(label=_("Heavy armour tires its wearer"), required=False)
