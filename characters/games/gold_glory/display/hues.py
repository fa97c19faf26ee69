"""The colours and emblems that stay the same on every screen."""

from django.utils.translation import gettext_lazy as _

from characters.models import Hero
from characters.rules.gold_glory.attributes import Attribute
from characters.rules.gold_glory.gear import Item, Kit
from characters.rules.gold_glory.ready_made import READY_MADE, ReadyMade
from characters.rules.gold_glory.rolls import Roll
from characters.rules.gold_glory.skills import Skill
from characters.sheets.values import ThrownDie
from characters.site.picture_cards import Card

_ATTRIBUTE_HUES: dict[str, str] = {
    Attribute.MIGHT: "red",
    Attribute.AGILITY: "green",
    Attribute.GRIT: "brown",
    Attribute.WITS: "blue",
    Attribute.HEART: "pink",
}
# A skill wears the colour of its usual attribute, which shows whose dice to pick up.
HUES = _ATTRIBUTE_HUES | {skill: _ATTRIBUTE_HUES[skill.usual_attribute] for skill in Skill}

_GEAR_HUES = {"weapon": "orange", "armour": "teal", "consumable": "purple"}

_TITLES = {
    Skill.ATHLETICS: _("Athlete"),
    Skill.CRAFT: _("Maker"),
    Skill.FIGHT: _("Fighter"),
    Skill.HEAL: _("Healer"),
    Skill.LORE: _("Scholar"),
    Skill.MAGIC: _("Mage"),
    Skill.NOTICE: _("Scout"),
    Skill.SHOOT: _("Archer"),
    Skill.SNEAK: _("Spy"),
    Skill.TALK: _("Storyteller"),
    Skill.WILDS: _("Explorer"),
}


def hue(of: Attribute | Skill | Item) -> str:
    if isinstance(of, Kit):
        return HUES[of.skill]
    return _GEAR_HUES[of.kind] if isinstance(of, Item) else HUES[of]


def ready_made_card(ready: ReadyMade) -> Card:
    special = ready.choices.specialization
    assert special
    return Card(ready.name, ready.icon, ready.line, HUES[special.skill])


def badge(hero: Hero) -> Card:
    """There are no classes, so a hero is known by the skill of their first specialization."""
    choices = hero.gold.choices
    for ready in READY_MADE.values():
        if ready.choices == choices:
            return ready_made_card(ready)
    assert choices.specialization
    skill = choices.specialization.skill
    return Card(str(_TITLES[skill]), skill.icon, skill.line, HUES[skill])


def thrown(roll: Roll) -> tuple[ThrownDie, ...]:
    return tuple(
        ThrownDie(die.face, ("hit" if die.hit else "dull") + (" bonus" if die.bonus else ""))
        for die in roll.dice
    )
