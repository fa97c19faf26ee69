"""The builder asks one question a screen. Each answer is merged into the hero's draft."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from characters.drafts import Draft
from characters.site.forms import Form, WordsField
from characters.site.picture_cards import Card
from characters.site.widgets import CardButtons


class StepForm(Form):
    template = "characters/builder/question.html"

    def __init__(self, draft: Draft, about: Any = None, data: Any = None) -> None:
        super().__init__(data)
        self.draft, self.about = draft, about
        self.prepare()

    def prepare(self) -> None:
        """Adds or changes fields to suit the draft."""

    def answer(self) -> Draft:
        """What to merge into the draft. Dataclasses and enums in it are stored as JSON."""
        raise NotImplementedError

    def stays(self) -> bool:
        """Whether to show this question again after saving the answer, and not the next one."""
        return False

    @property
    def is_leaving(self) -> bool:
        """Whether a button that is no answer was tapped, such as Back. Half an answer will do."""
        return "go" in self.data or "do" in self.data

    def has_unsent(self) -> bool:
        """Whether anything was typed or ticked that the draft does not have yet."""
        return any(name in self.data for name in self.changed_data)

    def add_cards(self, label: str, cards: dict[str, Card], now: str | None, css: str = "") -> None:
        """Adds the field `pick`, drawn as picture cards. `now` is the present answer, if any."""
        widget = CardButtons(attrs={"class": css})
        self.fields["pick"] = forms.ChoiceField(
            label=label, choices=list(cards.items()), initial=now, widget=widget
        )


class WordsStepForm(StepForm):
    """A question that is answered by tapping a suggestion or by typing."""

    template = "characters/builder/words.html"

    def add_words(self, ideas: Mapping[str, Card], what: str, chosen: str) -> None:
        self.add_cards(_("Ideas"), dict(ideas), None, "ideas")
        self.fields["pick"].required = False
        self.fields["typed"] = WordsField(label=_("Or type your own"), what=what, required=False)
        self.initial["pick" if chosen in ideas else "typed"] = chosen
        # Own words that are rubbed out leave the question unanswered.
        self.chosen = "" if self.is_leaving and chosen not in ideas else chosen

    def clean(self) -> dict[str, Any]:
        cleaned = self.cleaned_data
        cleaned["words"] = cleaned.get("pick") or cleaned.get("typed") or self.chosen
        if not (cleaned["words"] or self.errors or self.is_leaving):
            raise forms.ValidationError(_("Tap one, or type your own."))
        return cleaned


@dataclass(frozen=True)
class Step:
    slug: str
    question: str
    form: type[StepForm]
    done: bool
    hint: str = ""
    icon: str = "sparkles"
    hue: str = ""
    # When several steps share a form, this tells the form which one it is asking.
    about: Any = None
    # A word or two, for the button that jumps to this question.
    label: str = field(kw_only=True)
    # False while this question makes no sense without the answer to an earlier one.
    can_ask: bool = True
