"""The builder's questions that one tap answers."""

from functools import cached_property
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from characters.display.card import Card
from characters.display.gold_glory.looks import HUES, ready_made_card
from characters.forms.base import WordsField, suggestions
from characters.forms.gold_glory.draft import OWN, Answers, answers_for, read
from characters.forms.step import Draft, StepForm
from characters.forms.widgets import CardButtons
from characters.models import plain
from characters.rules.gold_glory.choices import Choices, specialized
from characters.rules.gold_glory.ready_made import READY_MADE
from characters.rules.gold_glory.skills import Skill
from characters.rules.gold_glory.suggestions import SPECIALIZATIONS

KEEP, CHANGE = "keep", "change"


class Question(StepForm):
    @cached_property
    def so_far(self) -> Answers:
        return read(self.draft)

    def offer(self, label: str, cards: dict[str, Card], chosen: str | None, look: str = "") -> None:
        widget = CardButtons(attrs={"class": look})
        self.fields["pick"] = forms.ChoiceField(
            label=label, choices=list(cards.items()), initial=chosen, widget=widget
        )


class StartForm(Question):
    def prepare(self) -> None:
        cards = {key: ready_made_card(ready) for key, ready in READY_MADE.items()}
        cards[OWN] = Card(_("Make my own"), "paint-brush", _("Pick it all yourself."), "purple")
        self.offer(_("Hero"), cards, self.so_far.start, "gold-starts")

    def answer(self) -> Draft:
        start = self.cleaned_data["pick"]
        if start == self.so_far.start:
            return {}
        ready = READY_MADE.get(start)
        fresh = answers_for(ready.choices, ready.gear) if ready else answers_for(Choices(), ())
        return fresh | {"start": start, "as_it_is": None}


class KeepForm(Question):
    def prepare(self) -> None:
        cards = {
            KEEP: Card(_("Yes, just right"), "check-mark", _("Go on to your name."), "green"),
            CHANGE: Card(_("Change things"), "paint-brush", _("Pick new skills or gear."), "blue"),
        }
        chosen = {True: KEEP, False: CHANGE, None: None}[self.so_far.as_it_is]
        self.offer(_("Keep this hero"), cards, chosen, "wide")

    def answer(self) -> Draft:
        answers = self.so_far
        if self.cleaned_data["pick"] == CHANGE:
            return {"as_it_is": False}
        choices = answers.choices
        if choices.specialization and not (
            choices.attribute_points_left or choices.skill_points_left or choices.moves_left
        ):
            return {"as_it_is": True}
        # Half-made changes would leave no hero to keep.
        ready = READY_MADE[answers.start]
        return answers_for(ready.choices, ready.gear) | {"as_it_is": True}


class BestSkillForm(Question):
    def prepare(self) -> None:
        cards = {
            skill.value: Card(skill.label, skill.icon, skill.line, HUES[skill])
            for skill in self.so_far.choices.trained_skills
        }
        self.offer(_("Skill"), cards, self.so_far.special_skill)

    def answer(self) -> Draft:
        return {"special_skill": self.cleaned_data["pick"]}


class SpecializationForm(Question):
    template = "characters/builder/words.html"

    @property
    def skill(self) -> Skill:
        assert self.so_far.special_skill
        return self.so_far.special_skill

    def prepare(self) -> None:
        ideas, special = SPECIALIZATIONS[self.skill], self.so_far.choices.specialization
        self.chosen = special.words if special and special.skill is self.skill else ""
        self.fields["pick"] = suggestions(ideas, _("Ideas"))
        self.fields["typed"] = WordsField(
            label=_("Or type your own"), what=_("A specialization"), required=False
        )
        self.initial["pick" if self.chosen in ideas else "typed"] = self.chosen

    def clean(self) -> dict[str, Any]:
        cleaned = self.cleaned_data
        cleaned["words"] = cleaned.get("pick") or cleaned.get("typed") or self.chosen
        if not cleaned["words"] and not self.errors:
            raise forms.ValidationError(_("Tap one, or type your own."))
        return cleaned

    def answer(self) -> Draft:
        choices = specialized(self.so_far.choices, self.skill, self.cleaned_data["words"])
        return {"choices": plain(choices)}
