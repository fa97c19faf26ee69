"""A hero's choices, grants and Complications are stored. The rest of the sheet is derived."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from characters.rules.distant.choices import NO_DETAILS, Choices, Details, NamedItem
from characters.rules.distant.helps import SIDE_BY_SIDE, TOGETHER, Help, HelpKind
from characters.rules.distant.inheritances import Inheritance, Power
from characters.rules.distant.traits import Talent, Trait
from characters.rules.language import _
from characters.rules.later import ADDED_LATER
from characters.rules.our_words import ours


@dataclass(frozen=True)
class Grant:
    """Something gained in play: a Talent, a Named Item, a woken Inheritance, a star or a die."""

    talent: Talent | None = None
    item: NamedItem | None = None
    inheritance: Inheritance | None = None
    details: Details = NO_DETAILS
    # What a star was earned by: `growing.EVENING`, or the key of an adventure.
    star: str = field(default="", metadata=ADDED_LATER)
    die: Trait | None = field(default=None, metadata=ADDED_LATER)
    # Whether a star paid for this Talent or die.
    bought: bool = field(default=False, metadata=ADDED_LATER)
    # The key of the adventure, if this was won there with no GM.
    story: str = field(default="", metadata=ADDED_LATER)


@dataclass(frozen=True)
class Complication:
    trait: Trait
    words: str
    mended: bool = False


@dataclass(frozen=True)
class Gift:
    """A line for the sheet. `detail` is the item's name, the animal or the followers."""

    name: str
    icon: str
    line: str
    detail: str = ""
    is_magic: bool = False


@dataclass(frozen=True)
class Hero:
    """Only the newest grant can be removed, so the others and Complications keep their index."""

    choices: Choices
    grants: tuple[Grant, ...] = ()
    complications: tuple[Complication, ...] = ()

    @property
    def inheritances(self) -> tuple[Inheritance, ...]:
        woken = (grant.inheritance for grant in self.grants if grant.inheritance)
        return (*self.choices.inheritances, *woken)

    @property
    def sleeping(self) -> bool:
        return len(self.inheritances) < 2

    def has(self, power: Power) -> bool:
        return any(inheritance.power == power for inheritance in self.inheritances)

    def dice(self, trait: Trait) -> int:
        added = [self.choices.extra_die, *(inheritance.die for inheritance in self.inheritances)]
        added += [grant.die for grant in self.grants]
        return self.choices.archetype.dice.of(trait) + added.count(trait)

    @property
    def stars(self) -> int:
        """Every star that the hero has earned, spent or not."""
        return sum(bool(grant.star) for grant in self.grants)

    @property
    def stars_spent(self) -> int:
        return sum(grant.bought for grant in self.grants)

    @property
    def won_alone(self) -> tuple[Grant, ...]:
        """The stars and Named Items that were won with no GM."""
        return tuple(grant for grant in self.grants if grant.story)

    def talents(self, trait: Trait) -> tuple[Talent, ...]:
        return tuple(talent for _, talent in self._keyed_talents() if talent.trait == trait)

    @property
    def items(self) -> tuple[NamedItem, ...]:
        return tuple(item for _, item in self._keyed_items())

    @property
    def animal(self) -> str:
        return next((details.animal for details in self._details() if details.animal), "")

    @property
    def followers(self) -> int:
        return max(details.followers for details in self._details())

    @property
    def gifts(self) -> tuple[Gift, ...]:
        """What the hero has besides dice and Talents, every Named Item included."""
        inherited = (
            Gift(
                str(ours(each.name, "card")),
                each.icon,
                str(ours(each.gift, "card")),
                self._detail(each.power),
                each.is_magic,
            )
            for each in self.inheritances
            if (each.gift or each.power) and each.power != Power.NAMED_ITEM
        )
        items = (
            Gift(
                _("Named Item"),
                "sword-in-stone",
                _("Adds 1 die for: %s") % ours(item.good_for, "item"),
                str(ours(item.name, "item")),
            )
            for item in self.items
        )
        return (*inherited, *items)

    def open_complications(self, trait: Trait | None = None) -> dict[int, Complication]:
        """Those not yet mended, on one Trait or on all, by position."""
        return {
            position: complication
            for position, complication in enumerate(self.complications)
            if not complication.mended and trait in (None, complication.trait)
        }

    def helps(self, trait: Trait, gift_dice: int = 0) -> tuple[Help, ...]:
        """`gift_dice` is what a magic gift adds when it fits, at a table where it adds any."""
        gifts = (
            Help(f"gift-{slot}", HelpKind.GIFT, each.name, gift_dice, each.gift)
            for slot, each in enumerate(self.inheritances)
            if gift_dice and each.is_magic
        )
        return (*self._helps[trait], *gifts)

    @cached_property
    def _helps(self) -> dict[Trait, tuple[Help, ...]]:
        return {trait: self._find_helps(trait) for trait in Trait}

    def _find_helps(self, trait: Trait) -> tuple[Help, ...]:
        talents = (
            Help(key, HelpKind.TALENT, talent.name, 1, talent.about)
            for key, talent in self._keyed_talents()
            if talent.trait == trait
        )
        items = (
            Help(key, HelpKind.ITEM, item.name, 1, item.good_for)
            for key, item in self._keyed_items()
        )
        company = (TOGETHER, SIDE_BY_SIDE) if self.has(Power.COMPANY) else ()
        return (*talents, *items, *company)

    def _keyed_talents(self) -> Iterator[tuple[str, Talent]]:
        choices = self.choices
        for talent in choices.archetype.talents:
            yield f"talent-{talent.trait}", choices.reworded(talent)
        for talent in choices.talents:
            yield f"talent-{talent.trait}", talent
        for slot, inheritance in enumerate(self.inheritances):
            for position, talent in enumerate(inheritance.talents):
                yield f"talent-inherited-{slot}-{position}", choices.reworded(talent)
        for position, grant in enumerate(self.grants):
            if grant.talent:
                yield f"talent-granted-{position}", grant.talent

    def _keyed_items(self) -> Iterator[tuple[str, NamedItem]]:
        for details in self._details():
            if details.item:
                yield "item-inherited", details.item
        for position, grant in enumerate(self.grants):
            if grant.item:
                yield f"item-granted-{position}", grant.item

    def _details(self) -> tuple[Details, ...]:
        return (self.choices.details, *(grant.details for grant in self.grants))

    def _detail(self, power: Power | None) -> str:
        if power == Power.COMPANY:
            told = _("A coven of %d") if self.has(Power.CHARMS) else _("%d followers")
            return told % self.followers
        return str(ours(self.animal, "animal")) if power == Power.ANIMAL_SHAPE else ""
