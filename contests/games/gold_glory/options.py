"""What a GM of Gold & Glory may change in Settings."""

from dataclasses import asdict, replace
from typing import Any

import msgspec
from django import forms
from django.utils.translation import gettext_lazy as _

from characters.rules.gold_glory.balance import Balance
from characters.rules.gold_glory.numbers import MOST_PRICE
from characters.rules.gold_glory.training import usual_prices
from contests.dialogs.forms import number_field
from contests.models import Options, Table
from contests.tables.forms import OptionsForm


def table_balance(options: Options) -> Balance:
    return msgspec.convert(options.balance, Balance)


class GoldOptions(OptionsForm):
    """Only the GM's own prices are filled in, so that the others follow the table's `Balance`."""

    fatigue = forms.BooleanField(label=_("Heavy armour tires its wearer"), required=False)
    skill = number_field(_("Glory for a skill rank, times the new rank"), 1, MOST_PRICE)
    attribute = number_field(_("Glory for an attribute rank, times the new rank"), 1, MOST_PRICE)
    move = number_field(_("Glory for a move"), 1, MOST_PRICE)
    specialization = number_field(_("Glory for a specialization"), 1, MOST_PRICE)

    def __init__(self, table: Table, data: Any = None) -> None:
        super().__init__(table, data)
        self.usual = asdict(usual_prices(table_balance(table.options)))
        for name, price in self.usual.items():
            self.fields[name].widget.attrs["placeholder"] = _("%d, as usual") % price
        # The first release stored the usual prices too, whenever Settings was saved.
        own = dict(table.options.prices.items() - self.usual.items())
        self.initial = {**self.initial, **own}

    def options(self, before: Options) -> Options:
        prices = {name: price for name in self.usual if (price := self.cleaned_data[name])}
        return replace(super().options(before), prices=prices)
