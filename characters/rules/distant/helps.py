"""What a player may tick before a roll."""

from dataclasses import dataclass
from enum import StrEnum

from characters.rules.language import Text


class HelpKind(StrEnum):
    TALENT = "talent"
    ITEM = "item"
    GIFT = "gift"
    TOGETHER = "together"
    SIDE_BY_SIDE = "side-by-side"


@dataclass(frozen=True)
class Help:
    """`key` names a position on the sheet, so it has no typed words and survives rewording."""

    key: str
    kind: HelpKind
    label: str
    dice: int
    about: str = ""


TOGETHER = Help(
    "company-together",
    HelpKind.TOGETHER,
    Text("Company: all together"),
    2,
    Text("Your followers all help with one thing."),
)
SIDE_BY_SIDE = Help(
    "company-side-by-side",
    HelpKind.SIDE_BY_SIDE,
    Text("Company: side by side"),
    0,
    Text("Your followers share the jobs, so many things at once is no harder."),
)
