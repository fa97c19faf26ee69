"""What a roll will be, before the dice land. The preview and the roll both come from here."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from characters.rules.distant.helps import SIDE_BY_SIDE, TOGETHER, Help, HelpKind
from characters.rules.distant.hero import Hero
from characters.rules.distant.inheritances import Power
from characters.rules.distant.traits import Trait
from characters.rules.language import N_, Text, _
from characters.rules.refusal import require
from contests.rules.distant.balance import FIRST, Balance
from contests.rules.distant.difficulty import check_difficulty
from contests.rules.distant.extended import Contest
from contests.rules.distant.modifiers import (
    ARMOUR,
    CLEVER_PLAN,
    EXTRA_THING,
    NO_MODIFIERS,
    Modifiers,
    check_modifiers,
)
from contests.rules.distant.pools import SPARE_DIE, Pool

OPEN_COMPLICATION = +5


class Cause(StrEnum):
    """Why a target moved, as it is shown. No label holds typed words."""

    DIFFICULTY = N_("Difficulty")
    CONTEST_NUMBER = N_("Contest number")
    SHIFT = N_("Last turn")
    EXTRA_THINGS = N_("Many things at once")
    SIDE_BY_SIDE = N_("Company side by side")
    ARMOUR = N_("Armour")
    CLEVER_PLAN = N_("Clever plan")
    GM = N_("From the GM")
    SECRET = N_("Secret")
    COMPLICATIONS = N_("Complications")
    SPARE_DICE = N_("Spare dice")

    @property
    def label(self) -> str:
        return Text(self.value)


@dataclass(frozen=True)
class Step:
    label: Cause
    amount: int
    secret: bool = False


@dataclass(frozen=True)
class Plan:
    """The steps add up to the target. A help's label may hold typed words; its key never does."""

    trait: Trait
    helps: tuple[Help, ...]
    pool: Pool
    target: int
    steps: tuple[Step, ...]

    @property
    def thrown(self) -> int:
        return self.pool.thrown

    @property
    def open_steps(self) -> tuple[Step, ...]:
        return tuple(step for step in self.steps if not step.secret)

    @property
    def open_target(self) -> int:
        """The target as it looks without the secret modifier."""
        return sum(step.amount for step in self.open_steps)


def work_out(
    hero: Hero,
    trait: Trait,
    ticked: Iterable[str],
    against: int | Contest,
    modifiers: Modifiers = NO_MODIFIERS,
    balance: Balance = FIRST,
) -> Plan:
    """`against` is a simple contest's difficulty, or an extended contest as it stands."""
    check_modifiers(modifiers)
    helps = _ticked_helps(hero, trait, set(ticked), balance)
    start = _start(against)
    moves = tuple(_moves(hero, trait, helps, modifiers))
    pool = Pool(hero.dice(trait) + sum(each.dice for each in helps), _total(moves))
    steps = (*start, *moves, Step(Cause.SPARE_DICE, pool.spare * SPARE_DIE))
    shown = tuple(step for step in steps if step.amount)
    return Plan(trait, helps, pool, pool.target(_total(start)), shown)


def _ticked_helps(hero: Hero, trait: Trait, keys: set[str], balance: Balance) -> tuple[Help, ...]:
    helps = tuple(each for each in hero.helps(trait, balance.gift_dice) if each.key in keys)
    require(len(helps) == len(keys), _("Something you ticked cannot help with this roll."))
    kinds = [each.kind for each in helps]
    require(kinds.count(HelpKind.TALENT) <= 1, _("Pick just one Talent."))
    require(kinds.count(HelpKind.GIFT) <= 1, _("Pick just one gift."))
    if balance.one_named_item:
        require(kinds.count(HelpKind.ITEM) <= 1, _("Pick just one Named Item."))
    require(
        not (TOGETHER in helps and SIDE_BY_SIDE in helps),
        _("Your Company can help in just one way. Pick one."),
    )
    return helps


def _start(against: int | Contest) -> tuple[Step, ...]:
    if isinstance(against, Contest):
        require(against.ending is None, _("This contest is already over."))
        return Step(Cause.CONTEST_NUMBER, against.number), Step(Cause.SHIFT, against.shift)
    check_difficulty(against)
    return (Step(Cause.DIFFICULTY, against),)


def _moves(
    hero: Hero, trait: Trait, helps: tuple[Help, ...], modifiers: Modifiers
) -> Iterator[Step]:
    juggling = modifiers.extra_things * EXTRA_THING
    yield Step(Cause.EXTRA_THINGS, juggling)
    if SIDE_BY_SIDE in helps:
        yield Step(Cause.SIDE_BY_SIDE, -juggling)
    if modifiers.armour:
        armour = ARMOUR.get(trait, 0)
        yield Step(Cause.ARMOUR, min(armour, 0) if hero.has(Power.ARMOUR) else armour)
    if modifiers.clever_plan:
        yield Step(Cause.CLEVER_PLAN, CLEVER_PLAN)
    yield Step(Cause.GM, modifiers.gm)
    yield Step(Cause.SECRET, modifiers.secret, secret=True)
    yield Step(Cause.COMPLICATIONS, len(hero.open_complications(trait)) * OPEN_COMPLICATION)


def _total(steps: Iterable[Step]) -> int:
    return sum(step.amount for step in steps)
