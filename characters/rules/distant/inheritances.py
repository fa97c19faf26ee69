"""An Inheritance gives dice and Talents, or a gift, or leave to try what others cannot."""

from dataclasses import dataclass
from enum import StrEnum

from characters.rules.distant.traits import Talent, Trait


class Power(StrEnum):
    """A gift that the rules must know about. It is data, so no rule depends on a key."""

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


_INHERITANCES = (
    Inheritance(
        key="dwarf",
        name="Dwarf",
        line="You are tough, and at home in deep caves.",
        icon="dwarf-face",
        kin=True,
        die=Trait.ATHLETICS,
        talents=(
            Talent(Trait.EDUCATION, "Dwarf Lore", "Mining, building, magic stone and metal work."),
            Talent(Trait.PERCEPTION, "Cavesight"),
            Talent(Trait.WARCRAFT, "Armored Combat"),
        ),
        gift="Armour helps you, and never slows you down.",
        power=Power.ARMOUR,
    ),
    Inheritance(
        key="halfling",
        name="Halfling",
        line="You are small, quiet and fond of snacks.",
        icon="barefoot",
        kin=True,
        die=Trait.BURGLARY,
        talents=(
            Talent(Trait.BURGLARY, "Hard to Spot"),
            Talent(Trait.LINEAGE, "Warm Welcome"),
            Talent(Trait.WARCRAFT, "Stone Throwing"),
        ),
    ),
    Inheritance(
        key="elf",
        name="Elf",
        line="You are wise, and light on your feet.",
        icon="elf-ear",
        kin=True,
        die=Trait.EDUCATION,
        talents=(
            Talent(Trait.ATHLETICS, "Light Step"),
            Talent(Trait.EDUCATION, "Elf Lore"),
            Talent(Trait.PERCEPTION, "Starlight Eyes"),
        ),
    ),
    Inheritance(
        key="old-blood",
        name="Old Blood",
        line="You come from kings and queens of long ago.",
        icon="castle",
        die=Trait.LINEAGE,
        talents=(
            Talent(Trait.EDUCATION, "Family Tales"),
            Talent(Trait.LINEAGE, "Royal Voice"),
            Talent(Trait.WARCRAFT, "Leading the Charge"),
        ),
    ),
    Inheritance(
        key="hawk-eyed",
        name="Hawk-Eyed",
        line="You see things that are far, far away.",
        icon="eagle-head",
        die=Trait.PERCEPTION,
        talents=(
            Talent(Trait.ATHLETICS, "High Places"),
            Talent(Trait.PERCEPTION, "Far Sight"),
            Talent(Trait.WARCRAFT, "True Aim"),
        ),
    ),
    Inheritance(
        key="champions-child",
        name="Champion's Child",
        line="A great hero taught you to be brave.",
        icon="laurels-trophy",
        die=Trait.WARCRAFT,
        talents=(
            Talent(Trait.ATHLETICS, "Hard Training"),
            Talent(Trait.LINEAGE, "Famous Name"),
            Talent(Trait.WARCRAFT, "Fair Duels"),
        ),
    ),
    Inheritance(
        key="bookworm",
        name="Bookworm",
        line="You have read a book on just about everything.",
        icon="book-pile",
        die=Trait.EDUCATION,
        talents=(
            Talent(Trait.EDUCATION, "Old Languages"),
            Talent(Trait.LINEAGE, "Friend of Teachers"),
            Talent(Trait.PERCEPTION, "Tiny Details"),
        ),
    ),
    Inheritance(
        key="company",
        name="Company",
        line="A band of friends goes where you go.",
        icon="three-friends",
        gift="Your followers add 2 dice, or help you do many things at once.",
        power=Power.COMPANY,
    ),
    Inheritance(
        key="named-item",
        name="Named Item",
        line="You own a special thing with its own name.",
        icon="sword-in-stone",
        gift="Your item adds 1 die when it fits.",
        power=Power.NAMED_ITEM,
    ),
    Inheritance(
        key="distaff",
        name="Distaff",
        line="You know old charms that help and heal.",
        icon="cauldron",
        gift="You may try charms and cures.",
        power=Power.CHARMS,
    ),
    Inheritance(
        key="wizardry",
        name="Wizardry",
        line="You can call up light, fire and smoke.",
        icon="fairy-wand",
        gift="You may try spells of light, fire and smoke.",
    ),
    Inheritance(
        key="skin-changer",
        name="Skin-Changer",
        line="You can turn into an animal.",
        icon="paw-print",
        gift="You may take the shape of one animal.",
        power=Power.ANIMAL_SHAPE,
    ),
    Inheritance(
        key="bird-speech",
        name="Bird Speech",
        line="Birds talk to you, and you talk back.",
        icon="hummingbird",
        gift="You talk with birds. No roll needed.",
    ),
    Inheritance(
        key="friends-everywhere",
        name="Friends Everywhere",
        line="You have a friend in every town.",
        icon="village",
        gift="You know someone in every town. No roll needed.",
    ),
)

INHERITANCES = {inheritance.key: inheritance for inheritance in _INHERITANCES}
