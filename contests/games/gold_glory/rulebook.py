"""The numbers and worked examples of Gold & Glory, all from the rules that judge play.

The pages give the latest `Balance`, and say where a table with the first one differs.
"""

from typing import Any

from django.utils.translation import gettext_lazy

from characters.games.gold_glory.display.hues import HUES
from characters.models import Game
from characters.rules.dice import SIDES
from characters.rules.gold_glory import gear, numbers
from characters.rules.gold_glory.attributes import Attribute
from characters.rules.gold_glory.awards import SIZE_NAMES, goal_sizes
from characters.rules.gold_glory.balance import LATEST
from characters.rules.gold_glory.choices import Choices
from characters.rules.gold_glory.effects import EaseArmour
from characters.rules.gold_glory.hero import Condition, Hero
from characters.rules.gold_glory.moves import MOVES, moves_of
from characters.rules.gold_glory.rolls import Roll, need_name
from characters.rules.gold_glory.skills import Skill
from characters.rules.gold_glory.spells import Spell
from characters.rules.gold_glory.training import usual_prices
from characters.site.picture_cards import Card
from contests.rulebook.display import GROWN_UPS, HEROES, ROLLING, Rulebook, RulePage
from contests.rules.gold_glory import blows, clock, split
from contests.rules.gold_glory import numbers as table_numbers
from contests.rules.gold_glory.approaches import Approach, suggested_base
from contests.rules.gold_glory.foes import BESTIARY, total_threat

# The heroes whom the list of foes gives Endurance for.
_PARTY_SIZE = 4


def _facts() -> dict[str, Any]:
    """Templates can also use each constant of the two `numbers` modules, by its own name."""
    named = vars(numbers) | vars(table_numbers)
    constants = {name: value for name, value in named.items() if name.isupper()}
    top_attributes = dict.fromkeys(Attribute, numbers.TOP_ATTRIBUTE)
    return {
        **constants,
        **_rolls(),
        "attributes": [_card(each) for each in Attribute],
        "skills": [_card(each) for each in Skill],
        "moves": [(_card(skill), moves_of(skill)) for skill in Skill],
        "spells": list(Spell),
        "balance": LATEST,
        "goal_sizes": [(SIZE_NAMES[size], each) for size, each in goal_sizes(LATEST).items()],
        "prices": usual_prices(LATEST),
        "strongest": Hero(Choices(top_attributes, dict.fromkeys(Skill, numbers.TOP_SKILL))),
        "gear": gear,
        "weapons": (gear.NO_WEAPON, *gear.WEAPONS),
        "armours": [each.under(LATEST) for each in gear.ARMOURS],
        "easing": [move for move in MOVES.values() if isinstance(move.effect, EaseArmour)],
        "approaches": list(Approach),
        "party_size": _PARTY_SIZE,
        "bestiary": {foe: foe.endurance_against(_PARTY_SIZE, LATEST) for foe in BESTIARY.values()},
        "capture": _capture(),
        "attack": _attack(),
        "march": _march(),
    }


def _card(of: Attribute | Skill) -> Card:
    usual = of.usual_attribute.label if isinstance(of, Skill) else ""
    return Card(of.label, of.icon, of.line, HUES[of], usual)


def _rolls() -> dict[str, Any]:
    every_face = tuple(range(1, SIDES + 1))
    return {
        "ranks": [Roll(every_face, (), rank, 1) for rank in range(numbers.TOP_SKILL + 1)],
        "needs": {need: need_name(need) for need in range(1, len(numbers.NEED_NAMES) + 1)},
        "sneak": Roll((6, 4, 3, 4), (), skill_rank=2, need=3),
        "all_hit": Roll((5, 4, 6), (), skill_rank=2, need=2),
        "enough": Roll((5, 1, 6), (), skill_rank=2, need=2),
        "too_few": Roll((2, 4, 3), (), skill_rank=2, need=2),
        "no_hit": Roll((1, 3, 2), (), skill_rank=2, need=2),
        "helped": Roll((1, 2), (5,), skill_rank=2, need=1),
    }


def _hero(armour: gear.Armour) -> Hero:
    condition = Condition(weapon=gear.WEAPONS[0].key, armour=armour.key)
    return Hero(Choices({Attribute.GRIT: 3}), condition=condition)


def _capture() -> dict[str, Any]:
    foes, party = (BESTIARY["goblin"],) * 3, dict.fromkeys(range(3), _hero(gear.NO_ARMOUR))
    threat = total_threat(foes)
    base = suggested_base(threat, len(party), max(foe.threat for foe in foes))
    roll = Roll((5, 2, 4, 6), (1, 4), skill_rank=2, need=Approach.CAPTURE.need(base))
    loss = threat * table_numbers.LOSS_MULTIPLIER[roll.result]
    example = {"foes": foes, "threat": threat, "base": base, "roll": roll, "loss": loss}
    return example | {"shares": list(split.even_split(party, loss).values())}


def _attack() -> dict[str, Any]:
    hero, wolf = _hero(gear.ARMOURS[0]), BESTIARY["wolf"]
    attack = Roll((5, 2, 6, 1), (), 2, blows.attack_task(hero, wolf).need)
    return {"hero": hero, "foe": wolf, "roll": attack, "dealt": blows.damage_dealt(hero, attack)}


def _march() -> dict[str, Any]:
    hero = _hero(gear.ARMOURS[-1])
    turns = table_numbers.MOST_TURNS_AT_ONCE
    stopped = clock.advance(clock.Clock(), {0: hero}, turns, balance=LATEST)
    tired = stopped.party[0]
    rested = clock.rest(clock.Clock(), stopped.party).party[0]
    return {"hero": hero, "turns": stopped.state.turn, "tired": tired, "rested": rested}


BOOK = Rulebook(
    Game.GOLD,
    {
        "heroes": HEROES,
        "rolling": ROLLING,
        "magic": RulePage(gettext_lazy("Harm and magic"), "magic-swirl", "purple"),
        "goals": RulePage(gettext_lazy("Goals"), "flag-objective", "green"),
        "gear": RulePage(gettext_lazy("Gear"), "two-coins", "orange"),
        "obstacles": RulePage(gettext_lazy("Obstacles"), "fishing-net", "indigo"),
        "fights": RulePage(gettext_lazy("Fights"), "crossed-swords", "red"),
        "armour": RulePage(gettext_lazy("Heavy armour"), "breastplate", "teal"),
        "grown-ups": GROWN_UPS,
    },
    _facts,
)
