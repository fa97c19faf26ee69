"""What the GM does to the party between rolls."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from characters.forms.gold_glory.day import MOST_AT_ONCE
from contests.actions.gold_glory import days
from contests.forms.dialog import Dialog, NamedNumbers
from contests.forms.gold_glory import goals
from contests.play import Play


class NewDayForm(Dialog):
    heading = _("A new day")
    send = _("Start the day")
    template = "contests/gm/gold_glory/new_day.html"

    def perform(self, play: Play, answers: dict[str, Any]) -> None:
        days.new_day(play)


class EnduranceForm(Dialog):
    amount = forms.IntegerField(
        label=_("Endurance"),
        min_value=1,
        max_value=MOST_AT_ONCE,
        initial=1,
        widget=NamedNumbers({1: "A little", 3: "Some", 6: "A lot"}),
    )

    def prepare(self) -> None:
        self.ask_who()
        self.order_fields(["seats"])


class HarmForm(EnduranceForm):
    heading = _("Harm")
    send = _("Take it off")

    def perform(self, play: Play, answers: dict[str, Any]) -> None:
        days.harm(play, answers["seats"], answers["amount"])


class HealForm(EnduranceForm):
    heading = _("Heal")
    send = _("Give it back")

    def perform(self, play: Play, answers: dict[str, Any]) -> None:
        days.heal(play, answers["seats"], answers["amount"])


DIALOGS: dict[str, type[Dialog]] = {
    "goal": goals.GoalForm,
    "complete": goals.CompleteForm,
    "award": goals.AwardForm,
    "new-day": NewDayForm,
    "harm": HarmForm,
    "heal": HealForm,
}
