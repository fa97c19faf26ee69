"""Mana and consumables at an obstacle, and just when each leaves the sheet.

Intention and hindsight are paid as they are offered. A declaration is paid on settling, and only
if the roll is then a miss.
"""

from dataclasses import replace

from characters.rules.gold_glory import day
from characters.rules.gold_glory.gear import CONSUMABLES, consumable_named
from characters.rules.gold_glory.hero import Hero
from characters.rules.gold_glory.numbers import MOST_DICE
from characters.rules.gold_glory.pools import gather
from characters.rules.gold_glory.rolls import check_faces
from characters.rules.language import _
from characters.rules.refusal import Refused, require
from contests.rules.gold_glory import numbers, planning
from contests.rules.gold_glory.facts import Did, Fact
from contests.rules.gold_glory.obstacle import (
    IDEA,
    MANA,
    Obstacle,
    Offer,
    Stage,
    Way,
    require_stage,
)
from contests.rules.gold_glory.party import Party, Step, member, standing, standing_member


def resources_of(hero: Hero) -> tuple[str, ...]:
    """MANA if the hero has enough, and the key of each consumable that they own."""
    owned = tuple(item.key for item in CONSUMABLES if hero.count(item.key))
    return (MANA, *owned) if hero.mana >= numbers.RESOURCE_MANA else owned


def resource_label(what: str) -> str:
    named = {MANA: _("%d Mana") % numbers.RESOURCE_MANA, IDEA: _("A clever idea")}
    return named.get(what) or consumable_named(what).name


def can_offer(obstacle: Obstacle, party: Party, who: int) -> tuple[str, ...]:
    free = who in standing(party) and not obstacle.offer_of(who) and ways_open(obstacle, party)
    return resources_of(party[who]) if free else ()


def ways_open(obstacle: Obstacle, party: Party) -> tuple[Way, ...]:
    """The ways in which a resource could do some good now."""
    now = (way for way in Way if way.stage is obstacle.stage)
    return tuple(way for way in now if not _wasted(obstacle, party, way))


def offer(
    obstacle: Obstacle, party: Party, who: int, what: str, way: Way, face: int | None = None
) -> Step[Obstacle]:
    """`face` is the extra die of Way.HINDSIGHT_DIE."""
    hero = standing_member(party, who)
    require(not obstacle.offer_of(who), _("Each hero can offer just one thing."))
    spent = way is not Way.DECLARATION
    offered = _with_offer(obstacle, party, Offer(who, what, way, spent), face)
    paid, fact = pay(who, hero, what)
    if spent:
        return Step(offered, {**party, who: paid}, (fact,))
    return Step(offered, party, (Fact(Did.DECLARED, who, what=what),))


def grant_idea(
    obstacle: Obstacle, party: Party, way: Way, face: int | None = None
) -> Step[Obstacle]:
    """The GM counts a clever use of the surroundings as a resource, once in each way."""
    idea = Offer(None, IDEA, way, spent=True)
    require(idea not in obstacle.offers, _("A clever idea has helped in that way already."))
    return Step(_with_offer(obstacle, party, idea, face), party, (Fact(Did.IDEA),))


def withdraw(obstacle: Obstacle, who: int) -> Obstacle:
    """A declaration may be dropped until the dice are thrown."""
    require_stage(obstacle, Stage.PLANNING)
    own = obstacle.offer_of(who)
    require(own and not own.spent, _("You are not keeping anything ready."))
    return replace(obstacle, offers=tuple(other for other in obstacle.offers if other != own))


def end_with_spell(obstacle: Obstacle, party: Party, who: int, what: str = MANA) -> Step[Obstacle]:
    """The GM lets a spell end it with no loss. Magic that the caster has just spent pays for it."""
    require_stage(obstacle, Stage.PLANNING, Stage.ROLLED)
    hero, own = standing_member(party, who), obstacle.offer_of(who)
    require(what == MANA or consumable_named(what).spell, _("A spell needs Mana or a scroll."))
    ended = replace(obstacle, stage=Stage.DONE, ended_by_spell=True)
    if own and own.spent and own.what == what:
        return Step(ended, party, (Fact(Did.SPELL_ENDED_IT, who),))
    paid, fact = pay(who, hero, what)
    return Step(ended, {**party, who: paid}, (fact, Fact(Did.SPELL_ENDED_IT, who)))


