"""A small fight, settled by one roll. `planning`, `resources` and `aftermath` move it along."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from characters.rules.gold_glory.attributes import Attribute
from characters.rules.gold_glory.balance import FIRST, Balance
from characters.rules.gold_glory.rolls import Result, Roll
from characters.rules.gold_glory.skills import Skill
from characters.rules.language import Text, _
from characters.rules.refusal import require
from contests.rules.gold_glory import numbers
from contests.rules.gold_glory.approaches import Approach, check_base, suggested_base
from contests.rules.gold_glory.foes import Foe, check_foes, total_threat
from contests.rules.gold_glory.party import Party, standing


class Stage(StrEnum):
    PLANNING = "planning"
    ROLLED = "rolled"
    SPLITTING = "splitting"
    DONE = "done"
    BECAME_FIGHT = "became_fight"
    CANCELLED = "cancelled"


class Way(StrEnum):
    """When a resource is spent. Hindsight buys either a die or a softer loss."""

    INTENTION = "intention"
    DECLARATION = "declaration"
    HINDSIGHT_DIE = "hindsight_die"
    HINDSIGHT_SOFTEN = "hindsight_soften"

    @property
    def label(self) -> str:
        return _WAYS[self][0]

    @property
    def line(self) -> str:
        return str(_WAYS[self][1]) % {"dice": numbers.INTENTION_DICE}

    @property
    def stage(self) -> Stage:
        return Stage.PLANNING if self in (Way.INTENTION, Way.DECLARATION) else Stage.ROLLED


_WAYS = {
    Way.INTENTION: (Text("Use it now"), Text("Spend it now for %(dice)s more dice.")),
    Way.DECLARATION: (
        Text("Keep it ready"),
        Text("Spend it only on a miss. Then the party loses less."),
    ),
    Way.HINDSIGHT_DIE: (Text("Use it after"), Text("Spend it to roll one more die.")),
    Way.HINDSIGHT_SOFTEN: (Text("Use it after"), Text("Spend it so that the party loses less.")),
}

MANA = "mana"
IDEA = "idea"


@dataclass(frozen=True)
class Offer:
    """`what` is MANA or a consumable's key. The GM's clever IDEA belongs to no hero."""

    hero: int | None
    what: str
    way: Way
    spent: bool = False


@dataclass(frozen=True)
class Share:
    hero: int
    amount: int


@dataclass(frozen=True)
class Obstacle:
    """`ambush` means that the party ambushes. `shares` is empty while the even split stands."""

    foes: tuple[Foe, ...]
    base: int
    ambush: bool = False
    stage: Stage = Stage.PLANNING
    approach: Approach | None = None
    leader: int | None = None
    skill: Skill | None = None
    attribute: Attribute | None = None
    helpers: tuple[int, ...] = ()
    offers: tuple[Offer, ...] = ()
    roll: Roll | None = None
    ended_by_spell: bool = False
    loss: int = 0
    shares: tuple[Share, ...] = ()
    left_over: int = 0
    # The table's numbers when the foes were met, so that the obstacle ends as it began.
    balance: Balance = FIRST

    @property
    def threat(self) -> int:
        return total_threat(self.foes)

    @property
    def need(self) -> int | None:
        return self.approach.need(self.base) if self.approach else None

    @property
    def is_open(self) -> bool:
        return self.stage in (Stage.PLANNING, Stage.ROLLED, Stage.SPLITTING)

    @property
    def result(self) -> Result | None:
        return self.roll.result if self.roll and not self.ended_by_spell else None

    @property
    def aim_met(self) -> bool:
        return self.ended_by_spell or bool(self.result and self.result.succeeded)

    @property
    def players_tell(self) -> bool:
        """The players tell the story of a critical."""
        return bool(self.result and self.result.critical)

    @property
    def alarm_raised(self) -> bool:
        return self.approach is Approach.ASSASSINATION and bool(self.result) and not self.aim_met

    @property
    def can_become_fight(self) -> bool:
        return self.is_open or (self.stage is Stage.DONE and self.left_over > 0)

    def offer_of(self, who: int) -> Offer | None:
        return next((offer for offer in self.offers if offer.hero == who), None)


def meet(
    foes: Sequence[Foe],
    party: Party,
    *,
    base: int | None = None,
    ambush: bool = False,
    balance: Balance = FIRST,
) -> Obstacle:
    check_foes(foes)
    if base is None:
        strongest = max(foe.threat for foe in foes) if balance.base_from_strongest else 0
        base = suggested_base(total_threat(foes), len(standing(party)), strongest)
    check_base(base)
    return Obstacle(tuple(foes), base, ambush, balance=balance)


_NOT_NOW = {
    Stage.PLANNING: Text("The dice have not been rolled yet."),
    Stage.ROLLED: Text("The dice have been rolled. Keep the roll, or use something after it."),
    Stage.SPLITTING: Text("The roll is over. Now share the loss."),
}


def require_stage(obstacle: Obstacle, *stages: Stage) -> None:
    require(obstacle.stage in stages, _NOT_NOW.get(obstacle.stage, _("That obstacle is over.")))
