"""Everything in the shop. These numbers are Hearthroll's, not the original game's."""

from dataclasses import dataclass, replace
from typing import ClassVar

from characters.rules.gold_glory.balance import Balance
from characters.rules.gold_glory.effects import Situation
from characters.rules.gold_glory.numbers import ENDURANCE_PER_MANA, SELL_BACK_DIVISOR
from characters.rules.gold_glory.skills import Skill
from characters.rules.language import Text, _, ngettext
from characters.rules.refusal import Refused, require

KIT_PRICE = 15
_CATEGORIES = {
    "light-weapon": Text("Light weapon"),
    "reach-weapon": Text("Reach weapon"),
    "ranged-weapon": Text("Ranged weapon"),
    "heavy-weapon": Text("Heavy weapon"),
    "light-armour": Text("Light armour"),
    "medium-armour": Text("Medium armour"),
    "heavy-armour": Text("Heavy armour"),
}


@dataclass(frozen=True)
class Item:
    kind: ClassVar[str]

    key: str
    name: str
    icon: str
    price: int

    @property
    def category(self) -> str:
        """What the rules call a weapon or an armour, such as "Reach weapon"."""
        return _CATEGORIES.get(self.key, "")

    @property
    def sells_for(self) -> int:
        return self.price // SELL_BACK_DIVISOR

    @property
    def line(self) -> str:
        """What it does, for a child."""
        return ""


@dataclass(frozen=True)
class Weapon(Item):
    kind = "weapon"

    damage: int
    also: str = ""
    die_for: Situation | None = None
    ranged: bool = False
    harder_defence: int = 0
    # Whether it can attack with Agility, where heroes have a choice of attack.
    nimble: bool = False

    @property
    def line(self) -> str:
        does = _("It does %(damage)s Damage.", damage=self.damage)
        return f"{does} {self.also}".strip()


@dataclass(frozen=True)
class Armour(Item):
    """The intervals in `ARMOURS` are the first release's. `under` gives a table's own."""

    kind = "armour"

    protection: int
    token_turns: int | None = None
    drain_rounds: int | None = None

    def under(self, balance: Balance) -> "Armour":
        turns, rounds = {
            "medium-armour": (balance.medium_token_turns, balance.medium_drain_rounds),
            "heavy-armour": (balance.heavy_token_turns, balance.heavy_drain_rounds),
        }.get(self.key, (None, None))
        return replace(self, token_turns=turns, drain_rounds=rounds)

    @property
    def line(self) -> str:
        return _("It stops %(protection)s Damage from each hit.", protection=self.protection)

    @property
    def bargain(self) -> str:
        """Describes the armour's drawbacks, for a child to read before buying it."""
        if self.token_turns is None:
            return _("It never tires you.")
        exploring = ngettext(
            "It tires you. As you explore, your top Endurance drops by 1 every turn, "
            "until you rest.",
            "It tires you. As you explore, your top Endurance drops by 1 every %(count)s turns, "
            "until you rest.",
            self.token_turns,
        )
        fighting = _("In a fight, you lose 1 Endurance every %s rounds.") % self.drain_rounds
        return f"{exploring} {fighting}"


@dataclass(frozen=True)
class Kit(Item):
    kind = "kit"

    skill: Skill

    @property
    def line(self) -> str:
        return _("+1 die for %(skill)s.", skill=self.skill.label)


@dataclass(frozen=True)
class Consumable(Item):
    """`spell` is the size, in Mana, of the spell that it casts with no roll and at no cost."""

    kind = "consumable"

    endurance: int = 0
    mana: int = 0
    spell: int = 0
    escapes: bool = False

    @property
    def heals(self) -> int:
        return self.endurance + self.harms

    @property
    def harms(self) -> int:
        return self.spell * ENDURANCE_PER_MANA

    @property
    def line(self) -> str:
        if self.escapes:
            return _("Poof! Get away from a fight with no roll.")
        if self.spell:
            return _(
                "One spell with no roll and no Mana. It can harm or heal %(heals)s.",
                heals=self.heals,
            )
        return (
            _("Get %(mana)s Mana back.", mana=self.mana)
            if self.mana
            else _("Get %(heals)s Endurance back.", heals=self.heals)
        )


NO_WEAPON = Weapon("no-weapon", Text("Bare hands"), "fist", 0, 1)
# fmt: off
WEAPONS = (
    Weapon("light-weapon", Text("Dagger"), "plain-dagger", price=10, damage=2,
           also=Text("+1 die for a Sneaky takedown."), die_for=Situation.TAKEDOWN, nimble=True),
    Weapon("reach-weapon", Text("Spear"), "trident", price=25, damage=2,
           also=Text("+1 die to defend."), die_for=Situation.DEFEND),
    Weapon("ranged-weapon", Text("Bow"), "bow-arrow", price=30, damage=2,
           also=Text("It helps in a Rout."), ranged=True),
    Weapon("heavy-weapon", Text("Great sword"), "warhammer", price=50, damage=4,
           also=Text("You need 1 more hit to defend."), harder_defence=1),
)
# fmt: on

NO_ARMOUR = Armour("no-armour", Text("No armour"), "t-shirt", 0, 0)
ARMOURS = (
    Armour("light-armour", Text("Leather armour"), "leather-vest", 20, 1),
    Armour(
        "medium-armour", Text("Chain mail"), "chain-mail", 120, 2, token_turns=3, drain_rounds=3
    ),
    Armour(
        "heavy-armour", Text("Plate armour"), "breastplate", 500, 3, token_turns=1, drain_rounds=2
    ),
)

KITS = tuple(
    Kit(f"{skill}-kit", name, icon, KIT_PRICE, skill)
    for skill, name, icon in (
        (Skill.ATHLETICS, Text("Climbing kit"), "rope-coil"),
        (Skill.CRAFT, Text("Tool kit"), "toolbox"),
        (Skill.FIGHT, Text("Guard’s kit"), "shield"),
        (Skill.HEAL, Text("Healer’s kit"), "first-aid-kit"),
        (Skill.LORE, Text("Book kit"), "bookmarklet"),
        (Skill.MAGIC, Text("Wand kit"), "fairy-wand"),
        (Skill.NOTICE, Text("Clue kit"), "magnifying-glass"),
        (Skill.SHOOT, Text("Archer’s kit"), "quiver"),
        (Skill.SNEAK, Text("Spy kit"), "lockpicks"),
        (Skill.TALK, Text("Bard’s kit"), "lyre"),
        (Skill.WILDS, Text("Trail kit"), "compass"),
    )
)

CONSUMABLES = (
    Consumable("healing-potion", Text("Healing potion"), "health-potion", 20, endurance=4),
    Consumable("mana-potion", Text("Mana potion"), "magic-potion", 25, mana=3),
    Consumable("smoke-bomb", Text("Smoke bomb"), "smoke-bomb", 15, escapes=True),
    Consumable("spell-scroll", Text("Spell scroll"), "scroll-unfurled", 35, spell=2),
)

GEAR: dict[str, Item] = {item.key: item for item in (*WEAPONS, *ARMOURS, *KITS, *CONSUMABLES)}


def item_named(key: str) -> Item:
    require(key in GEAR, _("There is no gear called “%(name)s”.", name=key[:40]))
    return GEAR[key]


def consumable_named(key: str) -> Consumable:
    item = item_named(key)
    if not isinstance(item, Consumable):
        raise Refused(_("%(item)s is not a thing that you use up.", item=item.name))
    return item
