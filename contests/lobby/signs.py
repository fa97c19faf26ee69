"""What a child at the door says aloud on the call: a colour and an animal, needing no reading."""

import operator

from django.utils.functional import lazy
from django.utils.translation import gettext_lazy as _

from characters.site.picture_cards import Card

_COLOURS = {
    "red": _("Red %s"),
    "orange": _("Orange %s"),
    "green": _("Green %s"),
    "blue": _("Blue %s"),
    "purple": _("Purple %s"),
    "pink": _("Pink %s"),
}
_ANIMALS = {
    "fox": (_("Fox"), "fox-head"),
    "owl": (_("Owl"), "owl"),
    "frog": (_("Frog"), "frog"),
    "rabbit": (_("Rabbit"), "rabbit"),
    "cat": (_("Cat"), "cat"),
    "turtle": (_("Turtle"), "turtle"),
    "dolphin": (_("Dolphin"), "dolphin"),
    "bee": (_("Bee"), "bee"),
}
_filled = lazy(operator.mod, str)
SIGNS = {
    f"{colour} {animal}": Card(_filled(coloured, name), icon, hue=colour)
    for colour, coloured in _COLOURS.items()
    for animal, (name, icon) in _ANIMALS.items()
}
