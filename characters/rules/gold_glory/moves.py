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
from characters.rules.language import Text, _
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
        Text("Used to the Weight"): EaseArmour(2),
        Text("Monkey Climb"): ExtraDie(Text("when you climb")),
        Text("Quick Feet"): ExtraDie(Text("when you flee a fight"), Situation.FLEE),
        Text("Second Wind"): Restore(4),
    },
    Skill.CRAFT: {
        Text("Quick Fix"): Leave(Text("mend a small thing with no tools")),
        Text("Trap Tinker"): ExtraDie(Text("when you make or break a trap")),
        Text("Measure Twice"): Reroll(),
    },
    Skill.FIGHT: {
        Text("Parry"): ExtraDie(Text("when you defend"), Situation.DEFEND),
        Text("Charge"): ExtraDie(
            Text("when you lead a Lightning strike with Fight"), Situation.LIGHTNING
        ),
        Text("Never Give Up"): Reroll(),
        Text("Giant Toppler"): ExtraDie(Text("when your foe is much bigger than you")),
    },
    Skill.HEAL: {
        Text("Gentle Hands"): ExtraDie(Text("when you tend a friend"), Situation.TEND),
        Text("Patch Up"): Restore(4, friends_too=True),
        Text("Herb Wise"): Leave(Text("tell what made someone ill, and what will help")),
    },
    Skill.LORE: {
        Text("Old Tongues"): Leave(Text("read any old writing")),
        Text("Monster Facts"): ExtraDie(Text("when you think back to tales of a monster")),
        Text("I Read That Once"): Reroll(),
    },
    Skill.MAGIC: {
        Text("Little Lights"): Leave(Text("make small lights and sounds with no Mana")),
        Text("Say It Again"): Reroll(),
        Text("Spell Breaker"): ExtraDie(Text("when you undo a spell or a curse")),
    },
    Skill.NOTICE: {
        Text("Eagle Eyes"): ExtraDie(Text("when you look at things far away")),
        Text("Night Eyes"): Leave(Text("see in the dark")),
        Text("Look Again"): Reroll(),
    },
    Skill.SHOOT: {
        Text("Steady Aim"): Reroll(),
        Text("Trick Shot"): ExtraDie(Text("when you aim at a thing, like a rope or a bell")),
        Text("Rain of Arrows"): ExtraDie(Text("when you lead a Rout with Shoot"), Situation.ROUT),
    },
    Skill.SNEAK: {
        Text("Shadow Step"): ExtraDie(Text("when you hide in the dark")),
        Text("Pounce"): ExtraDie(Text("when you lead a Sneaky takedown"), Situation.TAKEDOWN),
        Text("Lucky Escape"): Reroll(),
        Text("Funny Voices"): Leave(Text("copy any voice that you have heard")),
    },
    Skill.TALK: {
        Text("Big Roar"): ExtraDie(Text("when you scare foes off with Talk"), Situation.SCARE),
        Text("Cheer Up"): Restore(3, friends_too=True),
        Text("Silver Tongue"): Reroll(),
    },
    Skill.WILDS: {
        Text("Animal Friend"): Leave(Text("talk with animals")),
        Text("Tracker"): ExtraDie(Text("when you follow tracks")),
        Text("Berry Picker"): Restore(3, friends_too=True),
    },
}


def moves_of(skill: Skill) -> tuple[Move, ...]:
    return tuple(Move(name, skill, effect) for name, effect in _BY_SKILL[skill].items())


MOVES = {move.key: move for skill in Skill for move in moves_of(skill)}


def move_named(key: str) -> Move:
    require(key in MOVES, _("There is no move called “%(name)s”.", name=key[:40]))
    return MOVES[key]