def pay(who: int, hero: Hero, what: str) -> tuple[Hero, Fact]:
    if what == MANA:
        mana = numbers.RESOURCE_MANA
        return day.spend_mana(hero, mana), Fact(Did.SPENT_MANA, who, mana)
    return day.spend_item(hero, what), Fact(Did.USED, who, what=what)


def can_pay(offered: Offer, party: Party) -> bool:
    """A declaration lapses if its hero has left, or has used the thing up some other way."""
    return offered.hero in party and offered.what in resources_of(party[offered.hero or 0])


def multiplier(obstacle: Obstacle, party: Party) -> int:
    """What the total Threat is multiplied by, if the roll is kept as it lies."""
    result = obstacle.result
    if result is None:
        return 0
    ways = [each.way for each in obstacle.offers if each.spent or can_pay(each, party)]
    times = numbers.LOSS_MULTIPLIER[result]
    if not result.succeeded:
        declared = ways.count(Way.DECLARATION) * numbers.DECLARATION_DROP
        times = max(obstacle.balance.least_declared_multiplier, times - declared)
    softened = times - ways.count(Way.HINDSIGHT_SOFTEN) * numbers.HINDSIGHT_DROP
    return max(softened, min(times, _least_multiplier(obstacle)))


def out_of_reach(obstacle: Obstacle, party: Party, *, with_idea: bool = False) -> bool:
    """Whether the roll would miss even if every die that can still be bought were a hit."""
    if not obstacle.roll:
        return False
    for_sale = with_idea + sum(bool(can_offer(obstacle, party, who)) for who in party)
    room = MOST_DICE - len(obstacle.roll.dice)
    return obstacle.roll.hits + min(for_sale, room) < obstacle.roll.need


def ways_worth_it(obstacle: Obstacle, party: Party, *, with_idea: bool = False) -> tuple[Way, ...]:
    """`ways_open`, less a die that cannot help. `with_idea` counts the GM's die as well."""
    futile = out_of_reach(obstacle, party, with_idea=with_idea)
    ways = ways_open(obstacle, party)
    return tuple(way for way in ways if not (futile and way is Way.HINDSIGHT_DIE))


def _least_multiplier(obstacle: Obstacle) -> int:
    """The least that hindsight can make it."""
    return 0 if obstacle.aim_met else numbers.LEAST_MULTIPLIER_AFTER_MISS


def _with_offer(obstacle: Obstacle, party: Party, offered: Offer, face: int | None) -> Obstacle:
    require_stage(obstacle, offered.way.stage)
    if wasted := _wasted(obstacle, party, offered.way):
        raise Refused(_("%(wasted)s Save it for later!", wasted=wasted))
    roll = obstacle.roll
    if roll and offered.way is Way.HINDSIGHT_DIE:
        faces = () if face is None else (face,)
        check_faces(faces, 1)
        roll = replace(roll, bonus_faces=roll.bonus_faces + faces)
    return replace(obstacle, offers=(*obstacle.offers, offered), roll=roll)


def _wasted(obstacle: Obstacle, party: Party, way: Way) -> str:
    """Why spending in this way could change nothing, or an empty text if it could."""
    if way is Way.HINDSIGHT_SOFTEN and multiplier(obstacle, party) <= _least_multiplier(obstacle):
        return _("The loss is as small as it can be.")
    if way is Way.HINDSIGHT_DIE and obstacle.aim_met:
        return _("You have all the hits that you need.")
    if way in (Way.INTENTION, Way.HINDSIGHT_DIE) and _dice(obstacle, party) >= MOST_DICE:
        return _("A roll has %(most)s dice at most.", most=MOST_DICE)
    return ""


def _dice(obstacle: Obstacle, party: Party) -> int:
    if obstacle.roll:
        return len(obstacle.roll.dice)
    if obstacle.approach and obstacle.leader in standing(party):
        return gather(member(party, obstacle.leader), planning.task(obstacle, party)).size
    return numbers.INTENTION_DICE * sum(each.way is Way.INTENTION for each in obstacle.offers)
