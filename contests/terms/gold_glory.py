from dataclasses import dataclass

import msgspec

from characters.rules.gold_glory import pools, rolls
from characters.rules.gold_glory.attributes import Attribute
from characters.rules.gold_glory.effects import Situation
from characters.rules.gold_glory.numbers import MOST_DICE, MOST_NEED
from characters.rules.gold_glory.pools import Bonus, Pool, Task
from characters.rules.gold_glory.skills import Skill
from contests.models import Roll, RollState, Seat


@dataclass(frozen=True)
class Terms:
    """`need` is what the players are told, unless it is `hidden`. `secret` is added unseen."""

    attribute: Attribute
    skill: Skill
    need: int
    hidden: bool = False
    secret: int = 0
    situation: Situation | None = None
    fixed: tuple[Bonus, ...] = ()

    @property
    def true_need(self) -> int:
        return min(max(self.need + self.secret, 1), MOST_NEED)

    @property
    def task(self) -> Task:
        return Task(self.attribute, self.skill, self.true_need, self.situation, self.fixed)


def terms_of(roll: Roll) -> Terms:
    return msgspec.convert(roll.terms, Terms)


def bonuses_on_offer(seat: Seat, roll: Roll) -> list[Bonus]:
    fitting = pools.bonuses_on_offer(seat.hero.gold, terms_of(roll).task)
    return [each for each in fitting if each.key not in roll.struck]


def pool(seat: Seat, roll: Roll) -> Pool:
    """A tick that the GM has struck, or that has left the sheet, no longer counts."""
    if roll.state != RollState.CALLED:
        return _as_thrown(roll)
    on_offer = {each.key for each in bonuses_on_offer(seat, roll)}
    ticked = on_offer.intersection(roll.picks.get("helps", ()))
    return pools.gather(seat.hero.gold, terms_of(roll).task, ticked)


def _as_thrown(roll: Roll) -> Pool:
    """Dice that have landed keep their ranks, whatever has happened to the sheet since."""
    was = roll.result
    thrown_with = msgspec.convert(was["bonuses"], tuple[Bonus, ...])
    bonuses = tuple(each for each in thrown_with if each.key not in roll.struck)
    bonus_dice = min(sum(each.dice for each in bonuses), MOST_DICE - was["own"])
    return Pool(was["own"], bonus_dice, was["rank"], terms_of(roll).true_need, bonuses)


def landed(roll: Roll) -> rolls.Roll:
    return _as_thrown(roll).read(roll.faces)
