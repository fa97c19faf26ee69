"""Attack and defence. Only players roll."""

from characters.rules.gold_glory.attributes import Attribute
from characters.rules.gold_glory.effects import Situation
from characters.rules.gold_glory.hero import Hero
from characters.rules.gold_glory.pools import Task, sure_keys
from characters.rules.gold_glory.rolls import Result, Roll
from characters.rules.gold_glory.skills import Skill
from contests.rules.gold_glory.foes import Foe
from contests.rules.gold_glory.numbers import CRITICAL_DAMAGE_TIMES, CRITICAL_MISS_HARM


def attack_task(hero: Hero, foe: Foe) -> Task:
    skill = Skill.SHOOT if hero.weapon.ranged else Skill.FIGHT
    return Task(skill.usual_attribute, skill, foe.guard, Situation.ATTACK)


def damage_dealt(hero: Hero, roll: Roll) -> int:
    if not roll.result.succeeded:
        return 0
    damage = hero.weapon.damage + roll.spare_hits
    return damage * CRITICAL_DAMAGE_TIMES if roll.result.critical else damage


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
