from enum import StrEnum

from characters.rules.language import Text


class Attribute(StrEnum):
    """Its rank is the number of dice thrown."""

    MIGHT = "might"
    AGILITY = "agility"
    GRIT = "grit"
    WITS = "wits"
    HEART = "heart"

    @property
    def label(self) -> str:
        return _LABELS[self]

    @property
    def icon(self) -> str:
        return _ABOUT[self][0]

    @property
    def line(self) -> str:
        return _ABOUT[self][1]


_LABELS = {
    Attribute.MIGHT: Text("Might"),
    Attribute.AGILITY: Text("Agility"),
    Attribute.GRIT: Text("Grit"),
    Attribute.WITS: Text("Wits"),
    Attribute.HEART: Text("Heart"),
}
_ABOUT = {
    Attribute.MIGHT: ("biceps", Text("How strong you are.")),
    Attribute.AGILITY: ("sprint", Text("How quick you are.")),
    Attribute.GRIT: ("stone-wall", Text("How tough you are.")),
    Attribute.WITS: ("brain", Text("How clever you are.")),
    Attribute.HEART: ("hearts", Text("How kind and brave you are.")),
}
