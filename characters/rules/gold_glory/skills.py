from dataclasses import dataclass
from enum import StrEnum

from characters.rules.dice import SIDES
from characters.rules.gold_glory.attributes import Attribute
from characters.rules.gold_glory.numbers import LOWEST_HIT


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
        return self.value.title()

    @property
    def usual_attribute(self) -> Attribute:
        return _ABOUT[self][0]

    @property
    def icon(self) -> str:
        return _ABOUT[self][1]

    @property
    def line(self) -> str:
        return _ABOUT[self][2]


_ABOUT = {
    Skill.ATHLETICS: (Attribute.MIGHT, "jump-across", "Run, jump, climb and swim."),
    Skill.CRAFT: (Attribute.GRIT, "hammer-nails", "Make things and mend them."),
    Skill.FIGHT: (Attribute.MIGHT, "crossed-swords", "Face a foe up close."),
    Skill.HEAL: (Attribute.HEART, "healing", "Help a hurt friend get well."),
    Skill.LORE: (Attribute.WITS, "open-book", "Know old tales and odd facts."),
    Skill.MAGIC: (Attribute.WITS, "magic-swirl", "Cast spells that you make up."),
    Skill.NOTICE: (Attribute.WITS, "spyglass", "Spot clues and traps."),
    Skill.SHOOT: (Attribute.AGILITY, "archery-target", "Hit things from far away."),
    Skill.SNEAK: (Attribute.AGILITY, "hood", "Hide and creep about."),
    Skill.TALK: (Attribute.HEART, "conversation", "Win folk over with words."),
    Skill.WILDS: (Attribute.GRIT, "forest", "Know beasts, plants and paths."),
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
    *lower, top = map(str, faces_that_hit(rank))
    return f"{', '.join(lower)} or {top}" if lower else top
