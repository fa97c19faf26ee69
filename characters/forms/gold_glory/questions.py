from django import forms

from characters.display.gold_glory.looks import ready_made_card
from characters.forms.gold_glory.draft import answers_for
from characters.forms.step import Draft, StepForm
from characters.forms.widgets import CardButtons
from characters.rules.gold_glory.ready_made import READY_MADE


class StartForm(StepForm):
    def prepare(self) -> None:
        cards = [(key, ready_made_card(each)) for key, each in READY_MADE.items()]
        self.fields["pick"] = forms.ChoiceField(label="Hero", choices=cards, widget=CardButtons)

    def answer(self) -> Draft:
        ready = READY_MADE[self.cleaned_data["pick"]]
        return answers_for(ready.choices, ready.gear) | {"start": ready.key}
