"""One form for each question of the builder."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property
from typing import Any, TypeVar

from django.utils.translation import gettext as _

from characters.builder.steps import StepForm, WordsStepForm
from characters.drafts import Draft, basics
from characters.games.distant import looks
from characters.games.distant.builder.draft import Answers, read
from characters.games.distant.display import (
    TRAIT_HUES,
    archetype_card,
    inheritance_card,
    talent_cards,
)
from characters.portraits import dressed
from characters.portraits.things import picture_for
from characters.rules.distant.archetypes import Archetype
from characters.rules.distant.checks import clash
from characters.rules.distant.choices import FOLLOWERS, NO_DETAILS, NamedItem, Rewording
from characters.rules.distant.inheritances import Inheritance
from characters.rules.distant.suggestions import ANIMALS, ITEM_NAMES, ITEM_USES
from characters.rules.distant.traits import Trait
from characters.rules.language import Text
from characters.rules.our_words import ours
from characters.site.forms import WordsField
from characters.site.links import figure_url
from characters.site.picture_cards import Card

SLEEP = "sleeping"
Content = TypeVar("Content", Archetype, Inheritance)


def _by_pick(contents: Iterable[Content]) -> dict[str, Content]:
    """Keys each choice by its form value.

    If a GM has rewritten something that the hero has, both versions share a key. The hero's version
    comes second, and gets the suffix ":kept".
    """
    picks: dict[str, Content] = {}
    for each in contents:
        picks[f"{each.key}:kept" if each.key in picks else each.key] = each
    return picks


def _cards(picks: dict[str, Content], card_of: Callable[[Content], Card]) -> dict[str, Card]:
    cards = {pick: card_of(each) for pick, each in picks.items()}
    kept = (pick for pick, each in picks.items() if pick != each.key)
    return cards | {pick: replace(cards[pick], line=_("Keep the one you have.")) for pick in kept}


def _pick_of(picks: dict[str, Content], chosen: Content | None) -> str | None:
    return next((pick for pick, each in picks.items() if each == chosen), None)


class Question(StepForm):
    @cached_property
    def so_far(self) -> Answers:
        return read(self.draft)


class ArchetypeForm(Question):
    def prepare(self) -> None:
        self.on_offer = _by_pick(self.so_far.world.archetypes)
        cards = _cards(self.on_offer, archetype_card)
        self.add_cards(_("Archetype"), cards, _pick_of(self.on_offer, self.so_far.archetype))

    def answer(self) -> Draft:
        return {"archetype": self.on_offer[self.cleaned_data["pick"]]}


class ExtraDieForm(Question):
    def prepare(self) -> None:
        cards = {trait.value: self._card(trait) for trait in Trait}
        self.add_cards(_("Trait"), cards, self.so_far.extra_die)

    def _card(self, trait: Trait) -> Card:
        assert self.so_far.archetype
        dice = self.so_far.archetype.dice.of(trait)
        note = _("From %(now)d to %(then)d dice") % {"now": dice, "then": dice + 1}
        return Card(trait.label, trait.icon, trait.purpose, TRAIT_HUES[trait], note)

    def answer(self) -> Draft:
        return {"extra_die": self.cleaned_data["pick"]}


class InheritanceForm(Question):
    """`about` is "first" or "second"."""

    def prepare(self) -> None:
        answers, is_second = self.so_far, self.about == "second"
        other = answers.first if is_second else answers.woken
        self.on_offer = {
            pick: each
            for pick, each in _by_pick(answers.world.inheritances).items()
            if not (other and clash(other, each))
        }
        cards = _cards(self.on_offer, self._card)
        if is_second:
            line = _("Keep it a mystery. Pick it later, in the story.")
            cards[SLEEP] = Card(_("Let it sleep"), "night-sleep", line, "indigo", thing="moon")
        chosen = _pick_of(self.on_offer, getattr(answers, self.about))
        asleep = SLEEP if is_second and answers.sleeps else None
        self.add_cards(_("Inheritance"), cards, chosen or asleep, "beside-figures")

    def _card(self, inheritance: Inheritance) -> Card:
        """Kin is shown on this very hero."""
        card, tried = inheritance_card(inheritance), looks.inheritance_look(inheritance, NO_DETAILS)
        if "build" not in tried:
            return card
        figure = dressed(basics(self.draft).looks, self.so_far.look).wearing(
            {"beard": "none", "ears": "round", **tried}
        )
        return replace(card, figure=figure_url(figure))

    def answer(self) -> Draft:
        picked = self.on_offer.get(self.cleaned_data["pick"])
        if self.about == "first":
            return {"first": picked}
        return {"second": picked, "sleeps": picked is None}


class FollowersForm(Question):
    def prepare(self) -> None:
        cards = {str(count): Card(str(count), hue="teal", thing="friends") for count in FOLLOWERS}
        self.add_cards(_("Followers"), cards, str(self.so_far.followers))

    def answer(self) -> Draft:
        return {"followers": int(self.cleaned_data["pick"])}


class TalentForm(Question, WordsStepForm):
    """`about` is the Trait."""

    def prepare(self) -> None:
        chosen = self.so_far.talents.get(self.about, "")
        self.add_words(talent_cards(self.about), _("A Talent"), chosen)

    def answer(self) -> Draft:
        talents = self.so_far.talents | {self.about: self.cleaned_data["words"]}
        return {"talents": {trait: words for trait, words in talents.items() if words}}


class AnimalForm(Question, WordsStepForm):
    def prepare(self) -> None:
        cards = {name: Card(Text(name), hue="teal", thing=picture_for(name)) for name in ANIMALS}
        self.add_words(cards, _("An animal"), self.so_far.animal)

    def answer(self) -> Draft:
        return {"animal": self.cleaned_data["words"]}


class ItemForm(Question, WordsStepForm):
    def prepare(self) -> None:
        item = self.so_far.item or NamedItem("", "")
        self.uses = dict(zip(ITEM_NAMES, ITEM_USES, strict=True))
        cards = {
            name: Card(Text(name), hue="teal", note=Text(use), thing=picture_for(name))
            for name, use in self.uses.items()
        }
        self.add_words(cards, _("An item's name"), item.name)
        self.fields["good_for"] = WordsField(
            label=_("What is it good for?"),
            what=_("What it is good for"),
            required=False,
            initial=item.good_for,
            kind="item",
        )

    def clean(self) -> dict[str, Any]:
        cleaned = super().clean()
        if cleaned.get("pick"):
            cleaned["good_for"] = self.uses[cleaned["pick"]]
        if not (cleaned.get("good_for") or self.errors or self.is_leaving):
            self.add_error("good_for", _("Say what your item is good for."))
        return cleaned

    def answer(self) -> Draft:
        return {"item": NamedItem(self.cleaned_data["words"], self.cleaned_data["good_for"])}


class RewordForm(Question):
    template = "characters/builder/fields.html"

    def prepare(self) -> None:
        choices = self.so_far.choices()
        fixed = dict.fromkeys(choices.fixed_talents)
        self.talents = {f"talent_{position}": talent for position, talent in enumerate(fixed)}
        for field, talent in self.talents.items():
            self.fields[field] = WordsField(
                label=f"{ours(talent.name, 'talent')} ({talent.trait.label})",
                what=_("A Talent"),
                kind="talent",
                initial=choices.reworded(talent).name,
                required=False,
            )

    def answer(self) -> Draft:
        rewordings = {
            (talent.trait, talent.name): Rewording(talent.trait, talent.name, words)
            for field, talent in self.talents.items()
            if (words := self.cleaned_data[field]) not in ("", talent.name)
        }
        return {"rewordings": list(rewordings.values())}
