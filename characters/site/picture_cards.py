from dataclasses import dataclass

from django.utils.functional import Promise


@dataclass(frozen=True)
class Card:
    """How a choice looks on a picture card or a pill."""

    title: str
    icon: str = ""
    line: str | Promise = ""
    hue: str = ""
    note: str = ""
    # The address of a portrait, the address of a whole figure, or the key of a thing.
    picture: str = ""
    figure: str = ""
    thing: str = ""

    def __deepcopy__(self, memo: object) -> "Card":
        """Django deep-copies choices for every form. A card is immutable, so it needs no copy."""
        return self

    def __str__(self) -> str:
        return str(self.title)
