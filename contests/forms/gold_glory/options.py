from dataclasses import asdict
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from characters.rules.gold_glory.numbers import MOST_PRICE
from characters.rules.gold_glory.training import USUAL_PRICES
from contests.forms.table import OptionsForm
from contests.models import Table

_USUAL = asdict(USUAL_PRICES)


def _price(label: Any) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=1, max_value=MOST_PRICE, required=False)


class GoldOptions(OptionsForm):
    fatigue = forms.BooleanField(label=_("Heavy armour tires its wearer"), required=False)
    skill = _price(_("Glory for a skill rank, times the new rank"))
    attribute = _price(_("Glory for an attribute rank, times the new rank"))
    move = _price(_("Glory for a move"))
    specialization = _price(_("Glory for a specialization"))

    def __init__(self, table: Table, data: Any = None) -> None:
        super().__init__(table, data)
        self.initial = {**self.initial, **_USUAL, **table.options.prices}

    def options(self) -> dict[str, Any]:
        """A price that is left empty goes back to the usual one."""
        answers = dict(self.cleaned_data)
        prices = {name: answers.pop(name) or usual for name, usual in _USUAL.items()}
        return answers | {"prices": prices}
