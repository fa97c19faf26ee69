"""A picture for the stage, and the places and cast that it is made of.

Adventures and logs store these keys, so never rename or remove one.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto

MOST_CAST = 4
MOST_THINGS = 3
# What is drawn for a key that this release does not know.
UNKNOWN_PLACE, UNKNOWN_ACTOR = "mist", "mystery"


@dataclass(frozen=True)
class Picture:
    place: str = "camp"
    night: bool = False
    cast: tuple[str, ...] = ()
    things: tuple[str, ...] = ()
    caption: str = ""


@dataclass(frozen=True)
class Opponent:
    """A foe, or the other side of a tug of war. With no name, it has that of its `actor`."""

    actor: str
    name: str = ""
    is_out: bool = False


@dataclass(frozen=True)
class Place:
    name: str
    indoors: bool = False


class Size(StrEnum):
    """How tall one of the cast stands, beside a hero."""

    SMALL = auto()
    USUAL = auto()
    HUGE = auto()


@dataclass(frozen=True)
class Actor:
    """One of the cast."""

    name: str
    size: Size = Size.USUAL


PLACES = {
    "camp": Place("Camp"),
    "meadow": Place("Meadow"),
    "forest": Place("Forest"),
    "castle": Place("Castle"),
    "cave": Place("Cave", indoors=True),
    "town": Place("Town square"),
    "river": Place("River"),
    "bridge": Place("Stone bridge"),
    "beach": Place("Beach"),
    "ship": Place("Ship"),
    "mountain": Place("Snowy mountain"),
    "desert": Place("Desert"),
    "library": Place("Library", indoors=True),
    "hall": Place("Great hall", indoors=True),
    "fair": Place("Fair"),
    "crossroads": Place("Crossroads"),
    "bog": Place("Jelly bog"),
    "windmill": Place("Windmill"),
    "barn": Place("Barn", indoors=True),
    "hill": Place("Grassy hill"),
    "cottage": Place("Tall cottage"),
    "kitchen": Place("Kitchen", indoors=True),
    "nursery": Place("Nursery", indoors=True),
    "footprints": Place("Trail of huge footprints"),
    "bell-tower": Place("Ringing bell tower"),
    "pond": Place("Duck pond"),
    UNKNOWN_PLACE: Place("Misty place"),
}

CAST = {
    "queen": Actor("Queen"),
    "king": Actor("King"),
    "wizard": Actor("Wizard"),
    "witch": Actor("Witch"),
    "guard": Actor("Guard"),
    "pirate": Actor("Pirate"),
    "farmer": Actor("Farmer"),
    "cook": Actor("Cook"),
    "mayor": Actor("Mayor"),
    "granny": Actor("Granny"),
    "fairy": Actor("Fairy", Size.SMALL),
    "mermaid": Actor("Mermaid"),
    "robot": Actor("Robot"),
    "unicorn": Actor("Unicorn"),
    "dragon": Actor("Dragon", Size.HUGE),
    "goblin": Actor("Goblin", Size.SMALL),
    "troll": Actor("Troll", Size.HUGE),
    "ogre": Actor("Ogre", Size.HUGE),
    "golem": Actor("Stone golem", Size.HUGE),
    "yeti": Actor("Yeti", Size.HUGE),
    "ghost": Actor("Ghost"),
    "skeleton": Actor("Skeleton"),
    "bandit": Actor("Bandit"),
    "slime": Actor("Slime", Size.SMALL),
    "mushroom": Actor("Grumpy mushroom", Size.SMALL),
    "wolf": Actor("Wolf"),
    "bear": Actor("Bear"),
    "spider": Actor("Giant spider"),
    "rat": Actor("Giant rat", Size.SMALL),
    "bat": Actor("Cave bat", Size.SMALL),
    "fox": Actor("Fox", Size.SMALL),
    "cat": Actor("Cat", Size.SMALL),
    "owl": Actor("Owl", Size.SMALL),
    "frog": Actor("Frog", Size.SMALL),
    "crab": Actor("Crab", Size.SMALL),
    "pigeon": Actor("Pigeon", Size.SMALL),
    "goose": Actor("Goose in a fine hat"),
    "sheep": Actor("Green sheep", Size.SMALL),
    "giant": Actor("Tired giant", Size.HUGE),
    "sleeping-giant": Actor("Sleeping giant", Size.HUGE),
    "bowl-giant": Actor("Giant with a bowl on his head", Size.HUGE),
    "baby": Actor("Giant baby with a bell"),
    "sleeping-baby": Actor("Sleeping giant baby"),
    "pie": Actor("Pie with legs"),
    "shy-pie": Actor("Shy pie"),
    "gingerbread": Actor("Gingerbread knight"),
    "hatchling": Actor("Baby dragon", Size.SMALL),
    "biscuit": Actor("Great Biscuit", Size.HUGE),
    "cloud": Actor("Happy cloud"),
    "cross-cloud": Actor("Cross cloud", Size.HUGE),
    "boulder": Actor("Stubborn boulder"),
    UNKNOWN_ACTOR: Actor("Mystery monster"),
}


def known_place(key: str) -> str:
    return key if key in PLACES else UNKNOWN_PLACE


def known_actor(key: str) -> str:
    return key if key in CAST else UNKNOWN_ACTOR


def named_in(words: str, among: Mapping[str, Place | Actor]) -> str:
    """The key that these words name, as "The old windmill" does, or nothing."""
    by_name = {each.name.casefold(): key for key, each in among.items()}
    last_first = reversed(re.findall(r"\w+", words.casefold()))
    keys = (key for word in last_first for key in (word, word.removesuffix("s")) if key in among)
    return by_name.get(words.casefold()) or next(keys, "")
