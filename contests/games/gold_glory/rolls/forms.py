"""The GM's dialogs that call a roll and correct one, and real dice that are rolled again."""

from functools import partial
from typing import Any, cast

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from characters.rules.gold_glory.attributes import Attribute
from characters.rules.gold_glory.hero import Hero
from characters.rules.gold_glory.numbers import MOST_HELPERS, MOST_NEED, NEED_NAMES
from characters.rules.gold_glory.pools import helpers_bonus
from characters.rules.gold_glory.skills import Skill
from characters.rules.language import Text
from characters.site.picture_cards import Card
from characters.site.widgets import Chips, ManyChips
from contests.dialogs.forms import Dialog, NamedNumbers, number_field, title_field
from contests.engine.play import Play
from contests.engine.tabletop import Tabletop
from contests.games.gold_glory.options import table_balance
from contests.games.gold_glory.rolls import actions
from contests.games.gold_glory.rolls.display import before_call, skill_card
from contests.games.gold_glory.rolls.records import BonusDice, Terms, landed, terms_of
from contests.models import Seat
from contests.rolls.forms import RealDiceForm
from contests.rolls.reopening import second_look
from contests.rules.adventures.shape import AIMS
from contests.rules.gold_glory import fitting

SKILLS = [(skill.value, skill_card(skill)) for skill in Skill]
_USUAL = "usual"


def _need() -> forms.IntegerField:
    names = NamedNumbers(dict(enumerate(NEED_NAMES, start=1)))
    return number_field(_("Hits needed"), 1, MOST_NEED, widget=names, required=True)


class CallForm(Dialog):
    heading = _("Call a roll")
    template = "contests/games/gold_glory/rolls/call.html"
    preview_template = "contests/games/gold_glory/rolls/odds.html"
    can_be_saved = True

    skill = forms.TypedChoiceField(
        label=_("Skill"), choices=SKILLS, coerce=Skill, initial=Skill.ATHLETICS.value, widget=Chips
    )
    need = _need()
    title = title_field()
    attribute = forms.ChoiceField(
        label=_("Attribute"),
        choices=[
            (_USUAL, Card(Text("The usual one"))),
            *((each.value, skill_card(each)) for each in Attribute),
        ],
        initial=_USUAL,
        required=False,
        widget=Chips,
    )
    also = forms.TypedMultipleChoiceField(
        label=_("Other skills that will do"),
        help_text=_("Each hero rolls their best."),
        choices=SKILLS,
        coerce=Skill,
        required=False,
        widget=ManyChips,
    )
    helpers = number_field(_("Friends helping (a bonus die each)"), 0, MOST_HELPERS, 0)
    hidden = forms.BooleanField(label=_("Hide the hits needed"), required=False)
    secret = number_field(_("Secret modifier to the hits needed"), 1 - MOST_NEED, MOST_NEED - 1, 0)

    def prepare(self) -> None:
        self.fields["need"].initial = table_balance(self.tabletop.options).usual_need
        self.ask_who()
        self._untick_the_taken_out()
        self.start_from_idea("skill")
        if self.named_seat:
            sheet = self.named_seat.hero.gold
            ranked = [(each.value, skill_card(each, str(sheet.rank(each)))) for each in Skill]
            self.fields["skill"].choices = ranked  # type: ignore[attr-defined]

    def fit_to_party(self) -> None:
        asked = self.initial
        if aim := AIMS.get(asked.get("need", "")):
            skills = [Skill(each) for each in (asked["skill"], *asked["also"])]
            chance_at = partial(fitting.roll_chance, cast(list[Hero], self.party), skills)
            self.initial = {**asked, "need": fitting.number_for(aim, chance_at)}

    def _untick_the_taken_out(self) -> None:
        """If that would leave nobody they stay ticked, so that the dialog says why."""
        who = self.fields["seats"]
        out = {seat.key for seat in self.tabletop.here if seat.hero.gold.taken_out}
        who.initial = [key for key in who.initial if key not in out] or who.initial

    def clean_seats(self) -> list[Seat]:
        """A hero who is taken out is passed over. They may be up again for a saved roll."""
        seats = super().clean_seats()
        standing = [seat for seat in seats if self.for_later or not seat.hero.gold.taken_out]
        if seats and not standing:
            why = ngettext(
                "%s is taken out, and cannot roll until healed.",
                "%s are taken out, and cannot roll until healed.",
                len(seats),
            )
            raise forms.ValidationError(why % ", ".join(seat.name for seat in seats))
        return standing

    def perform(self, play: Play, answers: dict[str, Any]) -> None:
        called = _called(answers)
        actions.call(play, called, self.typed_title(), self.accepts_idea_of)

    def preview(self, answers: dict[str, Any]) -> dict[str, Any]:
        terms = _terms(answers, answers["skill"])
        return before_call(_called(answers), terms) | {"terms": terms}


def _called(answers: dict[str, Any]) -> dict[Seat, Terms]:
    skills, attribute = [answers["skill"], *answers["also"]], _attribute(answers)
    return {
        seat: _terms(answers, fitting.best_skill(seat.hero.gold, skills, attribute))
        for seat in answers["seats"]
    }


def _attribute(answers: dict[str, Any]) -> Attribute | None:
    """None if each skill is to have its usual one."""
    return None if answers["attribute"] in ("", _USUAL) else Attribute(answers["attribute"])


def _terms(answers: dict[str, Any], skill: Skill) -> Terms:
    return Terms(
        _attribute(answers) or skill.usual_attribute,
        skill,
        answers["need"],
        hidden=answers["hidden"],
        secret=answers["secret"] or 0,
        fixed=BonusDice.of(helpers_bonus(answers["helpers"] or 0)),
    )


class CorrectForm(Dialog):
    heading = _("Correct the hits needed, and keep the dice")
    template = "contests/rolls/correct.html"
    send = _("Save")
    need = _need()

    def prepare(self) -> None:
        self.roll = self.named_roll()
        self.initial = {"need": terms_of(self.roll).need}

    def perform(self, play: Play, answers: dict[str, Any]) -> None:
        with second_look(play, self.seat, self.roll) as (seat, roll):
            actions.correct(play, seat, roll, answers["need"])


class RerollForm(RealDiceForm):
    def prepare(self, tabletop: Tabletop, seat: Seat) -> None:
        self.roll = actions.roll_to_reroll(seat, self.route["roll"])
        missed = [die for die in landed(self.roll).dice if not die.hit]
        self.ask_for(len(missed), sum(die.bonus for die in missed))
