from enum import StrEnum


class Attribute(StrEnum):
    """Its rank is the number of dice thrown."""

    MIGHT = "might"
    AGILITY = "agility"
    GRIT = "grit"
    WITS = "wits"
    HEART = "heart"

    @property
    def label(self) -> str:
        return self.value.title()

    @property
    def icon(self) -> str:
        return _ABOUT[self][0]

    @property
    def line(self) -> str:
        return _ABOUT[self][1]


_ABOUT = {
    Attribute.MIGHT: ("biceps", "How strong you are."),
    Attribute.AGILITY: ("sprint", "How quick you are."),
    Attribute.GRIT: ("stone-wall", "How tough you are."),
    Attribute.WITS: ("brain", "How clever you are."),
    Attribute.HEART: ("hearts", "How kind and brave you are."),
}
