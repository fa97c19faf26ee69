"""Opening a table, finding one, and its settings."""

from dataclasses import asdict
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.conf import settings
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext_lazy as _

from characters.forms.base import Form, NotesField, WordsField
from characters.forms.new import game_cards
from characters.forms.widgets import Cards
from characters.models import Game
from contests import limits
from contests.models import Table

_time_zones = cache(available_timezones)


def _name_field() -> WordsField:
    return WordsField(label=_("Table name"), what="A table's name", initial=_("Our adventure"))


class HostForm(Form):
    game = forms.ChoiceField(
        label=_("Game"),
        choices=game_cards,
        initial=Game.DISTANT.value,
        widget=Cards(attrs={"class": "wide"}),
    )
    name = _name_field()
    time_zone = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        if settings.HOST_PASSPHRASE:
            self.fields["passphrase"] = forms.CharField(
                label=_("Host passphrase"),
                help_text=_("Whoever runs this Hearthroll can tell you it."),
                widget=forms.PasswordInput,
            )

    def clean_time_zone(self) -> str:
        zone: str = self.cleaned_data["time_zone"]
        return zone if zone in _time_zones() else "UTC"

    def clean_passphrase(self) -> str:
        typed: str = self.cleaned_data["passphrase"]
        if not constant_time_compare(typed, settings.HOST_PASSPHRASE.strip()):
            raise forms.ValidationError(_("That is not the passphrase."), code="wrong")
        return typed


class CodeForm(Form):
    code = forms.CharField(
        label=_("Code"),
        max_length=300,
        widget=forms.TextInput(
            attrs={"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}
        ),
    )


class OptionsForm(Form):
    name = _name_field()
    locked = forms.BooleanField(label=_("Lock the table to newcomers"), required=False)
    check_words = forms.BooleanField(
        label=_("I check typed words before other children see them"), required=False
    )
    real_dice = forms.BooleanField(label=_("Children may tap in real dice"), required=False)

    def __init__(self, table: Table, data: Any = None) -> None:
        own = {"name": table.name, "locked": table.locked}
        super().__init__(data, initial=asdict(table.options) | own)

    def options(self) -> dict[str, Any]:
        return self.cleaned_data


class NotesForm(Form):
    notes = NotesField(
        label=_("Private notes"),
        help_text=_("Only you see these."),
        max_length=limits.NOTES_LENGTH,
        required=False,
    )
