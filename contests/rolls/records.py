"""What both games store of a roll, besides their own terms."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Protocol

import msgspec
from django.utils.translation import gettext_lazy as _

from characters.sheets.values import ThrownDie
from contests.engine.events import plain_entry
from contests.engine.visibility import HasSecrets
from contests.models import Roll

BONUS_STRUCK = plain_entry("bonus-struck", _("%(hero)s cannot use that bonus this time"))


@dataclass(frozen=True)
class Picks:
    """The keys of what a player has ticked. `trait` is blank unless they have chosen one."""

    helps: tuple[str, ...] = ()
    trait: str = ""


def picks_of(roll: Roll) -> Picks:
    return msgspec.convert(roll.picks, Picks)


class Result(HasSecrets, Protocol):
    """What shared code needs of a game's judged throw."""

    @property
    def dice(self) -> Sequence[ThrownDie]: ...

    @property
    def points(self) -> Sequence[int]:
        """What each die adds to the answer."""

    @property
    def answer(self) -> int:
        """The number that a child may work out for themselves."""

    @property
    def verdict(self) -> str: ...

    @property
    def good(self) -> bool: ...


class Why(StrEnum):
    """Why a result is in the log. After the first time, the same roll is being told again."""

    THROWN = auto()
    STRUCK = auto()
    CORRECTED = auto()
    MORE_DICE = auto()
