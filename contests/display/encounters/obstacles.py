"""An obstacle's picture cards: the ways in, the ways to spend, and the shares of a loss."""

from collections.abc import Sequence
from dataclasses import dataclass

from characters.display.card import Card
from characters.rules.gold_glory.gear import consumable_named
from contests.display.encounters import foes
from contests.display.region import Context
from contests.models import RollState, Seat
from contests.rules.gold_glory import aftermath, planning, resources, split
from contests.rules.gold_glory.approaches import Approach
from contests.rules.gold_glory.foes import Foe
from contests.rules.gold_glory.obstacle import MANA, Obstacle, Stage, Way, meet
from contests.rules.gold_glory.party import Party, standing
from contests.scene import Scene
from contests.terms.encounters import leading_roll, party_of
from contests.terms.endings import outcome_of

_HUES = dict(zip(Approach, ("green", "teal", "blue", "purple", "pink"), strict=True))
_WAY_LOOKS = {
    Way.INTENTION: ("rolling-dices", "orange"),
    Way.DECLARATION: ("round-shield", "teal"),
    Way.HINDSIGHT_DIE: ("rolling-dices", "purple"),
    Way.HINDSIGHT_SOFTEN: ("heart-plus", "pink"),
}


@dataclass(frozen=True)
class WayIn:
    approach: Approach
    hue: str
    need: int
    chance: float
    words: str
    mean_loss: float
    leader: int


@dataclass(frozen=True)
class Share:
    seat: Seat
    amount: int
    blocked: int
    left: int
    can_take_more: bool
    can_take_less: bool


def ways_in(obstacle: Obstacle, party: Party) -> list[WayIn]:
    return [
        WayIn(
            card.approach,
            _HUES[card.approach],
            card.need,
            float(card.odds.success),
            card.odds.in_words,
            float(card.odds.mean_loss),
            card.leader,
        )
        for card in planning.cards(obstacle, party)
    ]


def prospect(met: Sequence[Foe], party: Party, base: int | None, *, ambush: bool) -> Context:
    obstacle = meet(met, party, base=base, ambush=ambush)
    suggested = meet(met, party).base
    return {"obstacle": obstacle, "suggested": suggested, "ways_in": ways_in(obstacle, party)}


def board(scene: Scene, obstacle: Obstacle) -> Context:
    party, kept = party_of(scene), obstacle.stage in (Stage.SPLITTING, Stage.DONE)
    offers = [
        (scene.seats.get(each.hero or 0), resources.resource_label(each.what), each.way.label)
        for each in obstacle.offers
    ]
    return {
        "obstacle": obstacle,
        "bands": foes.bands(obstacle.foes),
        "hue": obstacle.approach and _HUES[obstacle.approach],
        "leader": scene.seats[obstacle.leader or 0] if obstacle.leader in party else None,
        "helpers": [scene.seats[who] for who in planning.helpers(obstacle, party)],
        "offers": offers,
        "outcome": outcome_of(obstacle) if kept else None,
    }


def step(scene: Scene, obstacle: Obstacle) -> Context:
    """What everyone who can act on an obstacle needs. Uncounted dice give nothing away."""
    party, roll = party_of(scene), leading_roll(scene)
    context: Context = {"obstacle": obstacle}
    if roll and roll.state == RollState.THROWN:
        return context | {"counting": True}
    if obstacle.stage is Stage.SPLITTING:
        return context | _shares(scene, obstacle, party)
    return context | {
        "ways_in": ways_in(obstacle, party) if obstacle.stage is Stage.PLANNING else [],
        "has_leader": obstacle.leader in standing(party),
        "loss": aftermath.loss_now(obstacle, party),
        "ways": [(way, _way_card(way)) for way in resources.ways_open(obstacle, party)],
        "real_dice": bool(roll and roll.real_dice),
    }


def resource_card(what: str) -> Card:
    icon = "sparkles" if what == MANA else consumable_named(what).icon
    return Card(resources.resource_label(what), icon, hue="purple")


def _way_card(way: Way) -> Card:
    icon, hue = _WAY_LOOKS[way]
    return Card(way.label, icon, way.line, hue)


def _shares(scene: Scene, obstacle: Obstacle, party: Party) -> Context:
    amounts = aftermath.shares(obstacle, party)
    room = {who: split.can_bear(party[who]) - amount for who, amount in amounts.items()}

    def share(who: int, amount: int) -> Share:
        cost = split.cost(party[who], amount)
        more = room[who] > 0 and sum(amounts.values()) > amount
        less = amount > 0 and sum(room.values()) > room[who]
        return Share(
            scene.seats[who], amount, amount - cost, party[who].endurance - cost, more, less
        )

    return {
        "shares": [share(who, amount) for who, amount in amounts.items()],
        "seen": " ".join(map(str, amounts.values())),
    }
