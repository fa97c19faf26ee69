"""The questions that every game shares: which game, a name and a portrait."""

from dataclasses import replace

import msgspec
from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from characters import portraits
from characters.builder.steps import Draft, Step, StepForm
from characters.heroes.forms import name_field
from characters.rules import names
from characters.site import chance
from characters.site.forms import Form
from characters.site.games import game_cards
from characters.site.links import portrait_url
from characters.site.picture_cards import Card
from characters.site.widgets import CardButtons, Chips


class NameForm(StepForm):
    template = "characters/builder/name.html"
    name = name_field()

    def prepare(self) -> None:
        self.initial["name"] = self.draft["name"]
        self.fields["name"].required = not (self.stays() or self.is_leaving)

    def stays(self) -> bool:
        return "spin" in self.data

    def answer(self) -> Draft:
        if self.stays():
            return {"name": names.spin(chance.source, self.draft.get("taken_names", ()))}
        name = self.cleaned_data["name"]
        return {"name": name, "named": bool(name)}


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
            return {"looks": portraits.surprise(chance.source)}
        picked = {part: key for part, key in self.cleaned_data.items() if key}
        return {"looks": replace(self.looks, **picked)}


def last_steps(draft: Draft) -> list[Step]:
    name, look = _("What is your hero called?"), _("What do you look like?")
    named = draft.get("named", False)
    return [
        Step("name", name, NameForm, named, icon="quill-ink", label=_("Name")),
        Step("portrait", look, PortraitForm, True, icon="paint-brush", label=_("Look")),
    ]


class GameForm(Form):
    game = forms.ChoiceField(
        label=gettext_lazy("Game"), choices=game_cards, widget=CardButtons(attrs={"class": "wide"})
    )
