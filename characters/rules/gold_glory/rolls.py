"""Counting hits, and the four results."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from characters.rules.dice import SIDES
from characters.rules.gold_glory.numbers import LOWEST_HIT, MOST_NEED, NEED_NAMES
from characters.rules.language import N_, Text, _, ngettext
from characters.rules.refusal import require


class Result(StrEnum):
    CRITICAL_SUCCESS = N_("Critical success")
    SUCCESS = N_("Success")
    MISS = N_("Miss")
    CRITICAL_MISS = N_("Critical miss")

    @property
    def label(self) -> str:
        return Text(self.value)

    @property
    def slug(self) -> str:
        return self.name.lower().replace("_", "-")

    @property
    def succeeded(self) -> bool:
        return self in (Result.CRITICAL_SUCCESS, Result.SUCCESS)

    @property
    def critical(self) -> bool:
        return self in (Result.CRITICAL_SUCCESS, Result.CRITICAL_MISS)


def judge(attribute_dice: int, attribute_hits: int, bonus_hits: int, need: int) -> Result:
    """A critical success ignores bonus dice that miss, so help never makes a roll worse."""
    hits = attribute_hits + bonus_hits
    if hits >= need:
        return Result.CRITICAL_SUCCESS if 0 < attribute_dice == attribute_hits else Result.SUCCESS
    return Result.CRITICAL_MISS if attribute_dice and not hits else Result.MISS


def is_hit(face: int, skill_rank: int) -> bool:
    return face >= LOWEST_HIT[skill_rank]


def check_need(need: int) -> None:
    require(1 <= need <= MOST_NEED, _("A task needs 1 to %(most)s hits.", most=MOST_NEED))


def need_name(need: int) -> str:
    return NEED_NAMES[min(need, len(NEED_NAMES)) - 1]


def check_faces(faces: Sequence[int], count: int) -> None:
    require(
        len(faces) == count,
        ngettext("This roll has %(count)s die.", "This roll has %(count)s dice.", count),
    )
    require(
        all(1 <= face <= SIDES for face in faces), _("A die shows 1 to %(sides)s.", sides=SIDES)
    )


@dataclass(frozen=True)
class Die:
    face: int
    hit: bool
    bonus: bool


@dataclass(frozen=True)
class Roll:
    """The dice as they lie, with all that is needed to judge them."""

    faces: tuple[int, ...]
    bonus_faces: tuple[int, ...]
    skill_rank: int
    need: int

    @property
    def dice(self) -> tuple[Die, ...]:
        return tuple(
            Die(face, is_hit(face, self.skill_rank), bonus=place >= len(self.faces))
            for place, face in enumerate(self.faces + self.bonus_faces)
        )

    @property
    def hits(self) -> int:
        return sum(die.hit for die in self.dice)

    @property
    def misses(self) -> int:
        return len(self.dice) - self.hits

    @property
    def spare_hits(self) -> int:
        return max(0, self.hits - self.need)

    @property
    def result(self) -> Result:
        own = sum(is_hit(face, self.skill_rank) for face in self.faces)
        return judge(len(self.faces), own, self.hits - own, self.need)

    def against(self, need: int) -> "Roll":
        """The same dice, judged against a corrected number of hits needed."""
        check_need(need)
        return replace(self, need=need)

    def rerolled(self, fresh: Sequence[int]) -> "Roll":
        """Each die that missed takes the next fresh face."""
        check_faces(fresh, self.misses)
        new = iter(fresh)
        faces = tuple(die.face if die.hit else next(new) for die in self.dice)
        return replace(self, faces=faces[: len(self.faces)], bonus_faces=faces[len(self.faces) :])
