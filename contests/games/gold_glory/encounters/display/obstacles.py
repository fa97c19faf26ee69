"""An obstacle's picture cards: the ways in, the ways to spend, and the shares of a loss."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from characters.rules.gold_glory.gear import consumable_named
from characters.rules.gold_glory.numbers import MOST_HELPERS, MOST_NEED
from characters.rules.gold_glory.pools import Pool
from characters.site.picture_cards import Card
from contests.engine.tabletop import Tabletop, open_roll
from contests.games.gold_glory.encounters import records
from contests.games.gold_glory.options import table_balance
from contests.games.gold_glory.rolls.display import skill_card
from contests.games.gold_glory.rolls.records import pool_of, terms_of
from contests.live.regions import Context, Viewpoint
from contests.models import RollState, Seat
from contests.rules.gold_glory import aftermath, planning, resources, split
from contests.rules.gold_glory.approaches import Approach
from contests.rules.gold_glory.foes import Foe
from contests.rules.gold_glory.obstacle import IDEA, MANA, Obstacle, Stage, Way, meet
from contests.rules.gold_glory.odds import pool_odds
from contests.rules.gold_glory.party import Party, standing
from contests.votes.records import voters

_HUES = dict(zip(Approach, ("green", "teal", "blue", "purple", "pink"), strict=True))
_WAY_LOOKS = {
    Way.INTENTION: ("rolling-dices", "orange"),
    Way.DECLARATION: ("round-shield", "teal"),
    Way.HINDSIGHT_DIE: ("rolling-dices", "purple"),
    Way.HINDSIGHT_SOFTEN: ("heart-plus", "pink"),
}


def _way_card(way: Way) -> Card:
    icon, hue = _WAY_LOOKS[way]
    return Card(way.label, icon, way.line, hue)


def _way_in(card: planning.Card, ticked: Pool | None = None) -> Context:
    """`ticked` is the pool that the leader really holds, with whatever they have ticked."""
    odds = replace(card.odds, bands=pool_odds(ticked).bands) if ticked else card.odds
    return {
        "approach": card.approach,
        "hue": _HUES[card.approach],
        "need": card.need,
        "skill": card.skill,
        "chance": float(odds.success),
        "words": odds.in_words,
        "mean_loss": float(odds.mean_loss),
    }


def _ways_in(tabletop: Tabletop, obstacle: Obstacle) -> list[Context]:
    """Easiest first. But until one is chosen, the one that suits the party best is moved up."""
    cards = list(planning.cards(obstacle, records.party_of(tabletop)))
    if cards and not obstacle.approach:
        best = max(cards, key=lambda card: card.odds.success)
        cards.sort(key=lambda card: card is not best)
    roll = records.leading_roll(tabletop)
    ticked = pool_of(tabletop.seats[roll.seat_id], roll) if roll else None
    votes = voters(tabletop, records.ballot_key(tabletop, obstacle))
    return [
        _way_in(card, ticked if card.approach is obstacle.approach else None)
        | {"voters": votes[card.approach]}
        for card in cards
    ]


def prospect(tabletop: Tabletop, met: Sequence[Foe], base: int | None, *, ambush: bool) -> Context:
    party, balance = records.party_of(tabletop), table_balance(tabletop.options)
    obstacle = meet(met, party, base=base, ambush=ambush, balance=balance)
    return {
        "obstacle": obstacle,
        "suggested": meet(met, party, balance=balance).base,
        "ways_in": [_way_in(card) for card in planning.cards(obstacle, party)],
    }


def board(tabletop: Tabletop, obstacle: Obstacle) -> Context:
    party, kept = records.party_of(tabletop), obstacle.stage in (Stage.SPLITTING, Stage.DONE)
    offers = [
        (tabletop.seats.get(each.hero or 0), resources.resource_label(each.what), each.way.label)
        for each in obstacle.offers
    ]
    return {
        "obstacle": obstacle,
        "bands": list(Counter(obstacle.foes).items()),
        "hue": obstacle.approach and _HUES[obstacle.approach],
        "leader": tabletop.seats[obstacle.leader or 0] if obstacle.leader in party else None,
        "helpers": [tabletop.seats[who] for who in planning.helpers(obstacle, party)],
        "offers": offers,
        "outcome": records.outcome_of(obstacle) if kept else None,
    }


def party_choices(tabletop: Tabletop) -> Context:
    """An obstacle's choices, alike on every screen. They are hidden while a child counts hits."""
    obstacle = records.progress_of(tabletop).obstacle
    if not (obstacle and obstacle.is_open):
        return {}
    party, roll = records.party_of(tabletop), records.leading_roll(tabletop)
    context: Context = {"obstacle": obstacle}
    if roll and roll.state == RollState.THROWN:
        return context | {"counting": True}
    if obstacle.stage is Stage.SPLITTING:
        return context | _shares(tabletop, obstacle, party)
    if obstacle.stage is Stage.PLANNING:
        context |= _plan(tabletop, obstacle, party)
    return context | {
        "loss": aftermath.loss_now(obstacle, party),
        **_way_cards(resources.ways_worth_it(obstacle, party)),
        "real_dice": bool(roll and roll.real_dice),
        "hits_short": obstacle.roll and obstacle.roll.need - obstacle.roll.hits,
    }


