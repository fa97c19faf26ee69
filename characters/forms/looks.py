"""The last two questions, which both games share: a name and a portrait."""

from dataclasses import replace

import msgspec
from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from characters import chance, portraits
from characters.display.card import Card
from characters.forms.base import Form, WordsField
from characters.forms.step import Draft, Step, StepForm
from characters.forms.widgets import Chips
from characters.links import portrait_url
from characters.models import plain
from characters.rules import names, words


def name_field() -> WordsField:
    return WordsField(
        label=gettext_lazy("Name"),
        what="A name",
        limit=words.NAME_LIMIT,
        help_text=gettext_lazy("Make one up. Do not use your real name."),
    )


class RenameForm(Form):
    name = name_field()


class NameForm(StepForm):
    template = "characters/builder/name.html"
    name = name_field()

    def prepare(self) -> None:
        self.initial["name"] = self.draft["name"]
        self.fields["name"].required = not self.stays()

    def stays(self) -> bool:
        return "spin" in self.data

    def answer(self) -> Draft:
        if self.stays():
            return {"name": names.spin(chance.source)}
        return {"name": self.cleaned_data["name"], "named": True}


class Swatches(Chips):
    template_name = "forms/widgets/swatches.html"
    speaks_for_itself = True


class PortraitForm(StepForm):
    template = "characters/builder/portrait.html"

    def prepare(self) -> None:
        self.looks = msgspec.convert(self.draft["looks"], portraits.Portrait)
        for part in portraits.PARTS:
            self.fields[part.key] = forms.ChoiceField(
                label=part.label,
                choices=[(option.key, self._card(part, option)) for option in part.options],
                initial=getattr(self.looks, part.key),
                required=False,
                widget=Swatches,
            )

    def _card(self, part: portraits.Part, option: portraits.Option) -> Card:
        if option.swatch:
            return Card(option.label, hue=option.swatch)
        # A hat would hide the hair and ears that are being chosen.
        worn = replace(self.looks, hat="none") if part.key in ("hair", "ears") else self.looks
        tried = replace(worn, **{part.key: option.key})
        return Card(option.label, picture=portrait_url(tried))

    def stays(self) -> bool:
        return "finish" not in self.data

    def answer(self) -> Draft:
        if "shuffle" in self.data:
            return {"looks": plain(portraits.surprise(chance.source))}
        picked = {part: key for part, key in self.cleaned_data.items() if key}
        return {"looks": plain(replace(self.looks, **picked))}


def last_steps(draft: Draft) -> list[Step]:
    return [
        Step("name", _("What is your hero called?"), NameForm, "named" in draft, icon="quill-ink"),
        Step("portrait", _("What do you look like?"), PortraitForm, True, icon="paint-brush"),
    ]
