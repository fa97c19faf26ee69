"""An obstacle up to its roll: the approach, the leader, the helpers and the dice."""

from dataclasses import dataclass, replace

from characters.rules.gold_glory.attributes import Attribute
from characters.rules.gold_glory.gear import WEAPONS
from characters.rules.gold_glory.numbers import MOST_HELPERS
from characters.rules.gold_glory.pools import Bonus, Pool, Source, Task, gather, helpers_bonus
from characters.rules.gold_glory.rolls import Roll
from characters.rules.gold_glory.skills import Skill
from characters.rules.language import _
from characters.rules.refusal import Refused, require
from contests.rules.gold_glory import numbers
from contests.rules.gold_glory.approaches import Approach, check_base
from contests.rules.gold_glory.obstacle import Obstacle, Stage, Way, require_stage
from contests.rules.gold_glory.odds import ObstacleOdds, pool_odds
from contests.rules.gold_glory.party import Party, standing, standing_member


@dataclass(frozen=True)
class Card:
    """An approach with its chance, for the chosen leader or else the party's best."""

    approach: Approach
    need: int
    leader: int
    skill: Skill
    pool: Pool
    odds: ObstacleOdds


def cards(obstacle: Obstacle, party: Party) -> tuple[Card, ...]:
    """Empty while no hero is standing."""
    able = standing(party)
    leaders = [who for who in able if who == obstacle.leader] or list(able)
    return tuple(_best_card(obstacle, party, each, leaders) for each in Approach if leaders)


def best_leader(obstacle: Obstacle, party: Party) -> Card | None:
    """Who should lead the chosen approach. A helper is asked only if everyone is helping."""
    able = list(standing(party))
    leaders = [who for who in able if who not in obstacle.helpers] or able
    if not (obstacle.approach and leaders):
        return None
    return _best_card(obstacle, party, obstacle.approach, leaders)


def choose(obstacle: Obstacle, approach: Approach) -> Obstacle:
    """The leader stays, and the skill does too if the new approach allows it."""
    require_stage(obstacle, Stage.PLANNING)
    if obstacle.skill in approach.skills:
        return replace(obstacle, approach=approach)
    return replace(obstacle, approach=approach, skill=None, attribute=None)


def lead(
    obstacle: Obstacle,
    party: Party,
    who: int,
    skill: Skill | None = None,
    attribute: Attribute | None = None,
) -> Obstacle:
    """With no skill named the leader rolls their best, and with no attribute the usual one."""
    require_stage(obstacle, Stage.PLANNING)
    standing_member(party, who)
    if skill:
        approach = _approach(obstacle)
        require(
            skill in approach.skills,
            _("%(skill)s does not fit “%(approach)s”.", skill=skill.label, approach=approach.label),
        )
    helpers = tuple(helper for helper in obstacle.helpers if helper != who)
    return replace(obstacle, leader=who, skill=skill, attribute=attribute, helpers=helpers)


def help_out(obstacle: Obstacle, party: Party, who: int) -> Obstacle:
    require_stage(obstacle, Stage.PLANNING)
    standing_member(party, who)
    require(who != obstacle.leader, _("You are the leader. Your friends do the helping."))
    others = tuple(helper for helper in helpers(obstacle, party) if helper != who)
    require(
        len(others) < MOST_HELPERS,
        _("%(most)s friends are helping. That is the most.", most=MOST_HELPERS),
    )
    return obstacle if who in obstacle.helpers else replace(obstacle, helpers=(*others, who))


def step_back(obstacle: Obstacle, who: int) -> Obstacle:
    """The hero stops leading or helping."""
    require_stage(obstacle, Stage.PLANNING)
    if who == obstacle.leader:
        return replace(obstacle, leader=None, skill=None, attribute=None)
    return replace(obstacle, helpers=tuple(other for other in obstacle.helpers if other != who))


