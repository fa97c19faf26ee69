"""The GM's dialogs that bring foes on. Their answers alone are enough to send them again."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from characters.forms.base import WordsField
from characters.forms.widgets import Chips
from characters.rules import words
from characters.rules.gold_glory.numbers import MOST_NEED
from characters.rules.refusal import Refused
from contests.actions.encounters import fights, obstacles
from contests.display.encounters import obstacles as display
from contests.display.encounters.foes import picture
from contests.forms.dialog import Dialog
from contests.play import Play
from contests.rules.gold_glory.fight import Side
from contests.rules.gold_glory.foes import BESTIARY, Foe, check_foes, typed_foe
from contests.rules.gold_glory.numbers import MOST_FOES, MOST_THREAT
from contests.terms.encounters import party_of

NOBODY = "nobody"


def _number(label: Any, least: int, most: int, **more: Any) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=least, max_value=most, required=False, **more)


class FoesForm(Dialog):
    """Each foe of the bestiary has a field, named by its key, that says how many there are."""

    template = "contests/gm/encounters/foes.html"

    name = WordsField(label=_("Name"), what="A foe’s name", limit=words.NAME_LIMIT, required=False)
    threat = _number(_("Threat"), 1, MOST_THREAT, initial=1)
    count = _number(_("How many"), 1, MOST_FOES, initial=1)

    def prepare(self) -> None:
        for key, foe in BESTIARY.items():
            none = forms.NumberInput(attrs={"placeholder": "0"})
            self.fields[key] = _number(foe.name, 0, MOST_FOES, widget=none)

    def bestiary(self) -> list[tuple[Foe, str, forms.BoundField]]:
        return [(foe, picture(foe), self[key]) for key, foe in BESTIARY.items()]

    def foes(self, answers: dict[str, Any]) -> list[Foe]:
        foes = [foe for key, foe in BESTIARY.items() for _each in range(answers[key] or 0)]
        if answers["name"]:
            foes += [typed_foe(answers["name"], answers["threat"] or 1)] * (answers["count"] or 1)
        return foes

    def clean(self) -> None:
        if not self.errors:
            try:
                check_foes(self.foes(self.cleaned_data))
            except Refused as refusal:
                raise forms.ValidationError(str(refusal)) from refusal


class ObstacleForm(FoesForm):
    heading = _("Foes ahead!")
    template = "contests/gm/encounters/meet.html"
    preview_template = "contests/gm/encounters/prospect.html"

    ambush = forms.ChoiceField(
        label=_("Ambush"),
        choices=[
            (NOBODY, _("No ambush")),
            (Side.HEROES.value, _("The party ambushes")),
            (Side.FOES.value, _("The party is ambushed")),
        ],
        initial=NOBODY,
        required=False,
        widget=Chips,
    )
    fight = forms.BooleanField(label=_("Play it as a full fight"), required=False)
    base = _number(_("Base"), 1, MOST_NEED, help_text=_("Leave it blank for the suggested base."))

    def _is_fight(self, answers: dict[str, Any]) -> bool:
        return bool(answers["fight"] or answers["ambush"] == Side.FOES)

    def preview(self, answers: dict[str, Any]) -> dict[str, Any]:
        foes, ambush = self.foes(answers), answers["ambush"] == Side.HEROES
        if self._is_fight(answers):
            return {"fighters": dict.fromkeys(foes)}
        return display.prospect(foes, party_of(self.scene), answers["base"], ambush=ambush)

    def perform(self, play: Play, answers: dict[str, Any]) -> None:
        foes = self.foes(answers)
        ambush = Side(answers["ambush"]) if answers["ambush"] in tuple(Side) else None
        if self._is_fight(answers):
            fights.begin(play, foes, ambush)
        else:
            obstacles.begin(play, foes, answers["base"], ambush=bool(ambush))


class MoreFoesForm(FoesForm):
    heading = _("More foes join the fight")

    def perform(self, play: Play, answers: dict[str, Any]) -> None:
        if not (play.scene.encounter and play.scene.fighting):
            raise Refused(str(_("There is no fight to join now.")))
        fights.reinforce(play, fights.named(play, play.scene.encounter.pk), self.foes(answers))


DIALOGS: dict[str, type[Dialog]] = {"obstacle": ObstacleForm, "more-foes": MoreFoesForm}
