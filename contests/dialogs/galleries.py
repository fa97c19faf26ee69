"""Widgets and choices for picking a place or one of the cast by its picture."""

from django import forms
from django.urls import reverse

from characters.site.picture_cards import Card
from contests.rules.pictures import CAST, PLACES
from contests.stage.drawing import actor_url, place_url


class Gallery(forms.RadioSelect):
    template_name = "forms/widgets/gallery.html"


class ManyGallery(forms.CheckboxSelectMultiple):
    template_name = "forms/widgets/gallery.html"


def place_cards() -> list[tuple[str, Card]]:
    return [(key, Card(each.name, picture=place_url(key))) for key, each in PLACES.items()]


def cast_cards() -> list[tuple[str, Card]]:
    return [(key, Card(each.name, picture=actor_url(key))) for key, each in CAST.items()]


def thing_url(key: str) -> str:
    return reverse("thing", args=[key])
