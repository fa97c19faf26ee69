"""An Inheritance gives dice and Talents, a gift, or permission to try what others cannot."""

from dataclasses import dataclass
from enum import StrEnum

from characters.rules.distant.traits import Talent, Trait, talents_in
from characters.rules.language import N_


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


_INHERITANCES = (
    Inheritance(
        "dwarf",
        N_("Dwarf"),
        N_("You are tough, and at home in deep caves."),
        "dwarf-face",
        kin=True,
        die=Trait.ATHLETICS,
        talents=(
            Talent(
                Trait.EDUCATION,
                N_("Dwarf Lore"),
                N_("Mining, building, magic stone and metal work."),
            ),
            *talents_in(perception=N_("Cavesight"), warcraft=N_("Armored Combat")),
        ),
        gift=N_("Armour helps you, and never slows you down."),
        power=Power.ARMOUR,
    ),
    Inheritance(
        "halfling",
        N_("Halfling"),
        N_("You are small, quiet and fond of snacks."),
        "barefoot",
        kin=True,
        die=Trait.BURGLARY,
        talents=talents_in(
            burglary=N_("Hard to Spot"), lineage=N_("Warm Welcome"), warcraft=N_("Stone Throwing")
        ),
    ),
    Inheritance(
        "elf",
        N_("Elf"),
        N_("You are wise, and light on your feet."),
        "elf-ear",
        kin=True,
        die=Trait.EDUCATION,
        talents=talents_in(
            athletics=N_("Light Step"), education=N_("Elf Lore"), perception=N_("Starlight Eyes")
        ),
    ),
    Inheritance(
        "old-blood",
        N_("Old Blood"),
        N_("You come from kings and queens of long ago."),
        "castle",
        die=Trait.LINEAGE,
        talents=talents_in(
            education=N_("Family Tales"),
            lineage=N_("Royal Voice"),
            warcraft=N_("Leading the Charge"),
        ),
    ),
    Inheritance(
        "hawk-eyed",
        N_("Hawk-Eyed"),
        N_("You see things that are far, far away."),
        "eagle-head",
        die=Trait.PERCEPTION,
        talents=talents_in(
            athletics=N_("High Places"), perception=N_("Far Sight"), warcraft=N_("True Aim")
        ),
    ),
    Inheritance(
        "champions-child",
        N_("Champion's Child"),
        N_("A great hero taught you to be brave."),
        "laurels-trophy",
        die=Trait.WARCRAFT,
        talents=talents_in(
            athletics=N_("Hard Training"), lineage=N_("Famous Name"), warcraft=N_("Fair Duels")
        ),
    ),
    Inheritance(
        "bookworm",
        N_("Bookworm"),
        N_("You have read a book on just about everything."),
        "book-pile",
        die=Trait.EDUCATION,
        talents=talents_in(
            education=N_("Old Languages"),
            lineage=N_("Friend of Teachers"),
            perception=N_("Tiny Details"),
        ),
    ),
    Inheritance(
        "company",
        N_("Company"),
        N_("A band of friends goes where you go."),
        "three-friends",
        gift=N_("Your followers add 2 dice, or help you do many things at once."),
        power=Power.COMPANY,
    ),
    Inheritance(
        "named-item",
        N_("Named Item"),
        N_("You own a special thing with its own name."),
        "sword-in-stone",
        gift=N_("Your item adds 1 die when it fits."),
        power=Power.NAMED_ITEM,
    ),
    Inheritance(
        "distaff",
        N_("Distaff"),
        N_("You know old charms that help and heal."),
        "cauldron",
        gift=N_("You may try charms and cures."),
        power=Power.CHARMS,
    ),
    Inheritance(
        "wizardry",
        N_("Wizardry"),
        N_("You can call up light, fire and smoke."),
        "fairy-wand",
        gift=N_("You may try spells of light, fire and smoke."),
    ),
    Inheritance(
        "skin-changer",
        N_("Skin-Changer"),
        N_("You can turn into an animal."),
        "paw-print",
        gift=N_("You may take the shape of one animal."),
        power=Power.ANIMAL_SHAPE,
    ),
    Inheritance(
        "bird-speech",
        N_("Bird Speech"),
        N_("Birds talk to you, and you talk back."),
        "hummingbird",
        gift=N_("You talk with birds. No roll needed."),
    ),
    Inheritance(
        "friends-everywhere",
        N_("Friends Everywhere"),
        N_("You have a friend in every town."),
        "village",
        gift=N_("You know someone in every town. No roll needed."),
    ),
)

INHERITANCES = {inheritance.key: inheritance for inheritance in _INHERITANCES}
