"""The questions that every game shares: which game, a name and a look."""

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from characters.builder.steps import Step, StepForm
from characters.builder.wardrobe import LookForm
from characters.drafts import Draft, basics
from characters.heroes.forms import name_field
from characters.rules import names
from characters.site import chance
from characters.site.forms import Form
from characters.site.games import game_cards
from characters.site.widgets import CardButtons


class NameForm(StepForm):
    template = "characters/builder/name.html"
    name = name_field()

    def prepare(self) -> None:
        self.initial["name"] = basics(self.draft).name
        self.fields["name"].required = not (self.stays() or self.is_leaving)

    def stays(self) -> bool:
        return "spin" in self.data

    def answer(self) -> Draft:
        if self.stays():
            return {"name": names.spin(chance.source, basics(self.draft).taken_names)}
        name = self.cleaned_data["name"]
        return {"name": name, "named": bool(name)}


def last_steps(game: str, draft: Draft) -> list[Step]:
    name, look = _("What is your hero called?"), _("What do you look like?")
    named = basics(draft).named
    return [
        Step("name", name, NameForm, named, icon="quill-ink", label=_("Name")),
        Step("portrait", look, LookForm, True, icon="paint-brush", about=game, label=_("Look")),
    ]


class GameForm(Form):
    game = forms.ChoiceField(
        label=gettext_lazy("Game"), choices=game_cards, widget=CardButtons(attrs={"class": "wide"})
    )
