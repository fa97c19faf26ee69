"""The GM's dialogs that bring foes on, and what one tap in an obstacle, fight or march sends."""

from enum import StrEnum
from functools import partial
from typing import Any, cast

from django import forms
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from characters.rules import words
from characters.rules.dice import SIDES
from characters.rules.gold_glory.hero import Hero
from characters.rules.gold_glory.numbers import MOST_NEED
from characters.rules.gold_glory.skills import Skill
from characters.rules.refusal import Refused
from characters.site.forms import Form, WordsField
from characters.site.widgets import Chips
from contests.dialogs.forms import Dialog, number_field
from contests.dialogs.galleries import Gallery, cast_cards
from contests.engine.play import Play
from contests.games.gold_glory.encounters import records
from contests.games.gold_glory.encounters.actions import fights, flow
from contests.games.gold_glory.encounters.display.foes import picture
from contests.games.gold_glory.encounters.display.obstacles import prospect
from contests.games.gold_glory.options import table_balance
from contests.rules.adventures.shape import AIMS
from contests.rules.gold_glory import fitting
from contests.rules.gold_glory.approaches import Approach
from contests.rules.gold_glory.fight import Fight, Side, start
from contests.rules.gold_glory.foes import BESTIARY, Foe, check_foes, foe_labels, typed_foe
from contests.rules.gold_glory.numbers import MOST_FOES, MOST_THREAT, MOST_TURNS_AT_ONCE
from contests.rules.gold_glory.obstacle import Way, meet

NOBODY = "nobody"
WAITS = 0


class FoesForm(Dialog):
    """Each foe of the bestiary has a field, named by its key, that says how many there are."""

    template = "contests/games/gold_glory/encounters/pick_foes.html"

    name = WordsField(
        label=_("Name"), what=_("A foe’s name"), kind="foe", limit=words.NAME_LIMIT, required=False
    )
    threat = number_field(_("Threat"), 1, MOST_THREAT, initial=1)
    count = number_field(_("How many"), 1, MOST_FOES, initial=1)
    picture = forms.ChoiceField(
        label=_("Picture"), choices=cast_cards, required=False, widget=Gallery
    )

    def prepare(self) -> None:
        for key, foe in BESTIARY.items():
            none = forms.NumberInput(attrs={"placeholder": "0"})
            self.fields[key] = number_field(foe.label, 0, MOST_FOES, widget=none)

    def bestiary(self) -> list[tuple[Foe, str, forms.BoundField]]:
        table = self.tabletop.table
        return [(foe, picture(table, foe), self[key]) for key, foe in BESTIARY.items()]

    def remembered(self) -> list[tuple[records.OwnFoe, str]]:
        table = self.tabletop.table
        known = records.own_foes(table).values()
        return [(own, picture(table, Foe(own.name, own.threat))) for own in known]

    def remember(self, play: Play, answers: dict[str, Any]) -> None:
        if name := answers["name"]:
            flow.remember_foe(
                play, records.OwnFoe(name, answers["threat"] or 1, answers["picture"])
            )

    @classmethod
    def untitled(cls, saved: dict[str, Any]) -> str:
        """An obstacle has no title, and is known by its foes."""
        foes = records.listed(records.names_of(cls.foes(saved)))
        return Truncator(foes).chars(words.SENTENCE_LIMIT)

    @staticmethod
    def foes(answers: dict[str, Any]) -> list[Foe]:
        foes = [foe for key, foe in BESTIARY.items() for _each in range(answers.get(key) or 0)]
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
    template = "contests/games/gold_glory/encounters/meet.html"
    preview_template = "contests/games/gold_glory/encounters/prospect.html"
    can_be_saved = True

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
    base = number_field(
        _("Base"), 1, MOST_NEED, help_text=_("Leave it blank for the suggested base.")
    )

    def fit_to_party(self) -> None:
        """Turns a word of difficulty into a base, as measured on a Rout."""
        if aim := AIMS.get(self.initial.get("base", "")):
            heroes, foes = cast(list[Hero], self.party), self.foes(dict(self.initial))
            balance = table_balance(self.tabletop.options)
            chance_at = partial(fitting.way_chance, heroes, foes, balance, Approach.EXTERMINATION)
            self.initial = {**self.initial, "base": fitting.number_for(aim, chance_at)}

    def _is_fight(self, answers: dict[str, Any]) -> bool:
        return bool(answers["fight"] or answers["ambush"] == Side.FOES)

    def preview(self, answers: dict[str, Any]) -> dict[str, Any]:
        foes, ambush = self.foes(answers), answers["ambush"] == Side.HEROES
        if self._is_fight(answers):
            fight = self._fight(foes, None)
            return {"fighters": [(foe, fight.full_endurance(foe)) for foe in dict.fromkeys(foes)]}
        return prospect(self.tabletop, foes, answers["base"], ambush=ambush)

    def _fight(self, foes: list[Foe], ambush: Side | None) -> Fight:
        options, heroes = self.tabletop.options, records.head_count(self.tabletop)
        balance = table_balance(options)
        return start(foes, ambush=ambush, fatigue=options.fatigue, heroes=heroes, balance=balance)

    def perform(self, play: Play, answers: dict[str, Any]) -> None:
        self.remember(play, answers)
        foes, party = self.foes(answers), records.party_of(play.tabletop)
        ambush = Side(answers["ambush"]) if answers["ambush"] in tuple(Side) else None
        if self._is_fight(answers):
            flow.begin(play, records.Progress(fight=self._fight(foes, ambush)))
        else:
            base, balance = answers["base"], table_balance(play.tabletop.options)
            obstacle = meet(foes, party, base=base, ambush=bool(ambush), balance=balance)
            flow.begin(play, records.Progress(obstacle))


