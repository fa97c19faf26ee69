from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from characters.rules import words
from characters.rules.gold_glory.balance import Balance
from characters.rules.refusal import require
from contests.rules.gold_glory import numbers


@dataclass(frozen=True)
class Foe:
    """`key` names its place in the bestiary. It is empty for a foe whose name was typed."""

    name: str
    threat: int
    key: str = ""

    @property
    def endurance(self) -> int:
        """By the first release's numbers, which took no account of the party."""
        return numbers.ENDURANCE_PER_THREAT * self.threat

    def endurance_against(self, heroes: int, balance: Balance) -> int:
        return self.threat * (balance.foe_endurance + balance.foe_endurance_per_hero * heroes)

    @property
    def guard(self) -> int:
        return ceil(self.threat / numbers.THREAT_PER_GUARD)

    @property
    def damage(self) -> int:
        return self.threat + numbers.DAMAGE_OVER_THREAT

    @property
    def line(self) -> str:
        return _BESTIARY[self.key][2] if self.key in _BESTIARY else ""


_BESTIARY = {
    "rat": ("Giant rat", 1, "It wants your lunch, and your boots."),
    "bat": ("Cave bat", 1, "It flaps and squeaks round your head."),
    "slime": ("Slime", 1, "It is slow, green and very sticky."),
    "mushroom": ("Grumpy mushroom", 1, "It puffs out dust that makes you sneeze."),
    "goblin": ("Goblin", 1, "It giggles and grabs shiny things."),
    "spider": ("Giant spider", 2, "It spins webs as thick as rope."),
    "wolf": ("Wolf", 2, "It is fast, and it brings its friends."),
    "bandit": ("Bandit", 2, "“Stop right there! Hand over your Gold!”"),
    "skeleton": ("Skeleton", 2, "It rattles when it walks."),
    "ghost": ("Ghost", 3, "It floats through walls and says boo."),
    "ogre": ("Ogre", 4, "It is big, loud and always hungry."),
    "troll": ("Troll", 4, "It says that this bridge is its own."),
    "golem": ("Stone golem", 5, "It is made of rock, and it never sleeps."),
    "dragon": ("Dragon", 6, "It has counted every coin in its pile."),
}

BESTIARY = {key: Foe(name, threat, key) for key, (name, threat, _) in _BESTIARY.items()}


def typed_foe(name: str, threat: int) -> Foe:
    require(1 <= threat <= numbers.MOST_THREAT, f"Threat goes from 1 to {numbers.MOST_THREAT}.")
    return Foe(words.checked(name, "A foe’s name", words.NAME_LIMIT), threat)


def check_foes(foes: Sequence[Foe]) -> None:
    require(foes, "Pick at least one foe.")
    require(len(foes) <= numbers.MOST_FOES, f"There can be {numbers.MOST_FOES} foes at most.")


def total_threat(foes: Sequence[Foe]) -> int:
    return sum(foe.threat for foe in foes)


def foe_labels(foes: Sequence[Foe]) -> tuple[str, ...]:
    """Foes that share a name are numbered, as in "Goblin 2"."""
    names = [foe.name for foe in foes]
    return tuple(
        f"{name} {names[: place + 1].count(name)}" if names.count(name) > 1 else name
        for place, name in enumerate(names)
    )
