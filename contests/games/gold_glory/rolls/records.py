"""A roll of Gold & Glory as it is stored, read back into the rules, and logged."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import msgspec
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from characters.games.gold_glory.display.hues import thrown
from characters.models import plain
from characters.rules.gold_glory import pools, rolls
from characters.rules.gold_glory.attributes import Attribute
from characters.rules.gold_glory.effects import Situation
from characters.rules.gold_glory.hero import Hero
from characters.rules.gold_glory.numbers import MOST_DICE, MOST_NEED
from characters.rules.gold_glory.skills import Skill
from characters.rules.gold_glory.spells import Spell
from characters.rules.our_words import ours
from characters.sheets.values import ThrownDie
from contests.engine.events import LogEntry, Wording
from contests.engine.tabletop import Title
from contests.engine.visibility import Reader
from contests.models import Roll, RollState, Seat
from contests.rolls.records import Why, picks_of
from contests.rules.gold_glory.approaches import Approach
from contests.rules.gold_glory.deeds import Act, Deed
from contests.rules.gold_glory.foes import BESTIARY, Foe

# The bonuses that come from the moment, and not from the hero's sheet.
_FIXED_LABELS = {
    "helpers": _("Help from friends"),
    "ambush": _("Ambush"),
    "rout": _("Ranged weapons"),
    "intention": _("Used now"),
    "hindsight": _("Used after"),
}
_BANDS = {band.slug: band for band in rolls.Result}


@dataclass(frozen=True)
class BonusDice:
    """A `Bonus` less its label, which may be a child's own words."""

    key: str
    source: pools.Source
    dice: int = 1

    @classmethod
    def of(cls, bonuses: Iterable[pools.Bonus]) -> tuple[Self, ...]:
        return tuple(cls(each.key, each.source, each.dice) for each in bonuses)

    @property
    def bonus(self) -> pools.Bonus:
        return pools.Bonus(self.key, str(_FIXED_LABELS.get(self.key, "")), self.source, self.dice)


@dataclass(frozen=True)
class Part:
    """How a roll counts in an encounter: as a `deed`, or else as the leader's at an obstacle.

    `need` is what the rules last asked for. If `Terms.need` differs, the GM has corrected it.
    """

    need: int
    deed: Deed | None = None
    in_fight: bool = False


@dataclass(frozen=True)
class FoeName:
    """A key of the bestiary, or else what the GM typed. `number` tells twins apart."""

    key: str
    typed: str
    number: int = 0

    @classmethod
    def of(cls, foes: Sequence[Foe], place: int) -> Self:
        foe, names = foes[place], [each.name for each in foes]
        number = names[: place + 1].count(foe.name) if names.count(foe.name) > 1 else 0
        return cls(foe.key, "" if foe.key else foe.name, number)

    @property
    def name(self) -> str:
        return str(ours(BESTIARY[self.key].name if self.key else self.typed, "foe"))

    def __str__(self) -> str:
        return f"{self.name} {self.number}" if self.number else self.name


@dataclass(frozen=True)
class Purpose:
    """What a roll that the rules asked for is called. It reaches the log, so it names no hero."""

    approach: Approach | None = None
    act: Act | None = None
    foe: FoeName | None = None
    spell: Spell | None = None
    heals: bool = False

    def __str__(self) -> str:
        if self.act is None:
            return str(self.approach.label) if self.approach else ""
        named = {"foe": self.foe, "spell": self.spell and self.spell.label}
        untargeted = _("%(spell)s to heal") if self.heals else "%(spell)s"
        titles = {
            Act.ATTACK: _("Attack %(foe)s"),
            Act.DEFEND: _("Defend against %(foe)s"),
            Act.TEND: _("Tend a friend"),
            Act.FLEE: _("Run away"),
            Act.TALK: _("Talk to %(foe)s"),
            Act.CAST: _("%(spell)s at %(foe)s") if self.foe else untargeted,
        }
        return str(titles[self.act]) % named


@dataclass(frozen=True)
class Need:
    """The hits that are needed, and how many the players are told. 0 stands for a secret."""

    hits: int
    told: int

    def without_secrets(self) -> Self:
        return replace(self, hits=self.told)


@dataclass(frozen=True)
class Terms:
    """`need` is shown to the players, unless it is `hidden` or has a `secret` added to it."""

    attribute: Attribute
    skill: Skill
    need: int
    hidden: bool = False
    secret: int = 0
    situation: Situation | None = None
    fixed: tuple[BonusDice, ...] = ()
    # The roll counts in an encounter for as long as it has a part. Its purpose stays.
    part: Part | None = None
    purpose: Purpose | None = None
    # For a roll that tries the hero's idea in a fight: the round in which it uses up their turn.
    idea_round: int | None = None

    @property
    def true_need(self) -> Need:
        hits = min(max(self.need + self.secret, 1), MOST_NEED)
        return Need(hits, 0 if self.hidden or self.secret else self.need)

    @property
    def task(self) -> pools.Task:
        fixed = tuple(each.bonus for each in self.fixed)
        return pools.Task(self.attribute, self.skill, self.true_need.hits, self.situation, fixed)

    def opening_keys(self, sheet: Hero) -> tuple[str, ...]:
        """The bonuses that come ticked."""
        return pools.opening_keys(sheet, self.task, self.true_need.told)


