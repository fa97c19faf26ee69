"""Goals and awards, as the GM sets them and as a child asks for them."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from characters.display.card import Card
from characters.forms.base import Form, WordsField, suggestions
from characters.forms.widgets import Chips
from characters.rules import words
from characters.rules.gold_glory.awards import (
    GOAL_SIZES,
    TITLE_LIMIT,
    Awards,
    checked_awards,
    checked_gift,
)
from characters.rules.gold_glory.numbers import MOST_GOAL_GLORY, MOST_GOAL_GOLD, MOST_GOAL_THINGS
from characters.rules.gold_glory.suggestions import GOALS, THINGS
from characters.rules.refusal import Refused
from contests.actions.gold_glory import awards, goals
from contests.forms.dialog import Dialog, NamedNumbers, seat_card
from contests.models import Goal
from contests.models.goals import GoalState
from contests.play import Play

PARTY = "party"
_SMALL = "small"
_SIZE_OF = {given: size for size, given in GOAL_SIZES.items()}
_SUGGESTED_SIZE = {goal.title: _SIZE_OF[goal.awards] for goal in GOALS}
_PARTY_CARD = Card("The party", "meeple-group")


def _size_cards() -> list[tuple[str, Card]]:
    return [
        (size, Card(size.title(), note=f"{given.gold} Gold, {given.glory} Glory"))
        for size, given in GOAL_SIZES.items()
    ]


def _things_field() -> WordsField:
    return WordsField(
        label=_("Things"),
        help_text=_("Such as a pony or a title. Put a comma between two."),
        what="The list of Things",
        limit=(words.PHRASE_LIMIT + 2) * MOST_GOAL_THINGS,
        required=False,
        widget=forms.TextInput(attrs={"list": "thing-ideas"}),
    )


def _checked(
    gold: int, glory: int, things: str, check: Callable[[Awards], Awards] = checked_awards
) -> Awards:
    listed = tuple(thing for each in things.split(",") if (thing := each.strip()))
    try:
        return check(Awards(gold, glory, listed))
    except Refused as refusal:
        raise forms.ValidationError(str(refusal)) from refusal


class GoalForm(Dialog):
    """A title is enough. With `goal` in the address, it answers a proposal or changes an offer."""

    heading = _("Offer a goal")
    send = _("Offer it")
    template = "contests/gm/gold_glory/goal.html"
    ideas, thing_ideas = _SUGGESTED_SIZE, THINGS

    title = WordsField(label=_("Goal"), what="A goal", limit=TITLE_LIMIT)
    size = forms.ChoiceField(
        label=_("What each hero gets"),
        choices=_size_cards,
        initial=_SMALL,
        required=False,
        widget=Chips,
    )
    gold = forms.IntegerField(
        label=_("Gold instead"), min_value=0, max_value=MOST_GOAL_GOLD, required=False
    )
    glory = forms.IntegerField(
        label=_("Glory instead"), min_value=0, max_value=MOST_GOAL_GLORY, required=False
    )
    things = _things_field()

    def prepare(self) -> None:
        seated = self.scene.seated
        self.fields["who"] = forms.ChoiceField(
            label=_("Whose goal"),
            choices=[(PARTY, _PARTY_CARD), *((seat.key, seat_card(seat)) for seat in seated)],
            initial=self.query.get("seat", PARTY),
            required=False,
            widget=Chips,
        )
        self.instead_of = None
        if pk := self.query.get("goal"):
            unlocked = (GoalState.PROPOSED, GoalState.OFFERED)
            self.instead_of = goals.named(self.scene.table, pk, *unlocked)
            self.initial = self._as_answers(self.instead_of)

    def _as_answers(self, goal: Goal) -> dict[str, Any]:
        owner, given = self.scene.seats.get(goal.owner_id or 0), goal.awards
        answers = {"title": goal.title, "who": owner.key if owner else PARTY}
        if goal.state == GoalState.PROPOSED:
            return answers | {"size": _SUGGESTED_SIZE.get(goal.title, _SMALL)}
        size = _SIZE_OF.get(Awards(given.gold, given.glory))
        amounts = {"size": size} if size else {"gold": given.gold, "glory": given.glory}
        return answers | amounts | {"things": ", ".join(given.things)}

    def clean(self) -> dict[str, Any]:
        answers = self.cleaned_data
        if not self.errors:
            usual, gold, glory = (
                GOAL_SIZES[answers["size"] or _SMALL],
                answers["gold"],
                answers["glory"],
            )
            self.awards = _checked(
                usual.gold if gold is None else gold,
                usual.glory if glory is None else glory,
                answers["things"],
            )
        return answers

    def perform(self, play: Play, answers: dict[str, Any]) -> None:
        who = answers["who"] or PARTY
        owner = None if who == PARTY else play.scene.seat(who)
        goals.offer(play, answers["title"], self.awards, owner, self.instead_of)


class CompleteForm(Dialog):
    """A goal that the children forgot to take up can be completed too."""

    heading = _("Complete a goal")
    send = _("Pay them")
    template = "contests/gm/gold_glory/complete.html"

    def prepare(self) -> None:
        on_board = (GoalState.OFFERED, GoalState.TAKEN_UP)
        self.goal = goals.named(self.scene.table, self.query.get("goal", ""), *on_board)
        self.ask_who(str(_("Who shares it")))
        if owner := self.scene.seats.get(self.goal.owner_id or 0):
            self.fields["seats"].initial = [owner.key]

    def perform(self, play: Play, answers: dict[str, Any]) -> None:
        awards.complete(play, self.goal, answers["seats"])


class AwardForm(Dialog):
    heading = _("Give Gold or Things")
    send = _("Give")
    template = "contests/gm/gold_glory/award.html"
    thing_ideas = THINGS

    gold = forms.IntegerField(
        label=_("Gold for each hero"),
        min_value=0,
        max_value=MOST_GOAL_GOLD,
        initial=10,
        widget=NamedNumbers({10: "A handful", 50: "A purse", 200: "A chest"}),
    )
    things = _things_field()
    title = WordsField(
        label=_("What it is for"), what="A reason", limit=TITLE_LIMIT, initial=_("Find treasure")
    )

    def prepare(self) -> None:
        self.ask_who()

    def clean(self) -> dict[str, Any]:
        if not self.errors:
            self.awards = _checked(
                self.cleaned_data["gold"], 0, self.cleaned_data["things"], checked_gift
            )
        return self.cleaned_data

    def perform(self, play: Play, answers: dict[str, Any]) -> None:
        awards.give(play, answers["title"], self.awards, answers["seats"])


class ProposalForm(Form):
    whose = forms.ChoiceField(
        label=_("Who is it for?"),
        choices=[("me", Card("Just me", "flag-objective")), (PARTY, _PARTY_CARD)],
        initial="me",
        required=False,
        widget=Chips,
    )
    pick = suggestions(_SUGGESTED_SIZE, "Tap a goal")
    typed = WordsField(
        label=_("Type one, or tap one"), what="A goal", limit=TITLE_LIMIT, required=False
    )

    def clean(self) -> dict[str, Any]:
        answers = self.cleaned_data
        if not self.errors and not (answers["pick"] or answers["typed"]):
            self.add_error("typed", _("Tap a goal, or type your own."))
        return answers
