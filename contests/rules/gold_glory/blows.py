"""Attack and defence. Only players roll."""

from typing import NamedTuple

from characters.rules.gold_glory.attributes import Attribute
from characters.rules.gold_glory.balance import Balance
from characters.rules.gold_glory.effects import Situation
from characters.rules.gold_glory.hero import Hero
from characters.rules.gold_glory.pools import Task, sure_keys
from characters.rules.gold_glory.rolls import Result, Roll
from characters.rules.gold_glory.skills import Skill
from contests.rules.gold_glory.foes import Foe
from contests.rules.gold_glory.numbers import CRITICAL_DAMAGE_TIMES, CRITICAL_MISS_HARM

SPARK = "spark"


class Attack(NamedTuple):
    """One way to attack."""

    attribute: Attribute
    skill: Skill
    damage: int

    def task(self, foe: Foe) -> Task:
        return Task(self.attribute, self.skill, foe.guard, Situation.ATTACK)

    def damage_dealt(self, roll: Roll) -> int:
        if not roll.result.succeeded:
            return 0
        damage = self.damage + roll.spare_hits
        return damage * CRITICAL_DAMAGE_TIMES if roll.result.critical else damage


def attacks(hero: Hero, balance: Balance) -> dict[str, Attack]:
    """The hero's ways to attack, by `Deed.what`. The weapon's usual way has an empty key."""
    ways, damage = {"": _usual_attack(hero)}, hero.weapon.damage
    if not balance.choice_of_attack:
        return ways
    if hero.weapon.ranged:
        ways["close"] = Attack(Attribute.MIGHT, Skill.FIGHT, damage)
    if hero.weapon.nimble:
        ways["nimble"] = Attack(Attribute.AGILITY, Skill.FIGHT, damage)
    return ways | {SPARK: Attack(Skill.MAGIC.usual_attribute, Skill.MAGIC, balance.spark_damage)}


def _usual_attack(hero: Hero) -> Attack:
    skill = Skill.SHOOT if hero.weapon.ranged else Skill.FIGHT
    return Attack(skill.usual_attribute, skill, hero.weapon.damage)


def attack_task(hero: Hero, foe: Foe) -> Task:
    return _usual_attack(hero).task(foe)


def damage_dealt(hero: Hero, roll: Roll) -> int:
    return _usual_attack(hero).damage_dealt(roll)


def talk_task(foe: Foe, balance: Balance) -> Task:
    return Task(Skill.TALK.usual_attribute, Skill.TALK, foe.guard + balance.talk_over_guard)


def defence_task(hero: Hero, foe: Foe) -> Task:
    """The better of Fight and Athletics, or on a tie the one with more bonus dice."""
    need = foe.guard + hero.weapon.harder_defence
    skills = (Skill.FIGHT, Skill.ATHLETICS)
    tasks = (Task(Attribute.AGILITY, skill, need, Situation.DEFEND) for skill in skills)
    return max(tasks, key=lambda task: (hero.rank(task.skill), len(sure_keys(hero, task))))


def harm_taken(hero: Hero, foe: Foe, roll: Roll) -> int:
    if roll.result.succeeded:
        return 0
    harm = max(0, foe.damage - hero.protection)
    return harm + CRITICAL_MISS_HARM if roll.result is Result.CRITICAL_MISS else harm
