"""What a child at the door says aloud on the call: a colour and an animal, needing no reading."""

from characters.display.card import Card

_COLOURS = ("red", "orange", "green", "blue", "purple", "pink")
_ANIMALS = {
    "fox": "fox-head",
    "owl": "owl",
    "frog": "frog",
    "rabbit": "rabbit",
    "cat": "cat",
    "turtle": "turtle",
    "dolphin": "dolphin",
    "bee": "bee",
}
SIGNS = {
    f"{colour} {animal}": Card(f"{colour} {animal}".title(), icon, hue=colour)
    for colour in _COLOURS
    for animal, icon in _ANIMALS.items()
}
