"""The numbers and worked examples of Gold & Glory, all from the rules that judge play."""

from typing import Any

from characters.display.card import Card
from characters.display.gold_glory.looks import HUES
from characters.rules.dice import SIDES
from characters.rules.gold_glory import gear, numbers
from characters.rules.gold_glory.attributes import Attribute
from characters.rules.gold_glory.awards import GOAL_SIZES
from characters.rules.gold_glory.choices import Choices
from characters.rules.gold_glory.effects import EaseArmour
from characters.rules.gold_glory.hero import Condition, Hero
from characters.rules.gold_glory.moves import MOVES, moves_of
from characters.rules.gold_glory.rolls import Roll, need_name
from characters.rules.gold_glory.skills import Skill
from characters.rules.gold_glory.spells import Spell
from contests.rules.gold_glory import blows, clock, split
from contests.rules.gold_glory import numbers as table_numbers
from contests.rules.gold_glory.approaches import Approach, suggested_base
from contests.rules.gold_glory.foes import BESTIARY, total_threat


def facts() -> dict[str, Any]:
    """Every constant of the two `numbers` modules goes by its own name."""
    named = vars(numbers) | vars(table_numbers)
    constants = {name: value for name, value in named.items() if name.isupper()}
    return constants | _heroes() | _rolls() | _gear() | _obstacle() | _fight() | _march()


def _card(of: Attribute | Skill) -> Card:
    usual = of.usual_attribute.label if isinstance(of, Skill) else ""
    return Card(of.label, of.icon, of.line, HUES[of], usual)


def _heroes() -> dict[str, Any]:
    top_attributes = dict.fromkeys(Attribute, numbers.TOP_ATTRIBUTE)
    return {
        "attributes": [_card(each) for each in Attribute],
        "skills": [_card(each) for each in Skill],
        "moves": [(_card(skill), moves_of(skill)) for skill in Skill],
        "spells": list(Spell),
        "goal_sizes": GOAL_SIZES,
        "strongest": Hero(Choices(top_attributes, dict.fromkeys(Skill, numbers.TOP_SKILL))),
    }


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


def _gear() -> dict[str, Any]:
    return {
        "weapons": (gear.NO_WEAPON, *gear.WEAPONS),
        "armours": gear.ARMOURS,
        "consumables": gear.CONSUMABLES,
        "kit_price": gear.KIT_PRICE,
        "easing": [move for move in MOVES.values() if isinstance(move.effect, EaseArmour)],
    }


def _hero(armour: gear.Armour) -> Hero:
    condition = Condition(weapon=gear.WEAPONS[0].key, armour=armour.key)
    return Hero(Choices({Attribute.GRIT: 3}), condition=condition)


def _obstacle() -> dict[str, Any]:
    foes, party = (BESTIARY["goblin"],) * 3, dict.fromkeys(range(3), _hero(gear.NO_ARMOUR))
    threat = total_threat(foes)
    base = suggested_base(threat, len(party))
    roll = Roll((5, 2, 4, 6), (1, 4), skill_rank=2, need=Approach.CAPTURE.need(base))
    loss = threat * table_numbers.LOSS_MULTIPLIER[roll.result]
    example = {"foes": foes, "threat": threat, "base": base, "roll": roll, "loss": loss}
    return {
        "approaches": list(Approach),
        "losses": list(table_numbers.LOSS_MULTIPLIER.items()),
        "capture": example | {"shares": list(split.even_split(party, loss).values())},
    }


def _fight() -> dict[str, Any]:
    hero, wolf = _hero(gear.ARMOURS[0]), BESTIARY["wolf"]
    attack = Roll((5, 2, 6, 1), (), 2, blows.attack_task(hero, wolf).need)
    example = {"hero": hero, "foe": wolf, "roll": attack, "dealt": blows.damage_dealt(hero, attack)}
    return {"bestiary": list(BESTIARY.values()), "attack": example}


def _march() -> dict[str, Any]:
    hero = _hero(gear.ARMOURS[-1])
    stopped = clock.advance(clock.Clock(), {0: hero}, table_numbers.MOST_TURNS_AT_ONCE)
    tired = stopped.party[0]
    rested = clock.rest(clock.Clock(), stopped.party).party[0]
    return {"march": {"hero": hero, "turns": stopped.state.turn, "tired": tired, "rested": rested}}
