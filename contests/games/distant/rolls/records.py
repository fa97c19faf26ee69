"""A roll of A Distant Inheritance as it is stored, read back into the rules, and logged."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import msgspec
from django.utils.translation import gettext_lazy as _

from characters.rules.dice import SIDES
from characters.rules.distant.helps import Help
from characters.rules.distant.traits import Trait
from characters.sheets.values import ThrownDie
from contests.engine.events import LogEntry, Wording
from contests.engine.tabletop import Tabletop, Title
from contests.engine.visibility import Reader
from contests.games.distant.contests.records import contest_state
from contests.models import Contest, Roll, Seat
from contests.rolls.records import Picks, Why, picks_of
from contests.rules.distant import judging
from contests.rules.distant.balance import FIRST, Balance
from contests.rules.distant.bands import Band
from contests.rules.distant.choosing import best_trait
from contests.rules.distant.modifiers import NO_MODIFIERS, Modifiers
from contests.rules.distant.plans import Cause, Plan, Step, work_out


@dataclass(frozen=True)
class Terms:
    """The player may use any of the Traits. The first is the one that the GM asked for."""

    traits: tuple[Trait, ...]
    difficulty: int
    modifiers: Modifiers = NO_MODIFIERS
    hidden: bool = False
    # A copy of the table's, so that a roll or a contest ends as it began.
    balance: Balance = FIRST

    def helps(self, seat: Seat, trait: Trait) -> tuple[Help, ...]:
        return seat.hero.distant.helps(trait, self.balance.gift_dice)


def balance_at(tabletop: Tabletop) -> Balance:
    """The numbers that the table plays by now, less any rule that its GM has turned off."""
    balance = msgspec.convert(tabletop.options.balance, Balance)
    is_on = balance.everyone_gets_a_go and tabletop.options.everyone_gets_a_go
    return replace(balance, everyone_gets_a_go=is_on)


def in_turn_order(seats: list[Seat], terms: Terms) -> list[Seat]:
    """Rolls are numbered as they are called, so the lowest was called longest ago."""
    by_wait = sorted(seats, key=lambda seat: seat.roll_id or 0)
    return by_wait if terms.balance.longest_wait_first else seats


@dataclass(frozen=True)
class TargetPart:
    """`cause` is the name of a `Cause`, and never its label, which may be reworded."""

    cause: str
    amount: int

    @property
    def label(self) -> str:
        return Cause[self.cause].label


@dataclass(frozen=True)
class Target:
    """What the dice must reach, as the parts that add up to it. Hidden, it has no parts to show."""

    parts: tuple[TargetPart, ...]
    hidden: bool

    @classmethod
    def of(cls, steps: Sequence[Step], hidden: bool) -> Self:
        return cls(tuple(TargetPart(step.label.name, step.amount) for step in steps), hidden)

    @property
    def total(self) -> int:
        return sum(part.amount for part in self.parts)

    def harder_by(self, amount: int) -> Self:
        first, *rest = self.parts
        return replace(self, parts=(replace(first, amount=first.amount + amount), *rest))

    def without_secrets(self) -> Self:
        """A secret modifier hides it all, since the other parts would add up to a wrong target."""
        is_secret = self.hidden or any(part.cause == Cause.SECRET.name for part in self.parts)
        return type(self)((), True) if is_secret else self

    def is_beyond(self, dice: int) -> bool:
        """Whether even sixes would miss. A target that is kept from the viewer never is."""
        return self.total > dice * SIDES


@dataclass(frozen=True)
class Result:
    trait: Trait
    faces: tuple[int, ...]
    target: Target
    band: Band
    complication: bool = False

    def without_secrets(self) -> Self:
        told = self.target.without_secrets()
        return self if told == self.target else replace(self, target=told)

    @property
    def dice(self) -> list[ThrownDie]:
        return [ThrownDie(face) for face in self.faces]

    @property
    def points(self) -> Sequence[int]:
        return self.faces

    @property
    def answer(self) -> int:
        return sum(self.faces) + (judging.COMPLICATION_BOOST if self.complication else 0)

    @property
    def written_sum(self) -> str:
        parts = [*self.faces, *([judging.COMPLICATION_BOOST] if self.complication else [])]
        return " + ".join(map(str, parts)) + (f" = {sum(parts)}" if len(parts) > 1 else "")

    @property
    def verdict(self) -> str:
        return self.band.label

    @property
    def good(self) -> bool:
        return self.band.success

    @property
    def great(self) -> bool:
        return self.band in (Band.AMAZING_SUCCESS, Band.GREAT_SUCCESS)


def judged(trait: Trait, faces: Sequence[int], target: Target, complication: bool) -> Result:
    band = judging.judge(faces, target.total, complication=complication).band
    return Result(trait, tuple(faces), target, band, complication)


def terms_of(called: Roll | Contest) -> Terms:
    return msgspec.convert(called.terms, Terms)


def result_of(roll: Roll) -> Result:
    return msgspec.convert(_from_old(roll) if "story" in roll.result else roll.result, Result)


# Release 0.1.0 stored each cause as its label. These are the labels that it had, for good.
_OLD_CAUSES = {
    "Difficulty": "DIFFICULTY",
    "Contest number": "CONTEST_NUMBER",
    "Last turn": "SHIFT",
    "Many things at once": "EXTRA_THINGS",
    "Company side by side": "SIDE_BY_SIDE",
    "Armour": "ARMOUR",
    "Clever plan": "CLEVER_PLAN",
    "From the GM": "GM",
    "Secret": "SECRET",
    "Complications": "COMPLICATIONS",
    "Spare dice": "SPARE_DICE",
}


def _from_old(roll: Roll) -> dict[str, Any]:
    steps = roll.result.get("secret", roll.result)["steps"]
    parts = [{"cause": _OLD_CAUSES[label], "amount": amount} for label, amount, _secret in steps]
    target = {"parts": parts, "hidden": terms_of(roll).hidden}
    return {**roll.result, "faces": roll.faces, "target": target}


def trait_of(roll: Roll) -> Trait:
    return Trait(picks_of(roll).trait or terms_of(roll).traits[0])


def helps_on_offer(seat: Seat, roll: Roll, trait: Trait) -> list[Help]:
    return [each for each in terms_of(roll).helps(seat, trait) if each.key not in roll.struck]


def ticks_of(roll: Roll) -> set[str]:
    return set(picks_of(roll).helps) - set(roll.struck)


def still_ticked(seat: Seat, terms: Terms, trait: Trait, ticks: Collection[str]) -> tuple[str, ...]:
    """Those that can help with this Trait. A tick that has left the sheet no longer counts."""
    return tuple(each.key for each in terms.helps(seat, trait) if each.key in ticks)


def first_picks(seat: Seat, terms: Terms, number: int, contest: Contest | None = None) -> Picks:
    """The hero's best Trait against `number`, with the ticks of their last turn in the contest."""
    last = seat.roll if contest and seat.roll and seat.roll.contest_id == contest.pk else None
    # Of equally good Traits, the first is chosen.
    traits = (trait_of(last), *terms.traits) if last else terms.traits
    ticks = ticks_of(last) if last else set()
    options = {trait: still_ticked(seat, terms, trait, ticks) for trait in traits}
    if len(options) == 1:
        return Picks(options[traits[0]])
    # Which Trait is best can depend on the number, so a hidden one plays no part.
    known = terms.balance.usual_difficulty if terms.hidden else number
    best = best_trait(seat.hero.distant, options, known, terms.modifiers, terms.balance)
    return Picks(options[best], best.value)


