from django import forms
from django.utils.translation import gettext_lazy as _

from characters.display.card import Card
from characters.forms.base import Form
from characters.forms.widgets import CardButtons
from characters.models import Game


def game_cards() -> list[tuple[str, Card]]:
    distant = _("Be a burglar, a dwarf or a wizard. Roll the dice and add them up.")
    gold = _("Hunt for treasure and grow strong. Roll the dice and count the hits.")
    return [
        (Game.DISTANT, Card(Game.DISTANT.label, "castle", str(distant), "green")),
        (Game.GOLD, Card(Game.GOLD.label, "two-coins", str(gold), "gold")),
    ]


class GameForm(Form):
    game = forms.ChoiceField(
        label=_("Game"), choices=game_cards, widget=CardButtons(attrs={"class": "wide"})
    )
