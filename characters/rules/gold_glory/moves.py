from dataclasses import dataclass

from characters.rules.gold_glory.effects import (
    EaseArmour,
    Effect,
    ExtraDie,
    Leave,
    Reroll,
    Restore,
    Situation,
)
from characters.rules.gold_glory.skills import Skill
from characters.rules.refusal import require


@dataclass(frozen=True)
class Move:
    """Learning it needs a rank in its skill."""

    name: str
    skill: Skill
    effect: Effect

    @property
    def key(self) -> str:
        return self.name.lower().replace(" ", "-")

    @property
    def icon(self) -> str:
        return self.skill.icon

    @property
    def line(self) -> str:
        return self.effect.line(self.skill)

    @property
    def daily(self) -> bool:
        return isinstance(self.effect, Reroll | Restore)

    @property
    def restores(self) -> int:
        return self.effect.endurance if isinstance(self.effect, Restore) else 0

    @property
    def for_friends(self) -> bool:
        return isinstance(self.effect, Restore) and self.effect.friends_too


# Saved heroes hold the key, which comes from the name: renaming a move would orphan them.
_BY_SKILL: dict[Skill, dict[str, Effect]] = {
    Skill.ATHLETICS: {
        "Used to the Weight": EaseArmour(2),
        "Monkey Climb": ExtraDie("when you climb"),
        "Quick Feet": ExtraDie("when you flee a fight", Situation.FLEE),
        "Second Wind": Restore(4),
    },
    Skill.CRAFT: {
        "Quick Fix": Leave("mend a small thing with no tools"),
        "Trap Tinker": ExtraDie("when you make or break a trap"),
        "Measure Twice": Reroll(),
    },
    Skill.FIGHT: {
        "Parry": ExtraDie("when you defend", Situation.DEFEND),
        "Charge": ExtraDie("when you lead a Lightning strike with Fight", Situation.LIGHTNING),
        "Never Give Up": Reroll(),
        "Giant Toppler": ExtraDie("when your foe is much bigger than you"),
    },
    Skill.HEAL: {
        "Gentle Hands": ExtraDie("when you tend a friend", Situation.TEND),
        "Patch Up": Restore(4, friends_too=True),
        "Herb Wise": Leave("tell what made someone ill, and what will help"),
    },
    Skill.LORE: {
        "Old Tongues": Leave("read any old writing"),
        "Monster Facts": ExtraDie("when you think back to tales of a monster"),
        "I Read That Once": Reroll(),
    },
    Skill.MAGIC: {
        "Little Lights": Leave("make small lights and sounds with no Mana"),
        "Say It Again": Reroll(),
        "Spell Breaker": ExtraDie("when you undo a spell or a curse"),
    },
    Skill.NOTICE: {
        "Eagle Eyes": ExtraDie("when you look at things far away"),
        "Night Eyes": Leave("see in the dark"),
        "Look Again": Reroll(),
    },
    Skill.SHOOT: {
        "Steady Aim": Reroll(),
        "Trick Shot": ExtraDie("when you aim at a thing, like a rope or a bell"),
        "Rain of Arrows": ExtraDie("when you lead a Rout with Shoot", Situation.ROUT),
    },
    Skill.SNEAK: {
        "Shadow Step": ExtraDie("when you hide in the dark"),
        "Pounce": ExtraDie("when you lead a Sneaky takedown", Situation.TAKEDOWN),
        "Lucky Escape": Reroll(),
        "Funny Voices": Leave("copy any voice that you have heard"),
    },
    Skill.TALK: {
        "Big Roar": ExtraDie("when you scare foes off with Talk", Situation.SCARE),
        "Cheer Up": Restore(3, friends_too=True),
        "Silver Tongue": Reroll(),
    },
    Skill.WILDS: {
        "Animal Friend": Leave("talk with animals"),
        "Tracker": ExtraDie("when you follow tracks"),
        "Berry Picker": Restore(3, friends_too=True),
    },
}


def moves_of(skill: Skill) -> tuple[Move, ...]:
    return tuple(Move(name, skill, effect) for name, effect in _BY_SKILL[skill].items())


MOVES = {move.key: move for skill in Skill for move in moves_of(skill)}


def move_named(key: str) -> Move:
    require(key in MOVES, f"There is no move called “{key[:40]}”.")
    return MOVES[key]
