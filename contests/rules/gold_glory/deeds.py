"""What a hero sets out to do. It can be stored while the dice are in the air."""

from dataclasses import dataclass
from enum import StrEnum

from characters.rules.gold_glory.gear import consumable_named
from characters.rules.gold_glory.moves import move_named
from characters.rules.gold_glory.rolls import Roll
from characters.rules.gold_glory.spells import Spell
from characters.rules.language import Text, _
from characters.rules.refusal import Refused, require


class Act(StrEnum):
    ATTACK = "attack"
    CAST = "cast"
    ITEM = "item"
    MOVE = "move"
    TEND = "tend"
    HELP = "help"
    FLEE = "flee"
    WAIT = "wait"
    DEFEND = "defend"
    TALK = "talk"
    IDEA = "idea"


_LABELS = {
    Act.ATTACK: Text("Attack", "deed"),
    Act.TEND: Text("Tend", "deed"),
    Act.HELP: Text("Help", "deed"),
    Act.FLEE: Text("Flee", "deed"),
    Act.WAIT: Text("Wait", "deed"),
    Act.DEFEND: Text("Defend", "deed"),
    Act.TALK: Text("Talk", "deed"),
    Act.IDEA: Text("Idea", "deed"),
}
_ICONS = {
    Act.ATTACK: "crossed-swords",
    Act.CAST: "magic-swirl",
    Act.TEND: "healing",
    Act.HELP: "shaking-hands",
    Act.FLEE: "run",
    Act.WAIT: "hourglass",
    Act.DEFEND: "shield",
    Act.TALK: "conversation",
    Act.IDEA: "light-bulb",
}


@dataclass(frozen=True)
class Deed:
    """`what` is a spell's size, or the key of an attack, item or move. `friend` may be the hero."""

    act: Act
    hero: int
    what: str = ""
    foe: int | None = None
    friend: int | None = None

    @property
    def key(self) -> str:
        """Names it in a form, among the deeds on offer to one hero."""
        parts = (self.act, self.what, self.foe, self.friend)
        return ":".join("" if part is None else str(part) for part in parts)

    @property
    def label(self) -> str:
        if self.act is Act.ITEM:
            return consumable_named(self.what).name
        if self.act is Act.MOVE:
            return move_named(self.what).name
        return self.spell.label if self.act is Act.CAST else _LABELS[self.act]

    @property
    def icon(self) -> str:
        if self.act is Act.ITEM:
            return consumable_named(self.what).icon
        return move_named(self.what).icon if self.act is Act.MOVE else _ICONS[self.act]

    @property
    def spell(self) -> Spell:
        require(self.what in tuple(Spell), _("A spell is small, big or mighty."))
        return Spell(self.what)


def thrown(roll: Roll | None) -> Roll:
    if roll is None:
        raise Refused(_("Roll the dice first."))
    return roll
