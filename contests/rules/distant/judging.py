"""What a throw comes to, and whether a Complication is worth offering."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from characters.rules.language import _
from characters.rules.refusal import require
from contests.rules.distant.bands import Band, band_for
from contests.rules.distant.extended import Contest, Ending

COMPLICATION_BOOST = 5


@dataclass(frozen=True)
class Outcome:
    """`total` includes a Complication's boost. `contest` is as this exchange leaves it."""

    faces: tuple[int, ...]
    total: int
    target: int
    band: Band
    complication: bool = False
    contest: Contest | None = None

    @property
    def margin(self) -> int:
        return self.total - self.target

    @property
    def ending(self) -> Ending | None:
        return self.contest.ending if self.contest else None


class Prominence(StrEnum):
    PUT_FORWARD = "put-forward"
    TUCKED_AWAY = "tucked-away"
    ABSENT = "absent"


@dataclass(frozen=True)
class Offer:
    """The same throw, kept as it is and with a Complication taken."""

    kept: Outcome
    taken: Outcome

    @property
    def prominence(self) -> Prominence:
        if self.taken.band == self.kept.band:
            return Prominence.ABSENT
        rescued = self.taken.band.success and not self.kept.band.success
        if rescued or self.taken.ending != self.kept.ending:
            return Prominence.PUT_FORWARD
        return Prominence.TUCKED_AWAY

    def answer(self, take: bool) -> Outcome:
        if not take:
            return self.kept
        require(
            self.prominence != Prominence.ABSENT, _("A Complication would not change this roll.")
        )
        return self.taken


def judge(
    faces: Sequence[int], target: int, contest: Contest | None = None, *, complication: bool = False
) -> Outcome:
    total = sum(faces) + (COMPLICATION_BOOST if complication else 0)
    band = band_for(total - target)
    after = contest.after(band) if contest else None
    return Outcome(tuple(faces), total, target, band, complication, after)


def offer(faces: Sequence[int], target: int, contest: Contest | None = None) -> Offer:
    return Offer(judge(faces, target, contest), judge(faces, target, contest, complication=True))
