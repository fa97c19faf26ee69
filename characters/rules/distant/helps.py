"""What a player may tick before a roll."""

from dataclasses import dataclass
from enum import StrEnum

from characters.rules.language import N_, Text
from characters.rules.our_words import Kind, ours


class HelpKind(StrEnum):
    TALENT = "talent"
    ITEM = "item"
    GIFT = "gift"
    TOGETHER = "together"
    SIDE_BY_SIDE = "side-by-side"


_KINDS: dict[HelpKind, Kind] = {
    HelpKind.TALENT: "talent",
    HelpKind.ITEM: "item",
    HelpKind.GIFT: "card",
}


@dataclass(frozen=True)
class Help:
    """`key` names a position on the sheet, so it has no typed words and survives rewording."""

    key: str
    kind: HelpKind
    label: str
    dice: int
    about: str = ""

    def shown(self, words: str) -> str:
        """Its `label` or its `about`, in the reader's language if we wrote it."""
        return ours(words, _KINDS[self.kind]) if self.kind in _KINDS else Text(words)


TOGETHER = Help(
    "company-together",
    HelpKind.TOGETHER,
    N_("Company: all together"),
    2,
    N_("Your followers all help with one thing."),
)
SIDE_BY_SIDE = Help(
    "company-side-by-side",
    HelpKind.SIDE_BY_SIDE,
    N_("Company: side by side"),
    0,
    N_("Your followers share the jobs, so many things at once is no harder."),
)
