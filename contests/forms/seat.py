"""What a player fills in."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from characters.display.card import Card
from characters.forms.base import Form, WordsField
from characters.forms.widgets import ChipButtons, Chips
from characters.rules import dice, words


class IdeaForm(Form):
    words = WordsField(
        label=gettext_lazy("What is your idea? You can just say it out loud."),
        what="An idea",
        limit=words.SENTENCE_LIMIT,
        required=False,
    )

    def __init__(self, things_to_try: Sequence[tuple[str, Card]], data: Any) -> None:
        super().__init__(data)
        self.cards = dict(things_to_try)
        self.fields["what"] = forms.ChoiceField(
            label=_("What will you use?"), choices=things_to_try, widget=ChipButtons
        )

    def idea(self) -> dict[str, str]:
        what = self.cleaned_data["what"]
        return {"what": what, "label": self.cards[what].title, "words": self.cleaned_data["words"]}


class Faces(Chips):
    template_name = "forms/widgets/faces.html"


class RealDiceForm(Form):
    """`bonus` is how many of the dice, counting from the last, are bonus dice."""

    def __init__(self, count: int, bonus: int, data: Any) -> None:
        super().__init__(data)
        for place in range(1, count + 1):
            label = _("Bonus die %d") if place > count - bonus else _("Die %d")
            self.fields[f"die_{place}"] = forms.TypedChoiceField(
                label=label % place,
                choices=[(face, face) for face in range(1, dice.SIDES + 1)],
                coerce=int,
                widget=Faces,
            )

    def faces(self) -> list[int]:
        return [self.cleaned_data[name] for name in self.fields]