def plan_of(tabletop: Tabletop, seat: Seat, roll: Roll) -> Plan:
    terms, trait = terms_of(roll), trait_of(roll)
    ticked = still_ticked(seat, terms, trait, ticks_of(roll))
    against = contest_state(tabletop, roll) or terms.difficulty
    return work_out(seat.hero.distant, trait, ticked, against, terms.modifiers, terms.balance)


def complication_offer(tabletop: Tabletop, roll: Roll) -> judging.Offer:
    return judging.offer(roll.faces, result_of(roll).target.total, contest_state(tabletop, roll))


# Each is told with its target, and without it.
_SENTENCES = {
    Why.THROWN: (
        _("%(hero)s rolled %(trait)s: %(sum)s against %(target)d"),
        _("%(hero)s rolled %(trait)s: %(sum)s"),
    ),
    Why.STRUCK: (
        _("%(hero)s lost a bonus, and so rolled %(trait)s: %(sum)s against %(target)d"),
        _("%(hero)s lost a bonus, and so rolled %(trait)s: %(sum)s"),
    ),
    Why.CORRECTED: (
        _("%(hero)s got a new difficulty, and so rolled %(trait)s: %(sum)s against %(target)d"),
        _("%(hero)s got a new difficulty, and so rolled %(trait)s: %(sum)s"),
    ),
}


class Rolled(LogEntry, tag="distant-rolled"):
    result: Result
    why: Why
    title: Title
    real_dice: bool

    @classmethod
    def of(cls, roll: Roll, why: Why) -> Self:
        return cls(result_of(roll), why, Title.of(roll), roll.real_dice)

    def without_secrets(self) -> Self:
        return msgspec.structs.replace(self, result=self.result.without_secrets())

    def wording(self, reader: Reader) -> Wording:
        result, (with_target, without) = self.result, _SENTENCES[self.why]
        sentence = reader.say(
            with_target if result.target.parts else without,
            trait=result.trait.label,
            sum=result.written_sum,
            target=result.target.total,
        )
        title = self.title.shown(reader.tabletop)
        return Wording(sentence, title, result.verdict, result.good, result.dice, self.real_dice)


class TookComplication(LogEntry, tag="took-complication"):
    # Its place among the hero's Complications, where its words are.
    place: int
    total: int
    band: Band

    def wording(self, reader: Reader) -> Wording:
        sentence = reader.say(
            _("%(hero)s added 5 to make %(total)d, and took a Complication: %(words)s"),
            total=self.total,
            words=reader.sheet_words("complications", self.place, "words", kind="complication"),
        )
        return Wording(sentence, verdict=self.band.label, good=self.band.success)
