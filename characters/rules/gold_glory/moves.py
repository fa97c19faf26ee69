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
    # What saved heroes hold. It is made from the name only if none is given.
    key: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "key", self.key or self.name.lower().replace(" ", "-"))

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


_BY_SKILL: dict[Skill, dict[str, tuple[str, Effect]]] = {
    Skill.ATHLETICS: {
        "used-to-the-weight": (Text("Used to the Weight"), EaseArmour(2)),
        "monkey-climb": (Text("Monkey Climb"), ExtraDie(Text("when you climb"))),
        "quick-feet": (Text("Quick Feet"), ExtraDie(Text("when you flee a fight"), Situation.FLEE)),
        "second-wind": (Text("Second Wind"), Restore(4)),
    },
    Skill.CRAFT: {
        "quick-fix": (Text("Quick Fix"), Leave(Text("mend a small thing with no tools"))),
        "trap-tinker": (Text("Trap Tinker"), ExtraDie(Text("when you make or break a trap"))),
        "measure-twice": (Text("Measure Twice"), Reroll()),
    },
    Skill.FIGHT: {
        "parry": (Text("Parry"), ExtraDie(Text("when you defend"), Situation.DEFEND)),
        "charge": (
            Text("Charge"),
            ExtraDie(Text("when you lead a Lightning strike with Fight"), Situation.LIGHTNING),
        ),
        "never-give-up": (Text("Never Give Up"), Reroll()),
        "giant-toppler": (
            Text("Giant Toppler"),
            ExtraDie(Text("when your foe is much bigger than you")),
        ),
    },
    Skill.HEAL: {
        "gentle-hands": (
            Text("Gentle Hands"),
            ExtraDie(Text("when you tend a friend"), Situation.TEND),
        ),
        "patch-up": (Text("Patch Up"), Restore(4, friends_too=True)),
        "herb-wise": (
            Text("Herb Wise"),
            Leave(Text("tell what made someone ill, and what will help")),
        ),
    },
    Skill.LORE: {
        "old-tongues": (Text("Old Tongues"), Leave(Text("read any old writing"))),
        "monster-facts": (
            Text("Monster Facts"),
            ExtraDie(Text("when you think back to tales of a monster")),
        ),
        "i-read-that-once": (Text("I Read That Once"), Reroll()),
    },
    Skill.MAGIC: {
        "little-lights": (
            Text("Little Lights"),
            Leave(Text("make small lights and sounds with no Mana")),
        ),
        "say-it-again": (Text("Say It Again"), Reroll()),
        "spell-breaker": (
            Text("Spell Breaker"),
            ExtraDie(Text("when you undo a spell or a curse")),
        ),
    },
    Skill.NOTICE: {
        "eagle-eyes": (Text("Eagle Eyes"), ExtraDie(Text("when you look at things far away"))),
        "night-eyes": (Text("Night Eyes"), Leave(Text("see in the dark"))),
        "look-again": (Text("Look Again"), Reroll()),
    },
    Skill.SHOOT: {
        "steady-aim": (Text("Steady Aim"), Reroll()),
        "trick-shot": (
            Text("Trick Shot"),
            ExtraDie(Text("when you aim at a thing, like a rope or a bell")),
        ),
        "rain-of-arrows": (
            Text("Rain of Arrows"),
            ExtraDie(Text("when you lead a Rout with Shoot"), Situation.ROUT),
        ),
    },
    Skill.SNEAK: {
        "shadow-step": (Text("Shadow Step"), ExtraDie(Text("when you hide in the dark"))),
        "pounce": (
            Text("Pounce"),
            ExtraDie(Text("when you lead a Sneaky takedown"), Situation.TAKEDOWN),
        ),
        "lucky-escape": (Text("Lucky Escape"), Reroll()),
        "funny-voices": (Text("Funny Voices"), Leave(Text("copy any voice that you have heard"))),
    },
    Skill.TALK: {
        "big-roar": (
            Text("Big Roar"),
            ExtraDie(Text("when you scare foes off with Talk"), Situation.SCARE),
        ),
        "cheer-up": (Text("Cheer Up"), Restore(3, friends_too=True)),
        "silver-tongue": (Text("Silver Tongue"), Reroll()),
    },
    Skill.WILDS: {
        "animal-friend": (Text("Animal Friend"), Leave(Text("talk with animals"))),
        "tracker": (Text("Tracker"), ExtraDie(Text("when you follow tracks"))),
        "berry-picker": (Text("Berry Picker"), Restore(3, friends_too=True)),
    },
}


def moves_of(skill: Skill) -> tuple[Move, ...]:
    return tuple(Move(name, skill, effect, key) for key, (name, effect) in _BY_SKILL[skill].items())


MOVES = {move.key: move for skill in Skill for move in moves_of(skill)}


def move_named(key: str) -> Move:
    require(key in MOVES, _("There is no move called “%(name)s”.", name=key[:40]))
    return MOVES[key]
