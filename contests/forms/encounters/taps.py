"""What one tap in an obstacle, a fight or a march sends."""

from enum import StrEnum
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from characters.forms.base import Form
from characters.rules.dice import SIDES
from characters.rules.gold_glory.numbers import MOST_NEED
from characters.rules.gold_glory.skills import Skill
from contests.rules.gold_glory.approaches import Approach
from contests.rules.gold_glory.fight import Fight
from contests.rules.gold_glory.foes import foe_labels
from contests.rules.gold_glory.numbers import MOST_TURNS_AT_ONCE
from contests.rules.gold_glory.obstacle import Way

WAITS = 0


def _one_of(kind: type[StrEnum], label: Any, *, required: bool = True) -> forms.Field:
    choices = [(each.value, each.value) for each in kind]
    return forms.TypedChoiceField(
        label=label, choices=choices, coerce=kind, required=required, empty_value=None
    )


class ApproachForm(Form):
    approach = _one_of(Approach, gettext_lazy("Way in"))


class LeadForm(Form):
    skill = _one_of(Skill, gettext_lazy("Skill"), required=False)


class BaseForm(Form):
    base = forms.IntegerField(label=gettext_lazy("Base"), min_value=1, max_value=MOST_NEED)


class WayForm(Form):
    way = _one_of(Way, gettext_lazy("When to use it"))
    face = forms.IntegerField(
        label=gettext_lazy("Real die"), min_value=1, max_value=SIDES, required=False
    )


class ResourceForm(Form):
    what = forms.CharField(label=gettext_lazy("What to use"), max_length=40)


class OfferForm(WayForm, ResourceForm):
    pass


class ShareForm(Form):
    share = forms.IntegerField(label=gettext_lazy("Share"), min_value=0)


class MarchForm(Form):
    turns = forms.IntegerField(
        label=gettext_lazy("Turns"), min_value=1, max_value=MOST_TURNS_AT_ONCE
    )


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
