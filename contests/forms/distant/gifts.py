"""What a GM may add to a hero's sheet."""

from typing import Any

import msgspec
from django import forms
from django.utils.translation import gettext_lazy as _

from characters.display.distant import inheritance_card
from characters.forms.base import WordsField
from characters.forms.distant.draft import World
from characters.forms.widgets import Cards, Chips
from characters.rules.distant import changes, suggestions
from characters.rules.distant.checks import clash
from characters.rules.distant.choices import FOLLOWERS, Details, NamedItem
from characters.rules.distant.traits import Trait
from contests.actions.distant import calls
from contests.display.world import on_offer
from contests.forms.dialog import Dialog
from contests.forms.distant.call import TRAITS
from contests.play import Play


class TalentForm(Dialog):
    heading = _("Give a Talent")
    send = _("Give")
    trait = forms.TypedChoiceField(
        label=_("Trait"), choices=TRAITS, coerce=Trait, initial=Trait.ATHLETICS.value, widget=Chips
    )
    name = WordsField(label=_("Talent"), what="A Talent")

    def perform(self, play: Play, answers: dict[str, Any]) -> None:
        sheet = changes.grant_talent(self.seat.hero.distant, answers["trait"], answers["name"])
        calls.grant(play, self.seat, sheet)


class ItemForm(Dialog):
    heading = _("Give a Named Item")
    send = _("Give")
    name = WordsField(label=_("Its name"), what="An item's name", initial=suggestions.ITEM_NAMES[0])
    good_for = WordsField(
        label=_("What it is good for"), what="What it is good for", initial=suggestions.ITEM_USES[0]
    )

    def perform(self, play: Play, answers: dict[str, Any]) -> None:
        sheet = changes.grant_item(self.seat.hero.distant, answers["name"], answers["good_for"])
        calls.grant(play, self.seat, sheet)


class WakeForm(ItemForm):
    heading = _("Wake the sleeping Inheritance")
    send = _("Wake it")
    template = "contests/gm/distant/wake.html"
    animal = WordsField(label=_("Animal shape"), what="An animal", initial=suggestions.ANIMALS[0])
    followers = forms.IntegerField(
        label=_("Followers"), min_value=FOLLOWERS[0], max_value=FOLLOWERS[-1], initial=FOLLOWERS[0]
    )

    def prepare(self) -> None:
        world = msgspec.convert(on_offer(self.scene.table).get("world", {}), World)
        first = self.seat.hero.distant.inheritances[0]
        self.on_offer = {each.key: each for each in world.inheritances if not clash(first, each)}
        cards = [(key, inheritance_card(each)) for key, each in self.on_offer.items()]
        self.fields["inheritance"] = forms.ChoiceField(
            label=_("Inheritance"), choices=cards, widget=Cards
        )

    def perform(self, play: Play, answers: dict[str, Any]) -> None:
        item = NamedItem(answers["name"], answers["good_for"])
        details = Details(item, answers["animal"], answers["followers"])
        chosen = self.on_offer[answers["inheritance"]]
        calls.grant(play, self.seat, changes.wake(self.seat.hero.distant, chosen, details))