def helpers(obstacle: Obstacle, party: Party) -> tuple[int, ...]:
    able = standing(party)
    return tuple(who for who in obstacle.helpers if who in able)


def set_base(obstacle: Obstacle, base: int) -> Obstacle:
    """Dice that were thrown are kept, and judged again."""
    require_stage(obstacle, Stage.PLANNING, Stage.ROLLED)
    check_base(base)
    roll = obstacle.roll and obstacle.roll.against(_approach(obstacle).need(base))
    return replace(obstacle, base=base, roll=roll)


def task(obstacle: Obstacle, party: Party) -> Task:
    """What the leader rolls. Ask at the moment of the throw, for offers change it."""
    require_stage(obstacle, Stage.PLANNING)
    approach, leader = _approach(obstacle), obstacle.leader
    if leader is None or leader not in standing(party):
        raise Refused(_("Pick a leader first."))
    skill = _best_card(obstacle, party, approach, [leader]).skill
    return _task(obstacle, party, approach, leader, skill)


def rolled(obstacle: Obstacle, party: Party, roll: Roll) -> Obstacle:
    """Keeps the dice, and opens hindsight. After a reroll of `obstacle.roll`, call it again."""
    require_stage(obstacle, Stage.PLANNING, Stage.ROLLED)
    if obstacle.stage is Stage.PLANNING:
        thrown = task(obstacle, party)
        obstacle = replace(obstacle, skill=thrown.skill, attribute=thrown.attribute)
    judged = roll.against(_approach(obstacle).need(obstacle.base))
    return replace(obstacle, stage=Stage.ROLLED, roll=judged)


def _approach(obstacle: Obstacle) -> Approach:
    if obstacle.approach is None:
        raise Refused(_("Pick a way to go in first."))
    return obstacle.approach


def _best_card(obstacle: Obstacle, party: Party, approach: Approach, leaders: list[int]) -> Card:
    named = [skill for skill in approach.skills if skill is obstacle.skill]
    each = (
        _card(obstacle, party, approach, who, skill)
        for who in leaders
        for skill in (who == obstacle.leader and named) or approach.skills
    )
    return max(each, key=lambda card: (card.odds.success, card.pool.size, card.pool.skill_rank))


def _card(obstacle: Obstacle, party: Party, approach: Approach, who: int, skill: Skill) -> Card:
    pool = gather(party[who], _task(obstacle, party, approach, who, skill))
    odds = ObstacleOdds(pool_odds(pool).bands, pool.need, obstacle.threat)
    return Card(approach, pool.need, who, skill, pool, odds)


def _task(obstacle: Obstacle, party: Party, approach: Approach, who: int, skill: Skill) -> Task:
    named = obstacle.attribute if obstacle.skill in (None, skill) else None
    fixed = (
        *helpers_bonus(sum(helper != who for helper in helpers(obstacle, party))),
        *_scene_bonuses(obstacle, party, approach),
    )
    need = approach.need(obstacle.base)
    return Task(named or skill.usual_attribute, skill, need, approach.situation, fixed)


def _scene_bonuses(obstacle: Obstacle, party: Party, approach: Approach) -> tuple[Bonus, ...]:
    rout = approach is Approach.EXTERMINATION and _half_have_ranged(standing(party))
    intended = sum(offer.way is Way.INTENTION for offer in obstacle.offers)
    bonuses = (
        Bonus("ambush", _("Ambush"), Source.SCENE, obstacle.ambush * numbers.AMBUSH_DICE),
        Bonus("rout", _("Ranged weapons"), Source.SCENE, rout * numbers.ROUT_DICE),
        Bonus("intention", _("Used now"), Source.SCENE, intended * numbers.INTENTION_DICE),
    )
    return tuple(bonus for bonus in bonuses if bonus.dice)


def _half_have_ranged(party: Party) -> bool:
    ranged = [weapon.key for weapon in WEAPONS if weapon.ranged]
    return 2 * sum(any(map(hero.count, ranged)) for hero in party.values()) >= len(party)
