from dataclasses import dataclass


@dataclass(frozen=True)
class Card:
    """How a choice looks on a picture card or a pill."""

    title: str
    icon: str = ""
    line: str = ""
    hue: str = ""
    note: str = ""
    dice: int = 0
    picture: str = ""

    def __deepcopy__(self, memo: object) -> "Card":
        """Every form copies its fields' choices. A card never changes, so it is its own copy."""
        return self

    def __str__(self) -> str:
        return str(self.title)