def _plan(tabletop: Tabletop, obstacle: Obstacle, party: Party) -> Context:
    """`plan` has the chosen way's odds: the leader's, or until there is one the best hero's."""
    ways_in, has_leader = _ways_in(tabletop, obstacle), obstacle.leader in standing(party)
    plan = next((way for way in ways_in if way["approach"] is obstacle.approach), None)
    context = {"ways_in": ways_in, "has_leader": has_leader, "plan": plan}
    context["has_votes"] = any(way["voters"] for way in ways_in)
    if not has_leader and (best := planning.best_leader(obstacle, party)):
        context |= {"plan": _way_in(best), "best_leader": tabletop.seats[best.leader]}
    return context


def _way_cards(ways: Sequence[Way]) -> Context:
    return {
        "ways": [(way, _way_card(way)) for way in ways],
        "sells_die": Way.HINDSIGHT_DIE in ways,
    }


def _resource_card(what: str) -> Card:
    icon = "sparkles" if what == MANA else consumable_named(what).icon
    return Card(resources.resource_label(what), icon, hue="purple")


def _shares(tabletop: Tabletop, obstacle: Obstacle, party: Party) -> Context:
    amounts = aftermath.shares(obstacle, party)
    room = {who: split.can_bear(party[who]) - amount for who, amount in amounts.items()}
    shares = [
        {
            "seat": tabletop.seats[who],
            "amount": amount,
            "blocked": amount - split.cost(party[who], amount),
            "left": party[who].endurance - split.cost(party[who], amount),
            "can_take_more": room[who] > 0 and sum(amounts.values()) > amount,
            "can_take_less": amount > 0 and sum(room.values()) > room[who],
        }
        for who, amount in amounts.items()
    ]
    return {"shares": shares, "seen": " ".join(map(str, amounts.values()))}


def choices(view: Viewpoint, obstacle: Obstacle) -> Context:
    tabletop, who, party = view.tabletop, view.seat.pk, records.party_of(view.tabletop)
    own, helpers = obstacle.offer_of(who), planning.helpers(obstacle, party)
    can_help = resources.ways_worth_it(obstacle, party)
    held = resources.can_offer(obstacle, party, who) if can_help else ()
    context = tabletop.cached(party_choices) | {
        "leads": obstacle.leader == who,
        "helps": who in helpers,
        "room_to_help": len(helpers) < MOST_HELPERS and len(party) > 1,
        "own_offer": own,
        "offered": own and _resource_card(own.what),
        "resources": [(what, _resource_card(what)) for what in held],
        "may_enter_dice": tabletop.options.real_dice or view.viewer.is_gm,
    }
    if obstacle.approach and obstacle.stage is Stage.PLANNING and not party[who].taken_out:
        context |= _as_leader(view, obstacle)
    return context


def _as_leader(view: Viewpoint, obstacle: Obstacle) -> Context:
    party, who, approach = records.party_of(view.tabletop), view.seat.pk, obstacle.approach
    assert approach
    roll = open_roll(view.seat)
    if roll and obstacle.leader == who:
        ranked = [(each, skill_card(each, str(party[who].rank(each)))) for each in approach.skills]
        return {"skills": ranked, "skill": terms_of(roll).skill}
    cards = planning.cards(planning.lead(obstacle, party, who), party)
    return {"if_leading": next(_way_in(card) for card in cards if card.approach is approach)}


def controls(tabletop: Tabletop, obstacle: Obstacle) -> Context:
    party = records.party_of(tabletop)
    able = [tabletop.seats[who] for who in standing(party)]
    magic = [(seat, what) for seat in able for what in _magic(obstacle, seat)]
    return tabletop.cached(party_choices) | {
        **_way_cards(resources.ways_worth_it(obstacle, party, with_idea=True)),
        "able": able,
        "helping": planning.helpers(obstacle, party),
        "bases": range(1, MOST_NEED + 1),
        "ideas_given": [offer.way for offer in obstacle.offers if offer.what == IDEA],
        "casters": [(seat, what, resources.resource_label(what)) for seat, what in magic],
    }


def _magic(obstacle: Obstacle, seat: Seat) -> list[str]:
    """What the hero holds, or has just spent, that could pay for a spell."""
    own = obstacle.offer_of(seat.pk)
    held = (*resources.resources_of(seat.hero.gold), *([own.what] if own and own.spent else []))
    return [what for what in dict.fromkeys(held) if what == MANA or consumable_named(what).spell]
