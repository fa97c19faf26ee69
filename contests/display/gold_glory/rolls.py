"""One roll of Gold & Glory, as a viewer may see it."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from characters.display.card import Card
from characters.display.gold_glory import HUES
from characters.rules.gold_glory import pools
from characters.rules.gold_glory.attributes import Attribute
from characters.rules.gold_glory.rolls import Result
from characters.rules.gold_glory.skills import Skill
from contests.display import secrets
from contests.display.bonus import Bonus
from contests.display.region import Context, View
from contests.models import Roll, RollState
from contests.rules.gold_glory.odds import pool_odds
from contests.terms import gold_glory as terms

LADDER = tuple(reversed(Result))


@lru_cache(maxsize=256)
def card(of: Attribute | Skill, note: str = "") -> Card:
    return Card(of.label, of.icon, hue=HUES[of], note=note)


def roll(view: View, roll: Roll, result: dict[str, Any]) -> Context:
    called = terms.terms_of(roll)
    context: Context = {"what": card(called.skill), "attribute": card(called.attribute)}
    if roll.state != RollState.CALLED:
        context |= _landed(roll, result)
    if not view.seat.is_seated:
        return context
    ticked = roll.picks.get("helps", ())
    on_offer = terms.bonuses_on_offer(view.seat, roll)
    bonuses = [_bonus(view, each, each.key in ticked) for each in on_offer]
    context |= {"bonuses": bonuses, "ticked": [each for each in bonuses if each.ticked]}
    context["fixed"] = called.fixed
    if roll.state == RollState.CALLED:
        return context | _before(view, roll, called)
    if roll.state == RollState.REVEALED and view.viewer.subject:
        return context | _choice(view, roll, called)
    return context


def _bonus(view: View, given: pools.Bonus, ticked: bool) -> Bonus:
    label = secrets.words(view.seat, given.label, view.viewer)
    return Bonus(given.key, label, given.dice, given.when, given.source.value, ticked)


def _landed(roll: Roll, result: dict[str, Any]) -> Context:
    """Until the child has counted, no die is lit."""
    own = roll.result["own"]
    unlit = [(face, "bonus" if place >= own else "") for place, face in enumerate(roll.faces)]
    return {"lying": result.get("dice", unlit), "rank": roll.result["rank"], "ladder": LADDER}


def _before(view: View, roll: Roll, called: terms.Terms) -> Context:
    pool = terms.pool(view.seat, roll)
    context: Context = {
        "count": pool.size,
        "own": pool.attribute_dice,
        "bonus": pool.bonus_dice,
        "rank": pool.skill_rank,
    }
    if view.viewer.is_gm:
        need = pool.need
        context["chance"] = float(pool_odds(pool).success)
    else:
        need = 0 if called.hidden else called.need
    # The warning goes by the need that this viewer knows, or it would give a secret away.
    warning = replace(pool, need=need).warning
    return context | {"need": need, "warning": warning}


def _choice(view: View, roll: Roll, called: terms.Terms) -> Context:
    if roll.result["rerolled"]:
        return {}
    lying = terms.landed(roll)
    move = pools.reroll_move(view.seat.hero.gold, called.skill, lying)
    return {"reroll": move, "misses": lying.misses}
