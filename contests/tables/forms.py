"""Opening a table, finding one, and its settings."""

from dataclasses import asdict, replace
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.conf import settings
from django.utils.crypto import constant_time_compare
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from characters.models import Game, plain
from characters.site.forms import Form, NotesField, WordsField
from characters.site.games import game_cards
from characters.site.languages import language_cards
from characters.site.widgets import Cards, Chips
from contests import limits
from contests.engine.games import game_at
from contests.models import Options, Table
from contests.tables.actions import USUAL_NAME

_time_zones = cache(available_timezones)


def _name_field() -> WordsField:
    return WordsField(label=_("Table name"), what=_("A table's name"), initial=USUAL_NAME)


def _language_field() -> forms.ChoiceField:
    return forms.ChoiceField(
        label=_("Language"),
        help_text=_(
            "Every screen at the table is in this language. Translations are machine-made."
        ),
        choices=language_cards,
        initial=get_language,
        required=False,
        widget=Chips,
    )


class OpensATable(Form):
    # static/js/fields.js fills this in.
    time_zone = forms.CharField(widget=forms.HiddenInput, required=False)

    def clean_time_zone(self) -> str:
        zone: str = self.cleaned_data["time_zone"]
        return zone if zone in _time_zones() else "UTC"

    def ask_for_passphrase(self) -> None:
        self.fields["passphrase"] = forms.CharField(
            label=_("Host passphrase"),
            help_text=_("Whoever runs this Hearthroll can tell you it."),
            widget=forms.PasswordInput,
        )

    def clean_passphrase(self) -> str:
        typed: str = self.cleaned_data["passphrase"]
        if not constant_time_compare(typed, settings.HOST_PASSPHRASE.strip()):
            raise forms.ValidationError(_("That is not the passphrase."), code="wrong")
        return typed


class HostForm(OpensATable):
    game = forms.ChoiceField(
        label=_("Game"),
        choices=game_cards,
        initial=Game.values[0],
        widget=Cards(attrs={"class": "wide"}),
    )
    name = _name_field()
    language = _language_field()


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
    language = _language_field()
    locked = forms.BooleanField(label=_("Lock the table to newcomers"), required=False)
    check_words = forms.BooleanField(
        label=_("I check typed words before other children see them"), required=False
    )
    real_dice = forms.BooleanField(label=_("Children may tap in real dice"), required=False)
    cheers_off = forms.BooleanField(label=_("Switch off the children’s cheers"), required=False)
    new_numbers = forms.BooleanField(
        label=_("Take the new numbers"),
        help_text=_("Whatever is under way ends as it began. This cannot be taken back."),
        required=False,
    )

    def __init__(self, table: Table, data: Any = None) -> None:
        own = {"name": table.name, "language": table.language, "locked": table.locked}
        super().__init__(data, initial=asdict(table.options) | own)
        self.latest_balance = plain(game_at(table).latest_balance)
        if table.options.balance == self.latest_balance:
            del self.fields["new_numbers"]
        for field in self.fields.values():
            field.show_hidden_initial = True

    def clean(self) -> dict[str, Any]:
        """A field that was left alone keeps its present value, which another tab may have set."""
        for name in self.cleaned_data.keys() - self.changed_data:
            if self.add_initial_prefix(name) in self.data:
                self.cleaned_data[name] = self[name].initial
        return self.cleaned_data

    def options(self, before: Options) -> Options:
        """A field that is named after an option sets it."""
        answers = self.cleaned_data
        if answers.get("new_numbers"):
            before = replace(before, balance=self.latest_balance)
        return replace(
            before, **{name: answers[name] for name in asdict(before) if name in answers}
        )


class NotesForm(Form):
    notes = NotesField(
        label=_("Private notes"),
        help_text=_("Only you see these. They save themselves."),
        max_length=limits.NOTES_LENGTH,
        required=False,
    )
    # The notes as this tab last had them from the server.
    was = NotesField(widget=forms.HiddenInput, required=False)

    @classmethod
    def at(cls, table: Table) -> "NotesForm":
        return cls(initial={"notes": table.notes, "was": table.notes})
