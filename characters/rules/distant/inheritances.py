"""An Inheritance gives dice and Talents, a gift, or permission to try what others cannot."""

from dataclasses import dataclass
from enum import StrEnum

from characters.rules.distant.traits import Talent, Trait, talents_in


class Power(StrEnum):
    """A gift that changes the rules. Rules test for a Power, and not for an Inheritance's name."""

    ARMOUR = "armour"
    COMPANY = "company"
    NAMED_ITEM = "named-item"
    CHARMS = "charms"
    ANIMAL_SHAPE = "animal-shape"


@dataclass(frozen=True)
class Inheritance:
    key: str
    name: str
    line: str = ""
    icon: str = "castle"
    kin: bool = False
    die: Trait | None = None
    talents: tuple[Talent, ...] = ()
    gift: str = ""
    power: Power | None = None

    @property
    def is_magic(self) -> bool:
        """Whether its gift can add dice to a roll.

        Stored heroes hold a copy of Wizardry that has no Power, so that one goes by its key.
        """
        return self.power in (Power.CHARMS, Power.ANIMAL_SHAPE) or self.key == "wizardry"


# fmt: off
_INHERITANCES = (
    Inheritance(
        "dwarf", "Dwarf", "You are tough, and at home in deep caves.", "dwarf-face",
        kin=True, die=Trait.ATHLETICS,
        talents=(
            Talent(Trait.EDUCATION, "Dwarf Lore", "Mining, building, magic stone and metal work."),
            *talents_in(perception="Cavesight", warcraft="Armored Combat"),
        ),
        gift="Armour helps you, and never slows you down.", power=Power.ARMOUR,
    ),
    Inheritance(
        "halfling", "Halfling", "You are small, quiet and fond of snacks.", "barefoot",
        kin=True, die=Trait.BURGLARY,
        talents=talents_in(
            burglary="Hard to Spot", lineage="Warm Welcome", warcraft="Stone Throwing"
        ),
    ),
    Inheritance(
        "elf", "Elf", "You are wise, and light on your feet.", "elf-ear",
        kin=True, die=Trait.EDUCATION,
        talents=talents_in(
            athletics="Light Step", education="Elf Lore", perception="Starlight Eyes"
        ),
    ),
    Inheritance(
        "old-blood", "Old Blood", "You come from kings and queens of long ago.", "castle",
        die=Trait.LINEAGE,
        talents=talents_in(
            education="Family Tales", lineage="Royal Voice", warcraft="Leading the Charge"
        ),
    ),
    Inheritance(
        "hawk-eyed", "Hawk-Eyed", "You see things that are far, far away.", "eagle-head",
        die=Trait.PERCEPTION,
        talents=talents_in(athletics="High Places", perception="Far Sight", warcraft="True Aim"),
    ),
    Inheritance(
        "champions-child", "Champion's Child", "A great hero taught you to be brave.",
        "laurels-trophy", die=Trait.WARCRAFT,
        talents=talents_in(athletics="Hard Training", lineage="Famous Name", warcraft="Fair Duels"),
    ),
    Inheritance(
        "bookworm", "Bookworm", "You have read a book on just about everything.", "book-pile",
        die=Trait.EDUCATION,
        talents=talents_in(
            education="Old Languages", lineage="Friend of Teachers", perception="Tiny Details"
        ),
    ),
    Inheritance(
        "company", "Company", "A band of friends goes where you go.", "three-friends",
        gift="Your followers add 2 dice, or help you do many things at once.", power=Power.COMPANY,
    ),
    Inheritance(
        "named-item", "Named Item", "You own a special thing with its own name.", "sword-in-stone",
        gift="Your item adds 1 die when it fits.", power=Power.NAMED_ITEM,
    ),
    Inheritance(
        "distaff", "Distaff", "You know old charms that help and heal.", "cauldron",
        gift="You may try charms and cures.", power=Power.CHARMS,
    ),
    Inheritance(
        "wizardry", "Wizardry", "You can call up light, fire and smoke.", "fairy-wand",
        gift="You may try spells of light, fire and smoke.",
    ),
    Inheritance(
        "skin-changer", "Skin-Changer", "You can turn into an animal.", "paw-print",
        gift="You may take the shape of one animal.", power=Power.ANIMAL_SHAPE,
    ),
    Inheritance(
        "bird-speech", "Bird Speech", "Birds talk to you, and you talk back.", "hummingbird",
        gift="You talk with birds. No roll needed.",
    ),
    Inheritance(
        "friends-everywhere", "Friends Everywhere", "You have a friend in every town.", "village",
        gift="You know someone in every town. No roll needed.",
    ),
)
# fmt: on

INHERITANCES = {inheritance.key: inheritance for inheritance in _INHERITANCES}
