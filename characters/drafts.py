"""The builder's draft: a hero's answers so far, as `Hero.draft` stores them."""

from dataclasses import dataclass, field
from typing import Any

import msgspec

from characters.portraits import Look

# One flat object, so that an answer is merged in with `|`. It is read through two records:
# `Basics`, and the game's own `Answers`.
Draft = dict[str, Any]


@dataclass(frozen=True)
class Basics:
    """The part of a draft that both games share."""

    name: str = ""
    # Whether the child has accepted the name. Until then it is only our suggestion.
    named: bool = False
    # As in `Hero.looks`, and the parts that the child has picked, which no later answer changes.
    looks: Look = field(default_factory=dict)
    own_parts: tuple[str, ...] = ()
    # Whether any answer has been given or changed.
    touched: bool = False
    # Whether this edit began from an earlier one that the GM has yet to answer.
    follows: bool = False
    # The first names in use at the hero's table, which the spinner avoids.
    taken_names: tuple[str, ...] = ()
    # The address to go to when the hero is finished, such as an invite.
    then: str = ""


def basics(draft: Draft | None) -> Basics:
    return msgspec.convert(draft or {}, Basics)
