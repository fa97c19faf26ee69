"""One roll of A Distant Inheritance, as a viewer may see it."""

from functools import lru_cache
from typing import Any

from characters.display.card import Card
from characters.display.distant import TRAIT_HUES
from characters.rules.distant.helps import Help, HelpKind
from characters.rules.distant.suggestions import COMPLICATIONS
from characters.rules.distant.traits import Trait
from characters.rules.words import PHRASE_LIMIT
from contests.display import secrets
from contests.display.bonus import Bonus
from contests.display.region import Context, View
from contests.models import Roll, RollState
from contests.rules.distant.bands import Band
from contests.rules.distant.judging import Prominence
from contests.rules.distant.odds import success_chance
from contests.terms import distant as terms

LADDER = tuple(reversed(Band))
# Only one of each group can be ticked.
_GROUPS = {
    HelpKind.TALENT: "talent",
    HelpKind.TOGETHER: "company",
    HelpKind.SIDE_BY_SIDE: "company",
}


@lru_cache(maxsize=256)
def trait_card(trait: Trait, note: str = "") -> Card:
    return Card(trait.label, trait.icon, hue=TRAIT_HUES[trait], note=note)


def roll(view: View, roll: Roll, result: dict[str, Any]) -> Context:
    trait = terms.trait_of(roll)
    context: Context = {"what": trait_card(trait), "trait": trait, "ladder": LADDER}
    if not view.seat.is_seated:
        return context
    ticked = roll.picks.get("helps", ())
    on_offer = terms.helps_on_offer(view.seat, roll, trait)
    bonuses = [_bonus(view, each, each.key in ticked) for each in on_offer]
    context |= {"bonuses": bonuses, "ticked": [each for each in bonuses if each.ticked]}
    if roll.state == RollState.CALLED:
        return context | _before(view, roll)
    if roll.state == RollState.REVEALED and view.viewer.subject:
        return context | _choice(view, roll, trait)
    return context


def _bonus(view: View, given: Help, ticked: bool) -> Bonus:
    label = secrets.words(view.seat, given.label, view.viewer)
    return Bonus(given.key, label, given.dice, given.about, _GROUPS.get(given.kind, ""), ticked)


def _before(view: View, roll: Roll) -> Context:
    plan, called = terms.plan(view.scene, view.seat, roll), terms.terms_of(roll)
    sheet = view.seat.hero.distant
    context: Context = {
        "count": plan.thrown,
        "traits": [(each, trait_card(each), sheet.dice(each)) for each in called.traits],
    }
    if view.viewer.is_gm:
        state = terms.contest_state(view.scene, roll)
        chance = success_chance(plan.pool, state.standing if state else called.difficulty)
        steps = [(step.label, step.amount, step.secret) for step in plan.steps]
        return context | {"aim": {"target": plan.target, "steps": steps}, "chance": chance}
    if called.hidden:
        return context
    steps = [(step.label, step.amount, False) for step in plan.open_steps]
    return context | {"aim": {"target": plan.open_target, "steps": steps}}


def _choice(view: View, roll: Roll, trait: Trait) -> Context:
    offer = terms.offer(view.scene, roll)
    if not view.scene.options.complications or offer.prominence == Prominence.ABSENT:
        return {}
    return {
        "offer": {
            "put_forward": offer.prominence == Prominence.PUT_FORWARD,
            "kept": offer.kept.band,
            "taken": offer.taken.band,
            "kept_ending": offer.kept.ending,
            "taken_ending": offer.taken.ending,
            "ideas": COMPLICATIONS[trait],
            "limit": PHRASE_LIMIT,
        }
    }
