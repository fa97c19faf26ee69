from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from characters.forms.widgets import Chips, ManyChips
from characters.rules.distant.traits import Trait
from contests.actions.distant import calls, rolls
from contests.display.distant import odds
from contests.display.distant.rolls import trait_card
from contests.forms.dialog import Dialog, NamedNumbers, title_field
from contests.models import RollState
from contests.play import Play, still
from contests.rules.distant.difficulty import DEFAULT_DIFFICULTY, DIFFICULTIES, DIFFICULTY_NAMES
from contests.rules.distant.modifiers import EXTRA_THINGS, FREE_MODIFIERS, Modifiers
from contests.terms.distant import Terms

TRAITS = [(trait.value, trait_card(trait)) for trait in Trait]


def _difficulty() -> forms.IntegerField:
    return forms.IntegerField(
        label=_("Difficulty"),
        min_value=DIFFICULTIES[0],
        max_value=DIFFICULTIES[-1],
        initial=DEFAULT_DIFFICULTY,
        widget=NamedNumbers(DIFFICULTY_NAMES),
    )


def _amount(label: Any, allowed: range) -> forms.IntegerField:
    return forms.IntegerField(
        label=label, min_value=allowed[0], max_value=allowed[-1], initial=0, required=False
    )


class CallForm(Dialog):
    heading = _("Call a roll")
    template = "contests/gm/distant/call.html"
    preview_template = "contests/gm/distant/odds.html"

    trait = forms.TypedChoiceField(
        label=_("Trait"), choices=TRAITS, coerce=Trait, initial=Trait.ATHLETICS.value, widget=Chips
    )
    difficulty = _difficulty()
    kind = forms.ChoiceField(
        label=_("Contest"),
        choices=[("simple", _("Simple: one roll")), ("extended", _("Extended: a tug of war"))],
        initial="simple",
        widget=Chips,
    )
    title = title_field()
    clever_plan = forms.BooleanField(label=_("Clever plan (−5)"), required=False)
    armour = forms.BooleanField(label=_("Wearing armour"), required=False)
    extra_things = _amount(_("Extra things at once (+5 each)"), EXTRA_THINGS)
    modifier = _amount(_("Your own modifier"), FREE_MODIFIERS)
    also = forms.TypedMultipleChoiceField(
        label=_("Other Traits they may choose"),
        choices=TRAITS,
        coerce=Trait,
        required=False,
        widget=ManyChips,
    )
    hidden = forms.BooleanField(label=_("Hide the difficulty"), required=False)
    secret = _amount(_("Secret modifier"), FREE_MODIFIERS)

    def prepare(self) -> None:
        self.ask_who()
        self.alone = next((s for s in self.scene.seated if s.key == self.query.get("seat")), None)
        if self.alone:
            sheet = self.alone.hero.distant
            counted = [(each.value, trait_card(each, str(sheet.dice(each)))) for each in Trait]
            self.fields["trait"].choices = counted  # type: ignore[attr-defined]
        if self.alone and (idea := self.alone.idea):
            self.initial |= {"trait": idea["what"], "title": idea["words"]}  # type: ignore[operator]

    def perform(self, play: Play, answers: dict[str, Any]) -> None:
        is_extended = answers["kind"] == "extended"
        calls.call(play, answers["seats"], _terms(answers), answers["title"], extended=is_extended)

    def preview(self, answers: dict[str, Any]) -> dict[str, Any]:
        line = self.scene.options.losing_line if answers["kind"] == "extended" else None
        return odds.before_call(answers["seats"], _terms(answers), line)


def _terms(answers: dict[str, Any]) -> Terms:
    modifiers = Modifiers(
        extra_things=answers["extra_things"] or 0,
        armour=answers["armour"],
        clever_plan=answers["clever_plan"],
        gm=answers["modifier"] or 0,
        secret=answers["secret"] or 0,
    )
    traits = tuple(dict.fromkeys([answers["trait"], *answers["also"]]))
    return Terms(traits, answers["difficulty"], modifiers, answers["hidden"])


class CorrectForm(Dialog):
    heading = _("Correct the difficulty, and keep the dice")
    send = _("Save")
    difficulty = _difficulty()

    def prepare(self) -> None:
        roll = self.seat.roll
        still(roll and str(roll.pk) == self.query.get("roll") and roll.state != RollState.CANCELLED)
        assert roll
        self.roll, self.initial["difficulty"] = roll, roll.terms["difficulty"]

    def perform(self, play: Play, answers: dict[str, Any]) -> None:
        rolls.correct(play, self.seat, self.roll, answers["difficulty"])
