from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from characters.rules import our_words, words
from characters.rules.gold_glory.balance import Balance
from characters.rules.language import N_, Text, _
from characters.rules.our_words import ours
from characters.rules.refusal import require
from contests.rules.gold_glory import numbers


@dataclass(frozen=True)
class Foe:
    """`key` names its place in the bestiary. It is empty for a foe whose name was typed."""

    name: str
    threat: int
    key: str = ""

    @property
    def label(self) -> str:
        return ours(self.name, "foe")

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
    "rat": (N_("Giant rat"), 1, Text("It wants your lunch, and your boots.")),
    "bat": (N_("Cave bat"), 1, Text("It flaps and squeaks round your head.")),
    "slime": (N_("Slime"), 1, Text("It is slow, green and very sticky.")),
    "mushroom": (N_("Grumpy mushroom"), 1, Text("It puffs out dust that makes you sneeze.")),
    "goblin": (N_("Goblin"), 1, Text("It giggles and grabs shiny things.")),
    "spider": (N_("Giant spider"), 2, Text("It spins webs as thick as rope.")),
    "wolf": (N_("Wolf"), 2, Text("It is fast, and it brings its friends.")),
    "bandit": (N_("Bandit"), 2, Text("“Stop right there! Hand over your Gold!”")),
    "skeleton": (N_("Skeleton"), 2, Text("It rattles when it walks.")),
    "ghost": (N_("Ghost"), 3, Text("It floats through walls and says boo.")),
    "ogre": (N_("Ogre"), 4, Text("It is big, loud and always hungry.")),
    "troll": (N_("Troll"), 4, Text("It says that this bridge is its own.")),
    "golem": (N_("Stone golem"), 5, Text("It is made of rock, and it never sleeps.")),
    "dragon": (N_("Dragon"), 6, Text("It has counted every coin in its pile.")),
}

BESTIARY = {key: Foe(name, threat, key) for key, (name, threat, _line) in _BESTIARY.items()}
our_words.note("foe", (foe.name for foe in BESTIARY.values()))


def typed_foe(name: str, threat: int) -> Foe:
    require(
        1 <= threat <= numbers.MOST_THREAT,
        _("Threat goes from 1 to %(most)s.", most=numbers.MOST_THREAT),
    )
    return Foe(words.checked(name, _("A foe’s name"), words.NAME_LIMIT), threat)


def check_foes(foes: Sequence[Foe]) -> None:
    require(foes, _("Pick at least one foe."))
    require(
        len(foes) <= numbers.MOST_FOES,
        _("There can be %(most)s foes at most.", most=numbers.MOST_FOES),
    )


def total_threat(foes: Sequence[Foe]) -> int:
    return sum(foe.threat for foe in foes)


def foe_labels(foes: Sequence[Foe]) -> tuple[str, ...]:
    """Foes that share a name are numbered, as in "Goblin 2"."""
    names = [str(foe.label) for foe in foes]
    return tuple(
        f"{name} {names[: place + 1].count(name)}" if names.count(name) > 1 else name
        for place, name in enumerate(names)
    )
