"""A whole hero: a portrait's head on a body."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

import msgspec

from characters.portraits import portrait
from characters.portraits.body import (
    AID,
    ALSO_HELD,
    ARMOUR,
    BODY_PARTS,
    COMPANION,
    HELD,
    OUTFIT,
    PLAIN,
    Body,
)
from characters.portraits.portrait import UNKNOWN_CODE, Portrait
from characters.rules.refusal import require

# Keys of options, by the key of their part, for head and body alike. `Hero.looks` is one.
Look = Mapping[str, str]


class Pose(StrEnum):
    STAND = "stand"
    CHEER = "cheer"
    OOPS = "oops"


@dataclass(frozen=True)
class Figure:
    """Every part of its body is filled in."""

    head: Portrait
    body: Body = PLAIN

    @property
    def code(self) -> str:
        return "-".join([self.head.code, *(getattr(self.body, part.key) for part in BODY_PARTS)])

    @property
    def description(self) -> str:
        """For a voice to say: "Starry robe, Staff, Owl"."""
        shown = map(self.body.option, (OUTFIT, ARMOUR, HELD, ALSO_HELD, AID, COMPANION))
        return ", ".join(str(option.label) for option in shown if option.key != "none")

    def wearing(self, look: Look) -> "Figure":
        head = {part: key for part, key in look.items() if hasattr(self.head, part)}
        return Figure(replace(self.head, **head), msgspec.convert(look, Body).over(self.body))


def dressed(picked: Look, fitting: Look, backpack: Collection[str] = ()) -> Figure:
    """The child's own picks, and for the rest of the body, what fits their hero."""
    body = msgspec.convert(picked, Body).over(msgspec.convert(fitting, Body).over(PLAIN))
    if body.from_backpack in backpack:
        # A walking stick takes up the other hand.
        body = replace(body, **{"held" if body.aid == "stick" else "also_held": body.from_backpack})
    return Figure(msgspec.convert(picked, Portrait), replace(body, from_backpack=""))


def check_figure(figure: Figure) -> None:
    portrait.check(figure.head)
    for part in BODY_PARTS:
        figure.body.option(part)


def figure_from_code(code: str) -> Figure:
    """A portrait's code alone gives that head in plain clothes."""
    head, *keys = code.split("-")
    require(len(keys) in (0, len(BODY_PARTS)), UNKNOWN_CODE)
    body = {part.key: key for part, key in zip(BODY_PARTS, keys, strict=False)}
    figure = Figure(portrait.from_code(head), replace(PLAIN, **body))
    check_figure(figure)
    return figure
