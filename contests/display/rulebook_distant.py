"""The numbers and worked examples of A Distant Inheritance, all from the rules that judge play."""

from dataclasses import dataclass
from typing import Any

from characters.display.card import Card
from characters.display.distant import TRAIT_HUES, TraitRow, inheritance_card
from characters.rules.distant import content_checks
from characters.rules.distant.archetypes import ARCHETYPES, Archetype
from characters.rules.distant.choices import FOLLOWERS
from characters.rules.distant.helps import TOGETHER
from characters.rules.distant.inheritances import INHERITANCES
from characters.rules.distant.traits import MOST_THROWN, Trait
from contests.rules.distant import difficulty, extended, judging, modifiers, plans, pools
from contests.rules.distant.bands import Band


@dataclass(frozen=True)
class Rung:
    """A band. `near` and `far` are distances from the target, and `far` may be an open end."""

    band: Band
    near: int
    far: int | None
    exchange: extended.Contest
    move: int
    ending: extended.Ending | None


def facts() -> dict[str, Any]:
    return _heroes() | _rolls() | _examples() | {"rungs": [_rung(band) for band in Band]}


def _heroes() -> dict[str, Any]:
    return {
        "traits": [Card(each.label, each.icon, each.purpose, TRAIT_HUES[each]) for each in Trait],
        "archetypes": [(each, _dice_of(each)) for each in ARCHETYPES.values()],
        "inheritances": [(each, inheritance_card(each)) for each in INHERITANCES.values()],
        "archetype_dice": content_checks.ARCHETYPE_DICE,
        "fewest_followers": FOLLOWERS[0],
        "most_followers": FOLLOWERS[-1],
    }


def _dice_of(archetype: Archetype) -> list[TraitRow]:
    return [TraitRow(trait, archetype.dice.of(trait)) for trait in Trait]


def _rolls() -> dict[str, Any]:
    return {
        "difficulties": difficulty.DIFFICULTY_NAMES,
        "easiest": difficulty.DIFFICULTIES[0],
        "hardest": difficulty.DIFFICULTIES[-1],
        "company_dice": TOGETHER.dice,
        "most_thrown": MOST_THROWN,
        "spare_die": -pools.SPARE_DIE,
        "shifts": {
            "extra_thing": modifiers.EXTRA_THING,
            "clever_plan": modifiers.CLEVER_PLAN,
            "armour": {trait.label: amount for trait, amount in modifiers.ARMOUR.items()},
        },
        "boost": judging.COMPLICATION_BOOST,
        "penalty": plans.OPEN_COMPLICATION,
        "losing_line": extended.DEFAULT_LOSING_LINE,
        "other_losing_line": extended.LOSING_LINES[-1],
    }


def _examples() -> dict[str, Any]:
    tricky = difficulty.DEFAULT_DIFFICULTY
    big_pool = pools.Pool(MOST_THROWN + 2)
    return {
        "climb": judging.judge((4, 2, 6), tricky),
        "leap": judging.offer((3, 1, 4), tricky),
        "big_pool": big_pool,
        "big_pool_from": 2 * tricky,
        "big_pool_to": big_pool.target(2 * tricky),
        "chase": _played(extended.begin(tricky), (6, 5, 5), (1, 2, 1), (4, 6, 5)),
    }


def _played(contest: extended.Contest, *throws: tuple[int, ...]) -> list[judging.Outcome]:
    outcomes = []
    for faces in throws:
        outcomes.append(judging.judge(faces, contest.standing, contest))
        contest = contest.after(outcomes[-1].band)
    return outcomes


def _rung(band: Band) -> Rung:
    """The chart is read by playing the band: once from mid-track, and once from the very end."""
    near, *far = sorted(abs(margin) for margin in band.margins if margin is not None)
    middle = extended.DEFAULT_LOSING_LINE // 2
    exchange = extended.Contest(middle).after(band)
    last = extended.Contest(1 if band.success else extended.DEFAULT_LOSING_LINE).after(band)
    move = exchange.standing - middle
    return Rung(band, near, far[0] if far else None, exchange, move, last.ending)
