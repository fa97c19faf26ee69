"""Ready-made heroes. The game has no classes, so each is only a set of choices and some gear."""

from dataclasses import dataclass

from characters.rules.gold_glory.attributes import Attribute
from characters.rules.gold_glory.choices import Choices
from characters.rules.gold_glory.creation import new_hero
from characters.rules.gold_glory.hero import Hero
from characters.rules.gold_glory.skills import Skill, Specialization
from characters.rules.language import N_, Text


@dataclass(frozen=True)
class ReadyMade:
    key: str
    name: str
    icon: str
    line: str
    choices: Choices
    gear: tuple[str, ...]

    @property
    def hero(self) -> Hero:
        return new_hero(self.choices, self.gear)


def _attributes(**ranks: int) -> dict[Attribute, int]:
    return {Attribute(name): rank for name, rank in ranks.items()}


def _skills(**ranks: int) -> dict[Skill, int]:
    return {Skill(name): rank for name, rank in ranks.items()}


_ALL = (
    ReadyMade(
        "knight",
        Text("Knight"),
        "crossed-swords",
        Text("Brave and strong. You stand in front."),
        Choices(
            _attributes(might=5, agility=2, grit=4, wits=1, heart=3),
            _skills(fight=2, athletics=2, talk=2, heal=1, craft=1),
            ("parry", "used-to-the-weight"),
            Specialization(Skill.FIGHT, N_("Swords")),
        ),
        ("heavy-weapon", "light-armour", "healing-potion"),
    ),
    ReadyMade(
        "wizard",
        Text("Wizard", "kind of hero"),
        "magic-swirl",
        Text("You know old tales and cast big spells."),
        Choices(
            _attributes(might=1, agility=3, grit=3, wits=5, heart=3),
            _skills(magic=2, lore=2, notice=2, athletics=1, talk=1),
            ("little-lights", "say-it-again"),
            Specialization(Skill.MAGIC, N_("Fire spells")),
        ),
        ("reach-weapon", "magic-kit", "spell-scroll"),
    ),
    ReadyMade(
        "ranger",
        Text("Ranger"),
        "bow-arrow",
        Text("The woods are your home. Your aim is true."),
        Choices(
            _attributes(might=2, agility=5, grit=4, wits=3, heart=1),
            _skills(shoot=2, wilds=2, notice=2, athletics=1, sneak=1),
            ("animal-friend", "steady-aim"),
            Specialization(Skill.SHOOT, N_("Bows")),
        ),
        ("ranged-weapon", "light-armour", "wilds-kit", "healing-potion"),
    ),
    ReadyMade(
        "spy",
        Text("Spy"),
        "hood",
        Text("Quick and quiet. No lock can stop you."),
        Choices(
            _attributes(might=2, agility=5, grit=2, wits=4, heart=2),
            _skills(sneak=2, notice=2, athletics=2, fight=1, talk=1),
            ("shadow-step", "pounce"),
            Specialization(Skill.SNEAK, N_("Locks")),
        ),
        ("light-weapon", "light-armour", "sneak-kit", "smoke-bomb"),
    ),
    ReadyMade(
        "healer",
        Text("Healer"),
        "healing",
        Text("You keep your friends on their feet."),
        Choices(
            _attributes(might=2, agility=2, grit=3, wits=3, heart=5),
            _skills(heal=2, talk=2, magic=2, wilds=1, athletics=1),
            ("patch-up", "gentle-hands"),
            Specialization(Skill.HEAL, N_("Herbs")),
        ),
        ("reach-weapon", "light-armour", "heal-kit", "healing-potion"),
    ),
    ReadyMade(
        "bard",
        Text("Bard"),
        "lyre",
        Text("You have a song or a joke for everyone."),
        Choices(
            _attributes(might=1, agility=4, grit=2, wits=3, heart=5),
            _skills(talk=2, lore=2, shoot=1, magic=1, sneak=1, athletics=1),
            ("cheer-up", "silver-tongue"),
            Specialization(Skill.TALK, N_("Songs")),
        ),
        ("ranged-weapon", "light-armour", "talk-kit"),
    ),
    ReadyMade(
        "inventor",
        Text("Inventor"),
        "hammer-nails",
        Text("You can build a way out of anything."),
        Choices(
            _attributes(might=3, agility=2, grit=5, wits=4, heart=1),
            _skills(craft=2, fight=2, lore=2, notice=1, shoot=1),
            ("quick-fix", "trap-tinker"),
            Specialization(Skill.CRAFT, N_("Gadgets")),
        ),
        ("reach-weapon", "light-armour", "craft-kit", "smoke-bomb"),
    ),
)

READY_MADE = {ready.key: ready for ready in _ALL}
