"""The GM chooses what a table offers, and writes Archetypes and Inheritances."""

from collections.abc import Iterator
from typing import Any, ClassVar

from django import forms
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from characters.games.distant.display import archetype_card, inheritance_card
from characters.portraits.body import CLOTHES_COLOUR
from characters.rules import words
from characters.rules.distant import content_checks
from characters.rules.distant.archetypes import Archetype, Colour
from characters.rules.distant.inheritances import Inheritance, Power
from characters.rules.distant.traits import Talent, Trait, TraitDice
from characters.site.forms import Form, WordsField
from characters.site.picture_cards import Card
from characters.site.widgets import Chips, ManyCards
from contests.games.distant.rolls.display import trait_card
from contests.games.distant.world import emblems
from contests.rules.distant.world import OwnWorld

_PICTURES = [
    (icon, Card(emblems.NAMES[icon], icon)) for icon in dict.fromkeys(content_checks.ICONS)
]
_COLOURS = {each.key: each.label for each in CLOTHES_COLOUR.options}
_POWERS = {
    Power.ARMOUR: _("Armour never slows them"),
    Power.COMPANY: _("Has followers"),
    Power.NAMED_ITEM: _("Names an item"),
    Power.CHARMS: _("Charms and cures"),
    Power.ANIMAL_SHAPE: _("Takes an animal's shape"),
}
_MOST_IN_ONE_TRAIT = content_checks.ARCHETYPE_DICE - len(Trait) + 1


class OfferForm(Form):
    archetypes = forms.MultipleChoiceField(label=_("Archetypes"), required=False, widget=ManyCards)
    inheritances = forms.MultipleChoiceField(
        label=_("Inheritances"), required=False, widget=ManyCards
    )

    def __init__(self, world: OwnWorld, data: Any = None) -> None:
        initial = {
            "archetypes": [each.key for each in world.offered_archetypes],
            "inheritances": [each.key for each in world.offered_inheritances],
        }
        super().__init__(data, initial=initial)
        self.cards = {
            "archetypes": {each.key: archetype_card(each) for each in world.all_archetypes},
            "inheritances": {each.key: inheritance_card(each) for each in world.all_inheritances},
        }
        for name, cards in self.cards.items():
            self.fields[name].choices = cards.items()  # type: ignore[attr-defined]

    def left_out(self, kind: str) -> tuple[str, ...]:
        return tuple(key for key in self.cards[kind] if key not in self.cleaned_data[kind])


class ContentForm(Form):
    """It only gathers the answers. The rules judge them, when they are written."""

    heading: ClassVar[str | Promise]
    template: ClassVar[str]
    talent_count: ClassVar[int]

    name = WordsField(label=_("Name"), what=_("A name"), limit=words.NAME_LIMIT)
    line = WordsField(
        label=_("One line for its card"),
        what=_("A card's line"),
        limit=words.SENTENCE_LIMIT,
        required=False,
    )
    icon = forms.ChoiceField(label=_("Picture"), choices=_PICTURES, initial="castle", widget=Chips)

    def __init__(self, content: Any, data: Any = None) -> None:
        super().__init__(data, initial=self.answers_for(content) if content else {})
        for place, trait in enumerate(list(Trait)[: self.talent_count], 1):
            self.fields[f"talent_{place}"] = WordsField(
                label=_("Talent %d") % place, what=_("A Talent"), required=False
            )
            self.fields[f"trait_{place}"] = forms.TypedChoiceField(
                label=_("Trait of Talent %d") % place,
                choices=[(each.value, each.label) for each in Trait],
                coerce=Trait,
                initial=trait.value,
            )

    def answers_for(self, content: Any) -> dict[str, Any]:
        answers = dict(vars(content))
        for place, talent in enumerate(content.talents, 1):
            answers |= {f"talent_{place}": talent.name, f"trait_{place}": talent.trait}
        return answers

    def talent_fields(self) -> Iterator[tuple[forms.BoundField, forms.BoundField]]:
        for place in range(1, self.talent_count + 1):
            yield self[f"talent_{place}"], self[f"trait_{place}"]

    def shared(self) -> dict[str, Any]:
        answers = self.cleaned_data
        pairs = ((answers[name.name], answers[trait.name]) for name, trait in self.talent_fields())
        talents = tuple(Talent(trait, name) for name, trait in pairs if name)
        return {part: answers[part] for part in ("name", "line", "icon")} | {"talents": talents}

    def content(self, key: str) -> Archetype | Inheritance:
        raise NotImplementedError


class ArchetypeForm(ContentForm):
    heading = _("Write an Archetype")
    template = "contests/games/distant/world/archetype.html"
    talent_count = 2

    colour = forms.TypedChoiceField(
        label=_("Colour"),
        choices=[(each.value, Card(_COLOURS[each], "palette", hue=each)) for each in Colour],
        coerce=Colour,
        initial=Colour.TEAL.value,
        widget=Chips,
    )

    def __init__(self, content: Any, data: Any = None) -> None:
        super().__init__(content, data)
        for trait in Trait:
            self.fields[trait.value] = forms.IntegerField(
                label=trait.label, min_value=1, max_value=_MOST_IN_ONE_TRAIT, initial=2
            )
        for name, _trait in self.talent_fields():
            name.field.required = True

    def answers_for(self, content: Any) -> dict[str, Any]:
        return {**super().answers_for(content), **vars(content.dice)}

    def dice_fields(self) -> list[forms.BoundField]:
        return [self[trait.value] for trait in Trait]

    def content(self, key: str) -> Archetype:
        dice = TraitDice(*(self.cleaned_data[trait.value] for trait in Trait))
        return Archetype(key, dice=dice, colour=self.cleaned_data["colour"], **self.shared())


class InheritanceForm(ContentForm):
    heading = _("Write an Inheritance")
    template = "contests/games/distant/world/inheritance.html"
    talent_count = content_checks.MOST_INHERITED_TALENTS

    die = forms.TypedChoiceField(
        label=_("One extra die, in"),
        choices=[("", _("No die")), *((each.value, trait_card(each)) for each in Trait)],
        coerce=Trait,
        empty_value=None,
        required=False,
        widget=Chips,
    )
    gift = WordsField(
        label=_("A gift that needs no roll"),
        help_text=_("Such as “You can breathe under water.”"),
        what=_("A gift"),
        limit=words.SENTENCE_LIMIT,
        required=False,
    )
    power = forms.TypedChoiceField(
        label=_("A rule from another Inheritance"),
        choices=[("", _("None")), *((each.value, label) for each, label in _POWERS.items())],
        coerce=Power,
        empty_value=None,
        required=False,
        widget=Chips,
    )
    kin = forms.BooleanField(label=_("It is a kin, like Dwarf or Elf"), required=False)

    def content(self, key: str) -> Inheritance:
        own = {part: self.cleaned_data[part] for part in ("die", "gift", "power", "kin")}
        return Inheritance(key, **own, **self.shared())
