"""The GM's dialogs that call a roll and correct one."""

from typing import Any, cast

from django import forms
from django.utils.translation import gettext_lazy as _

from characters.rules.distant.hero import Hero
from characters.rules.distant.traits import Trait
from characters.site.widgets import Chips, ManyChips
from contests.dialogs.forms import Dialog, NamedNumbers, number_field, title_field
from contests.engine.play import Play
from contests.games.distant.rolls import actions
from contests.games.distant.rolls.display import before_call, trait_card
from contests.games.distant.rolls.records import Terms, balance_at, terms_of
from contests.rolls.reopening import second_look
from contests.rules.adventures.shape import AIMS
from contests.rules.distant import fitting
from contests.rules.distant.balance import FIRST, Balance
from contests.rules.distant.difficulty import DIFFICULTIES
from contests.rules.distant.modifiers import EXTRA_THINGS, FREE_MODIFIERS, Modifiers

TRAITS = [(trait.value, trait_card(trait)) for trait in Trait]


def _difficulty(balance: Balance = FIRST) -> forms.IntegerField:
    bounds, names = (DIFFICULTIES[0], DIFFICULTIES[-1]), NamedNumbers(balance.difficulty_names)
    return number_field(
        _("Difficulty"), *bounds, balance.usual_difficulty, widget=names, required=True
    )


def _amount(label: Any, allowed: range) -> forms.IntegerField:
    return number_field(label, allowed[0], allowed[-1], initial=0)


class CallForm(Dialog):
    heading = _("Call a roll")
    template = "contests/games/distant/rolls/call.html"
    preview_template = "contests/games/distant/rolls/odds.html"
    can_be_saved = True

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
        self.balance = balance_at(self.tabletop)
        self.fields["difficulty"] = _difficulty(self.balance)
        self.ask_who()
        self.start_from_idea("trait")
        if self.named_seat:
            sheet = self.named_seat.hero.distant
            counted = [(each.value, trait_card(each, str(sheet.dice(each)))) for each in Trait]
            self.fields["trait"].choices = counted  # type: ignore[attr-defined]

    def fit_to_party(self) -> None:
        asked = self.initial
        if aim := AIMS.get(asked.get("difficulty", "")):
            traits = [Trait(each) for each in (asked["trait"], *asked["also"])]
            pools = fitting.best_pools(cast(list[Hero], self.party), traits, self.balance)
            line = self.tabletop.options.losing_line if asked["kind"] == "extended" else None
            number = fitting.number_for(aim, pools, self.balance, line)
            self.initial = {**asked, "difficulty": number}

    def perform(self, play: Play, answers: dict[str, Any]) -> None:
        terms, is_extended = _terms(answers, self.balance), answers["kind"] == "extended"
        actions.call(play, answers["seats"], terms, self.typed_title(), extended=is_extended)

    def preview(self, answers: dict[str, Any]) -> dict[str, Any]:
        line = self.tabletop.options.losing_line if answers["kind"] == "extended" else None
        return before_call(answers["seats"], _terms(answers, self.balance), line)


def _terms(answers: dict[str, Any], balance: Balance) -> Terms:
    modifiers = Modifiers(
        extra_things=answers["extra_things"] or 0,
        armour=answers["armour"],
        clever_plan=answers["clever_plan"],
        gm=answers["modifier"] or 0,
        secret=answers["secret"] or 0,
    )
    traits = tuple(dict.fromkeys([answers["trait"], *answers["also"]]))
    return Terms(traits, answers["difficulty"], modifiers, answers["hidden"], balance)


class CorrectForm(Dialog):
    heading = _("Correct the difficulty, and keep the dice")
    template = "contests/rolls/correct.html"
    send = _("Save")
    difficulty = _difficulty()

    def prepare(self) -> None:
        self.roll = self.named_roll()
        called = terms_of(self.roll)
        self.fields["difficulty"] = _difficulty(called.balance)
        self.initial = {"difficulty": called.difficulty}

    def perform(self, play: Play, answers: dict[str, Any]) -> None:
        with second_look(play, self.seat, self.roll) as (seat, roll):
            actions.correct(play, seat, roll, answers["difficulty"])
