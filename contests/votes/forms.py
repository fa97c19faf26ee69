"""The GM makes two to five cards, by ticking places or by typing a few words for each."""

from dataclasses import replace
from typing import Any

from django import forms
from django.http import Http404
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from characters.portraits.things import THINGS, picture_for
from characters.site.forms import WordsField
from contests.adventures.records import found_at
from contests.dialogs.forms import Dialog, title_field
from contests.dialogs.galleries import ManyGallery, place_cards
from contests.engine.play import Play
from contests.rules.adventures.shape import Kind, Outcome
from contests.rules.adventures.ways import is_open
from contests.rules.pictures import CAST, PLACES, named_in
from contests.votes import actions
from contests.votes.display import picture_of
from contests.votes.records import FEWEST_CARDS, MOST_CARDS, Choice

_TYPED = [f"card_{number}" for number in range(1, MOST_CARDS + 1)]
_PLAIN_PICTURES = ("star", "moon", "sun", "heart", "flag")


def card_for(words: str, plain_picture: str) -> Choice:
    """The words find their own picture, as “Ask the wizard” does."""
    if actor := named_in(words, CAST):
        return Choice(words, actor=actor)
    if place := named_in(words, PLACES):
        return Choice(words, place=place)
    thing = picture_for(words)
    is_named = thing != "present" or str(THINGS[thing].name).casefold() in words.casefold()
    return Choice(words, thing=thing if is_named else plain_picture)


def scene_card(outcome: Outcome, place: int) -> Choice:
    if outcome.shows in CAST:
        return Choice(outcome.label, actor=outcome.shows)
    if outcome.shows in PLACES:
        return Choice(outcome.label, place=outcome.shows)
    if outcome.shows in THINGS:
        return Choice(outcome.label, thing=outcome.shows)
    return card_for(outcome.label, _PLAIN_PICTURES[place])


class SceneVoteForm(Dialog):
    """The choice in a scene of an adventure. A card is left out until its need has been found."""

    heading = _("Put it to a vote")

    def prepare(self) -> None:
        if not self.scene or self.scene.step.kind is not Kind.CHOICE:
            raise Http404
        found, self.question = found_at(self.tabletop.table), self.scene.title
        self.cards = [
            replace(scene_card(outcome, place), outcome=key)
            for place, (key, outcome) in enumerate(self.scene.by_key.items())
            if is_open(outcome, found)
        ]

    def perform(self, play: Play, answers: dict[str, Any]) -> None:
        actions.ask(play, self.question, self.cards)


class VoteForm(Dialog):
    heading = _("Put it to a vote")
    template = "contests/votes/ask.html"
    preview_template = "contests/votes/ask.html#preview"
    previews_odds = False
    can_be_saved = True

    title = title_field(_("Question"), _("Which way now?"))
    places = forms.MultipleChoiceField(
        label=_("Or tick some places"),
        choices=place_cards,
        required=False,
        widget=ManyGallery(attrs={"class": "of-places"}),
    )

    def prepare(self) -> None:
        for number, name in enumerate(_TYPED, start=1):
            label = gettext("Card %d") % number
            self.fields[name] = WordsField(label=label, what=_("A card"), required=False)

    def typed(self) -> list[forms.BoundField]:
        return [self[name] for name in _TYPED]

    @classmethod
    def untitled(cls, saved: dict[str, Any]) -> str:
        return gettext("A vote")

    def clean(self) -> None:
        if self.errors:
            return
        typed = zip(map(self.cleaned_data.__getitem__, _TYPED), _PLAIN_PICTURES, strict=True)
        self.cards = [card_for(words, picture) for words, picture in typed if words]
        for key in self.cleaned_data["places"]:
            self.cards.append(Choice(PLACES[key].name, place=key, goes_there=True))
        if not FEWEST_CARDS <= len(self.cards) <= MOST_CARDS:
            counts = {"fewest": FEWEST_CARDS, "most": MOST_CARDS, "count": len(self.cards)}
            needs = gettext("A vote needs %(fewest)d to %(most)d cards, and this has %(count)d.")
            raise forms.ValidationError(needs % counts)

    def preview(self, answers: dict[str, Any]) -> dict[str, Any]:
        return {"cards": [{"choice": card, "picture": picture_of(card)} for card in self.cards]}

    def perform(self, play: Play, answers: dict[str, Any]) -> None:
        actions.ask(play, answers["title"], self.cards)
