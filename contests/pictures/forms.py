"""The GM shows a picture of their own."""

from typing import Any

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from characters.portraits.things import TREASURE
from characters.rules import words
from characters.site.forms import WordsField
from characters.site.picture_cards import Card
from contests.dialogs.forms import Dialog
from contests.dialogs.galleries import Gallery, ManyGallery, cast_cards, place_cards, thing_url
from contests.engine.play import Play
from contests.rules.pictures import MOST_CAST, MOST_THINGS, PLACES, Picture, known_place
from contests.stage.actions import show_picture
from contests.stage.records import picture_at


def _thing_cards() -> list[tuple[str, Card]]:
    return [(each.key, Card(each.name, picture=thing_url(each.key))) for each in TREASURE]


class PictureForm(Dialog):
    heading = _("Show a picture")
    template = "contests/pictures/show.html"
    can_be_saved = True
    needs_heroes = False

    place = forms.ChoiceField(
        label=_("Where"), choices=place_cards, widget=Gallery(attrs={"class": "of-places"})
    )
    night = forms.BooleanField(label=_("At night"), required=False)
    cast = forms.MultipleChoiceField(
        label=_("Who is there"), choices=cast_cards, required=False, widget=ManyGallery
    )
    things = forms.MultipleChoiceField(
        label=pgettext_lazy("in a picture", "Things"),
        choices=_thing_cards,
        required=False,
        widget=ManyGallery,
    )
    caption = WordsField(
        label=_("Caption"), what=_("A caption"), limit=words.SENTENCE_LIMIT, required=False
    )

    def prepare(self) -> None:
        """The party is most likely where they were, and has met someone new."""
        if self.tabletop.table.picture:
            now = picture_at(self.tabletop.table)
            self.initial = {"place": now.place, "night": now.night}

    @classmethod
    def untitled(cls, saved: dict[str, Any]) -> str:
        place = PLACES[known_place(saved["place"])].name
        return gettext("Picture: %s") % (saved["caption"] or place)

    def clean_cast(self) -> tuple[str, ...]:
        too_many = gettext("A picture has room for %d of the cast. Please untick some.")
        return _at_most(self.cleaned_data["cast"], MOST_CAST, too_many)

    def clean_things(self) -> tuple[str, ...]:
        too_many = gettext("A picture has room for %d things. Please untick some.")
        return _at_most(self.cleaned_data["things"], MOST_THINGS, too_many)

    def perform(self, play: Play, answers: dict[str, Any]) -> None:
        parts = ("place", "night", "cast", "things", "caption")
        show_picture(play, Picture(**{name: answers[name] for name in parts}))


def _at_most(keys: list[str], most: int, too_many: str) -> tuple[str, ...]:
    if len(keys) > most:
        raise forms.ValidationError(too_many % most)
    return tuple(keys)