@dataclass(frozen=True)
class Result:
    """Dice that have landed keep the ranks that they were thrown with, whatever the sheet says."""

    skill: Skill
    faces: tuple[int, ...]
    # How many of the dice, from the first, are the attribute's own.
    own: int
    rank: int
    bonuses: tuple[BonusDice, ...]
    need: Need
    # The slug of one of the four results.
    band: str
    rerolled: bool = False

    def without_secrets(self) -> Self:
        return replace(self, need=self.need.without_secrets())

    @property
    def landed(self) -> rolls.Roll:
        return rolls.Roll(self.faces[: self.own], self.faces[self.own :], self.rank, self.need.hits)

    @property
    def dice(self) -> Sequence[ThrownDie]:
        return thrown(self.landed)

    @property
    def points(self) -> list[int]:
        return [int(die.hit) for die in self.landed.dice]

    @property
    def answer(self) -> int:
        return self.landed.hits

    @property
    def verdict(self) -> str:
        return _BANDS[self.band].label

    @property
    def good(self) -> bool:
        return _BANDS[self.band].succeeded

    @property
    def great(self) -> bool:
        return self.good and _BANDS[self.band].critical


def terms_of(roll: Roll) -> Terms:
    return msgspec.convert(roll.terms, Terms)


def part_of(roll: Roll | None) -> Part | None:
    return terms_of(roll).part if roll else None


def result_of(roll: Roll) -> Result:
    return msgspec.convert(_from_old(roll) if "story" in roll.result else roll.result, Result)


def _from_old(roll: Roll) -> dict[str, Any]:
    """Release 0.1.0 stored no skill, faces or true need in a result. The roll has them."""
    called = terms_of(roll)
    need = plain(called.true_need)
    return {**roll.result, "skill": called.skill, "faces": roll.faces, "need": need}


def bonuses_on_offer(seat: Seat, roll: Roll) -> list[pools.Bonus]:
    fitting = pools.bonuses_on_offer(seat.hero.gold, terms_of(roll).task)
    return [each for each in fitting if each.key not in roll.struck]


def pool_of(seat: Seat, roll: Roll) -> pools.Pool:
    """A tick that the GM has struck, or that has left the sheet, no longer counts."""
    if roll.state != RollState.CALLED:
        was = result_of(roll)
        bonuses = tuple(each.bonus for each in was.bonuses if each.key not in roll.struck)
        bonus_dice = min(sum(each.dice for each in bonuses), MOST_DICE - was.own)
        return pools.Pool(was.own, bonus_dice, was.rank, terms_of(roll).true_need.hits, bonuses)
    on_offer = {each.key for each in bonuses_on_offer(seat, roll)}
    ticked = on_offer.intersection(picks_of(roll).helps)
    return pools.gather(seat.hero.gold, terms_of(roll).task, ticked)


def judged(seat: Seat, roll: Roll, faces: Sequence[int]) -> Result:
    called, pool = terms_of(roll), pool_of(seat, roll)
    band, bonuses = pool.read(faces).result.slug, BonusDice.of(pool.bonuses)
    own, rank = pool.attribute_dice, pool.skill_rank
    rerolled = bool(roll.result) and result_of(roll).rerolled
    return Result(called.skill, tuple(faces), own, rank, bonuses, called.true_need, band, rerolled)


def landed(roll: Roll) -> rolls.Roll:
    return result_of(roll).landed


# Each is told with the hits needed, and without them.
_SENTENCES = {
    Why.THROWN: (
        _("%(hero)s rolled %(skill)s: %(hits)s, and needed %(need)d"),
        _("%(hero)s rolled %(skill)s: %(hits)s"),
    ),
    Why.STRUCK: (
        _("%(hero)s lost a bonus, and so rolled %(skill)s: %(hits)s, and needed %(need)d"),
        _("%(hero)s lost a bonus, and so rolled %(skill)s: %(hits)s"),
    ),
    Why.CORRECTED: (
        _("%(hero)s got a new target, and so rolled %(skill)s: %(hits)s, and needed %(need)d"),
        _("%(hero)s got a new target, and so rolled %(skill)s: %(hits)s"),
    ),
    Why.MORE_DICE: (
        _("%(hero)s then rolled %(skill)s: %(hits)s, and needed %(need)d"),
        _("%(hero)s then rolled %(skill)s: %(hits)s"),
    ),
}


class Rolled(LogEntry, tag="gold-rolled"):
    result: Result
    why: Why
    title: Title
    purpose: Purpose | None
    real_dice: bool

    @classmethod
    def of(cls, roll: Roll, why: Why) -> Self:
        return cls(result_of(roll), why, Title.of(roll), terms_of(roll).purpose, roll.real_dice)

    def without_secrets(self) -> Self:
        return msgspec.structs.replace(self, result=self.result.without_secrets())

    def wording(self, reader: Reader) -> Wording:
        result, (with_need, without) = self.result, _SENTENCES[self.why]
        sentence = reader.say(
            with_need if result.need.hits else without,
            skill=result.skill.label,
            hits=ngettext("%d hit", "%d hits", result.answer) % result.answer,
            need=result.need.hits,
        )
        title = str(self.purpose or self.title.shown(reader.tabletop))
        return Wording(sentence, title, result.verdict, result.good, result.dice, self.real_dice)


class ThrewMore(LogEntry, tag="threw-more"):
    """Dice thrown after the first throw. Hits are not marked, because a child may be counting."""

    faces: tuple[int, ...]
    real_dice: bool
    in_hindsight: bool

    def wording(self, reader: Reader) -> Wording:
        one_more, again = _("%(hero)s got one more die"), _("%(hero)s used a move to roll again")
        sentence = reader.say(one_more if self.in_hindsight else again)
        dice = [ThrownDie(face) for face in self.faces]
        return Wording(sentence, dice=dice, real_dice=self.real_dice, fresh_dice=True)
