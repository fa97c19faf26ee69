from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from characters.display.card import Card
from characters.forms.widgets import Chips
from characters.rules.gold_glory.attributes import Attribute
from characters.rules.gold_glory.numbers import MOST_HELPERS, MOST_NEED, NEED_NAMES
from characters.rules.gold_glory.pools import helpers_bonus
from characters.rules.gold_glory.skills import Skill
from contests.actions.gold_glory import calls, rolls
from contests.display.gold_glory import odds
from contests.display.gold_glory.rolls import card
from contests.forms.dialog import Dialog, NamedNumbers, title_field
from contests.models import RollState
from contests.play import Play, still
from contests.terms.gold_glory import Terms

SKILLS = [(skill.value, card(skill)) for skill in Skill]
USUAL_NEED = 2
_USUAL = "usual"


def _need() -> forms.IntegerField:
    return forms.IntegerField(
        label=_("Hits needed"),
        min_value=1,
        max_value=MOST_NEED,
        initial=USUAL_NEED,
        widget=NamedNumbers(dict(enumerate(NEED_NAMES, start=1))),
    )


class CallForm(Dialog):
    heading = _("Call a roll")
    template = "contests/gm/gold_glory/call.html"
    preview_template = "contests/gm/gold_glory/odds.html"

    skill = forms.TypedChoiceField(
        label=_("Skill"), choices=SKILLS, coerce=Skill, initial=Skill.ATHLETICS.value, widget=Chips
    )
    need = _need()
    title = title_field()
    attribute = forms.ChoiceField(
        label=_("Attribute"),
        choices=[
            (_USUAL, Card("The usual one")),
            *((each.value, card(each)) for each in Attribute),
        ],
        initial=_USUAL,
        required=False,
        widget=Chips,
    )
    helpers = forms.IntegerField(
        label=_("Friends helping (a bonus die each)"),
        min_value=0,
        max_value=MOST_HELPERS,
        initial=0,
        required=False,
    )
    hidden = forms.BooleanField(label=_("Hide the hits needed"), required=False)
    secret = forms.IntegerField(
        label=_("Secret modifier to the hits needed"),
        min_value=1 - MOST_NEED,
        max_value=MOST_NEED - 1,
        initial=0,
        required=False,
    )

    def prepare(self) -> None:
        self.ask_who()
        self.alone = next((s for s in self.scene.seated if s.key == self.query.get("seat")), None)
        if self.alone:
            sheet = self.alone.hero.gold
            ranked = [(each.value, card(each, str(sheet.rank(each)))) for each in Skill]
            self.fields["skill"].choices = ranked  # type: ignore[attr-defined]
        if self.alone and (idea := self.alone.idea):
            self.initial |= {"skill": idea["what"], "title": idea["words"]}  # type: ignore[operator]

    def perform(self, play: Play, answers: dict[str, Any]) -> None:
        calls.call(play, answers["seats"], _terms(answers), answers["title"])

    def preview(self, answers: dict[str, Any]) -> dict[str, Any]:
        terms = _terms(answers)
        return odds.before_call(answers["seats"], terms) | {"terms": terms}


def _terms(answers: dict[str, Any]) -> Terms:
    skill, chosen = answers["skill"], answers["attribute"] or _USUAL
    return Terms(
        skill.usual_attribute if chosen == _USUAL else Attribute(chosen),
        skill,
        answers["need"],
        hidden=answers["hidden"],
        secret=answers["secret"] or 0,
        fixed=helpers_bonus(answers["helpers"] or 0),
    )


class CorrectForm(Dialog):
    heading = _("Correct the hits needed, and keep the dice")
    send = _("Save")
    need = _need()

    def prepare(self) -> None:
        roll = self.seat.roll
        still(roll and str(roll.pk) == self.query.get("roll") and roll.state != RollState.CANCELLED)
        assert roll
        self.roll, self.initial["need"] = roll, roll.terms["need"]

    def perform(self, play: Play, answers: dict[str, Any]) -> None:
        rolls.correct(play, self.seat, self.roll, answers["need"])
