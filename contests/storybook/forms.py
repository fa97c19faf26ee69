"""Who is going, and on which adventure."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from characters.models import Hero
from characters.site.links import portrait_url
from characters.site.picture_cards import Card
from characters.site.widgets import ManyChips
from contests import limits
from contests.tables.forms import OpensATable


class PartyForm(OpensATable):
    heroes = forms.MultipleChoiceField(
        label=_("Who is going?"),
        widget=ManyChips,
    )
    adventure = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, heroes: Sequence[Hero], data: Any = None, most: int = limits.SEATS) -> None:
        """`heroes` are those who could go. The first starts out ticked."""
        super().__init__(data, initial={"heroes": [hero.key for hero in heroes[:1]]})
        self.most, self.by_key = most, {hero.key: hero for hero in heroes}
        cards = [(hero.key, _card(hero)) for hero in heroes]
        self.fields["heroes"].choices = cards  # type: ignore[attr-defined]

    def clean_heroes(self) -> list[Hero]:
        heroes = [hero for key, hero in self.by_key.items() if key in self.cleaned_data["heroes"]]
        if len(heroes) > self.most:
            too_many = gettext("There is room for %d heroes. Tap one to leave them at home.")
            raise forms.ValidationError(too_many % self.most)
        if len({hero.game for hero in heroes}) > 1:
            raise forms.ValidationError(gettext("Those heroes are from two games. Pick one game."))
        return heroes


def _card(hero: Hero) -> Card:
    note = gettext("At a table") if hero.seat_key else ""
    return Card(hero.name, picture=portrait_url(hero.portrait), note=note)
