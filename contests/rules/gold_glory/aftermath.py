"""An obstacle after its roll: the loss, the split, and how it ends."""

from collections.abc import Mapping
from dataclasses import replace

from characters.rules.gold_glory import day
from characters.rules.language import _
from characters.rules.refusal import Refused, require
from contests.rules.gold_glory import resources, split
from contests.rules.gold_glory.facts import Did, Fact
from contests.rules.gold_glory.fight import Fight, Side, start
from contests.rules.gold_glory.obstacle import Obstacle, Share, Stage, require_stage
from contests.rules.gold_glory.party import Party, Step, member


def loss_now(obstacle: Obstacle, party: Party) -> int:
    """The loss before Protection, if the roll is kept as it lies."""
    if obstacle.stage is not Stage.ROLLED:
        return obstacle.loss
    return obstacle.threat * resources.multiplier(obstacle, party)


def settle(obstacle: Obstacle, party: Party) -> Step[Obstacle]:
    """Keeps the roll. With no loss to share, that ends the obstacle."""
    require_stage(obstacle, Stage.ROLLED)
    loss = loss_now(obstacle, party)
    paid, party, payments = _call_in_declarations(obstacle, party)
    outcome = [Fact(Did.AIM_MET if obstacle.aim_met else Did.AIM_FAILED, obstacle.leader)]
    outcome += [Fact(Did.ALARM)] if obstacle.alarm_raised else []
    settled = replace(paid, stage=Stage.SPLITTING if loss else Stage.DONE, loss=loss)
    return Step(settled, party, (*outcome, *payments))


def shares(obstacle: Obstacle, party: Party) -> dict[int, int]:
    """The split on offer. It is even again if the party has changed so that theirs cannot hold."""
    theirs = {share.hero: share.amount for share in obstacle.shares}
    if obstacle.stage is not Stage.SPLITTING:
        return theirs
    try:
        split.check_split(party, obstacle.loss, theirs)
    except Refused:
        return split.even_split(party, obstacle.loss)
    return {who: theirs.get(who, 0) for who in party}


def share_out(obstacle: Obstacle, party: Party, wanted: Mapping[int, int]) -> Obstacle:
    require_stage(obstacle, Stage.SPLITTING)
    split.check_split(party, obstacle.loss, wanted)
    return replace(obstacle, shares=_stored(wanted))


def take_more(obstacle: Obstacle, party: Party, who: int) -> Obstacle:
    """The hero takes one point from the friend whom the split would leave lowest."""
    now = _open_shares(obstacle, party, who)
    givers = [friend for friend in now if friend != who and now[friend]]
    require(givers, _("You are taking all of it already."))
    giver = min(givers, key=lambda friend: split.can_bear(party[friend]) - now[friend])
    return share_out(obstacle, party, {**now, who: now[who] + 1, giver: now[giver] - 1})


def take_less(obstacle: Obstacle, party: Party, who: int) -> Obstacle:
    """The hero passes one point to the friend with the most room."""
    now = _open_shares(obstacle, party, who)
    room = {friend: split.can_bear(party[friend]) - now[friend] for friend in now if friend != who}
    require(any(room.values()), _("No friend has room for more."))
    taker = max(room, key=lambda friend: room[friend])
    return share_out(obstacle, party, {**now, who: now[who] - 1, taker: now[taker] + 1})


def take_loss(obstacle: Obstacle, party: Party) -> Step[Obstacle]:
    require_stage(obstacle, Stage.SPLITTING)
    agreed, left_over = shares(obstacle, party), split.left_over(party, obstacle.loss)
    costs = {who: split.cost(party[who], share) for who, share in agreed.items() if share}
    worn = {who: day.wear_down(party[who], cost) for who, cost in costs.items()}
    facts = [Fact(Did.LOST, who, cost) for who, cost in costs.items()]
    facts += [Fact(Did.LEFT_OVER, amount=left_over)] if left_over else []
    done = replace(obstacle, stage=Stage.DONE, shares=_stored(agreed), left_over=left_over)
    return Step(done, {**party, **worn}, tuple(facts))


def cancel(obstacle: Obstacle) -> Obstacle:
    """What was spent stays spent, and nothing more is lost."""
    require(obstacle.is_open, _("That obstacle is over."))
    return replace(obstacle, stage=Stage.CANCELLED)


def to_fight(
    obstacle: Obstacle, *, fatigue: bool = True, heroes: int = 0
) -> tuple[Obstacle, Fight]:
    """The foes carry over. The party keeps its ambush only if it has not rolled yet."""
    require(obstacle.can_become_fight, _("That obstacle is over."))
    ambush = Side.HEROES if obstacle.ambush and obstacle.stage is Stage.PLANNING else None
    fight = start(
        obstacle.foes, ambush=ambush, fatigue=fatigue, heroes=heroes, balance=obstacle.balance
    )
    return replace(obstacle, stage=Stage.BECAME_FIGHT), fight


def _call_in_declarations(obstacle: Obstacle, party: Party) -> Step[Obstacle]:
    heroes, offers, facts = dict(party), list(obstacle.offers), []
    for place, offer in enumerate(obstacle.offers):
        if offer.spent or offer.hero is None:
            continue
        if not resources.can_pay(offer, party):
            facts.append(Fact(Did.LAPSED, offer.hero, what=offer.what))
        elif obstacle.aim_met:
            facts.append(Fact(Did.KEPT, offer.hero, what=offer.what))
        else:
            heroes[offer.hero], fact = resources.pay(offer.hero, party[offer.hero], offer.what)
            offers[place] = replace(offer, spent=True)
            facts.append(fact)
    return Step(replace(obstacle, offers=tuple(offers)), heroes, tuple(facts))


def _open_shares(obstacle: Obstacle, party: Party, who: int) -> dict[int, int]:
    require_stage(obstacle, Stage.SPLITTING)
    member(party, who)
    return shares(obstacle, party)


def _stored(amounts: Mapping[int, int]) -> tuple[Share, ...]:
    return tuple(Share(who, amount) for who, amount in sorted(amounts.items()))