class MoreFoesForm(FoesForm):
    heading = _("More foes join the fight")

    def perform(self, play: Play, answers: dict[str, Any]) -> None:
        fight = records.progress_of(play.tabletop).fight
        if not (fight and fight.is_open):
            raise Refused(str(_("There is no fight to join now.")))
        self.remember(play, answers)
        fights.reinforce(play, fight, self.foes(answers))


def _one_of(kind: type[StrEnum], label: Any, *, required: bool = True) -> forms.Field:
    choices = [(each.value, each.value) for each in kind]
    return forms.TypedChoiceField(
        label=label, choices=choices, coerce=kind, required=required, empty_value=None
    )


class ApproachForm(Form):
    approach = _one_of(Approach, _("Way in"))


class LeadForm(Form):
    skill = _one_of(Skill, _("Skill"), required=False)


class BaseForm(Form):
    base = forms.IntegerField(label=_("Base"), min_value=1, max_value=MOST_NEED)


class WayForm(Form):
    way = _one_of(Way, _("When to use it"))
    face = forms.IntegerField(label=_("Real die"), min_value=1, max_value=SIDES, required=False)


class ResourceForm(Form):
    what = forms.CharField(label=_("What to use"), max_length=40)


class SpendForm(WayForm, ResourceForm):
    pass


class ShareForm(Form):
    share = forms.IntegerField(label=_("Share"), min_value=0)


class MarchForm(Form):
    turns = number_field(_("Turns"), 1, MOST_TURNS_AT_ONCE, required=True)


class AimForm(Form):
    """Each foe's field holds its target's seat, or WAITS."""

    def __init__(self, fight: Fight, data: Any) -> None:
        super().__init__(data)
        for place, label in enumerate(foe_labels(fight.foes)):
            asked = _("Target of %s") % label
            self.fields[f"foe_{place}"] = forms.IntegerField(label=asked, required=False)

    def targets(self) -> dict[int, int | None]:
        named = enumerate(self.answers().values())
        return {foe: None if who == WAITS else who for foe, who in named if who is not None}
