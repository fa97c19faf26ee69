"""The player makes up what a spell does. Its size is both its Mana and the hits it needs."""

from enum import StrEnum

from characters.rules.gold_glory import day
from characters.rules.gold_glory.effects import Situation
from characters.rules.gold_glory.hero import Hero
from characters.rules.gold_glory.numbers import ENDURANCE_PER_MANA
from characters.rules.gold_glory.pools import Bonus, Task, bonuses_on_offer
from characters.rules.gold_glory.skills import Skill
from characters.rules.language import Text


class Spell(StrEnum):
    SMALL = "small"
    BIG = "big"
    MIGHTY = "mighty"

    @property
    def label(self) -> str:
        return _LABELS[self]

    @property
    def mana(self) -> int:
        return _MANA[self]

    @property
    def worth(self) -> int:
        """The Endurance that it harms or heals."""
        return self.mana * ENDURANCE_PER_MANA


_LABELS = {
    Spell.SMALL: Text("Small spell"),
    Spell.BIG: Text("Big spell"),
    Spell.MIGHTY: Text("Mighty spell"),
}
_MANA = {Spell.SMALL: 1, Spell.BIG: 2, Spell.MIGHTY: 3}


def castable(hero: Hero) -> tuple[Spell, ...]:
    return tuple(spell for spell in Spell if spell.mana <= hero.mana and not hero.taken_out)


def spell_task(hero: Hero, spell: Spell) -> Task:
    """What to roll. It refuses a spell that the hero cannot pay for, and spends nothing."""
    cast(hero, spell)
    return _task(spell)


def story_bonuses(hero: Hero) -> tuple[Bonus, ...]:
    """The bonus dice that fit some spells and not others, so the player must say."""
    return tuple(bonus for bonus in bonuses_on_offer(hero, _task(Spell.SMALL)) if not bonus.sure)


def _task(spell: Spell) -> Task:
    return Task(Skill.MAGIC.usual_attribute, Skill.MAGIC, spell.mana, Situation.SPELL)


def cast(hero: Hero, spell: Spell) -> Hero:
    """The Mana is spent even on a miss."""
    day.require_standing(hero)
    return day.spend_mana(hero, spell.mana)
