from dataclasses import dataclass
from enum import StrEnum

from characters.rules.dice import SIDES
from characters.rules.gold_glory.attributes import Attribute
from characters.rules.gold_glory.numbers import LOWEST_HIT
from characters.rules.language import Text, one_of


class Skill(StrEnum):
    """Its rank sets the lowest face that is a hit."""

    ATHLETICS = "athletics"
    CRAFT = "craft"
    FIGHT = "fight"
    HEAL = "heal"
    LORE = "lore"
    MAGIC = "magic"
    NOTICE = "notice"
    SHOOT = "shoot"
    SNEAK = "sneak"
    TALK = "talk"
    WILDS = "wilds"

    @property
    def label(self) -> str:
        return _LABELS[self]

    @property
    def usual_attribute(self) -> Attribute:
        return _ABOUT[self][0]

    @property
    def icon(self) -> str:
        return _ABOUT[self][1]

    @property
    def line(self) -> str:
        return _ABOUT[self][2]


_LABELS = {
    Skill.ATHLETICS: Text("Athletics"),
    Skill.CRAFT: Text("Craft"),
    Skill.FIGHT: Text("Fight"),
    Skill.HEAL: Text("Heal", "skill"),
    Skill.LORE: Text("Lore"),
    Skill.MAGIC: Text("Magic"),
    Skill.NOTICE: Text("Notice"),
    Skill.SHOOT: Text("Shoot"),
    Skill.SNEAK: Text("Sneak"),
    Skill.TALK: Text("Talk"),
    Skill.WILDS: Text("Wilds"),
}
_ABOUT = {
    Skill.ATHLETICS: (Attribute.MIGHT, "jump-across", Text("Run, jump, climb and swim.")),
    Skill.CRAFT: (Attribute.GRIT, "hammer-nails", Text("Make things and mend them.")),
    Skill.FIGHT: (Attribute.MIGHT, "crossed-swords", Text("Face a foe up close.")),
    Skill.HEAL: (Attribute.HEART, "healing", Text("Help a hurt friend get well.")),
    Skill.LORE: (Attribute.WITS, "open-book", Text("Know old tales and odd facts.")),
    Skill.MAGIC: (Attribute.WITS, "magic-swirl", Text("Cast spells that you make up.")),
    Skill.NOTICE: (Attribute.WITS, "spyglass", Text("Spot clues and traps.")),
    Skill.SHOOT: (Attribute.AGILITY, "archery-target", Text("Hit things from far away.")),
    Skill.SNEAK: (Attribute.AGILITY, "hood", Text("Hide and creep about.")),
    Skill.TALK: (Attribute.HEART, "conversation", Text("Win folk over with words.")),
    Skill.WILDS: (Attribute.GRIT, "forest", Text("Know beasts, plants and paths.")),
}


@dataclass(frozen=True)
class Specialization:
    """A few words that say when a skill earns a bonus die."""

    skill: Skill
    words: str


def faces_that_hit(rank: int) -> tuple[int, ...]:
    return tuple(range(LOWEST_HIT[rank], SIDES + 1))


def hits_on(rank: int) -> str:
    """The faces that hit, as in "4, 5 or 6"."""
    return one_of(faces_that_hit(rank))


def rank_label(key: str) -> str:
    """The label of the attribute or skill with this key."""
    return next((each.label for each in (*Attribute, *Skill) if each == key), key.title())
