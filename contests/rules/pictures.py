"""A picture for the stage, and the places and cast that it is made of.

Adventures and logs store these keys, so never rename or remove one.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto

from characters.rules import our_words
from characters.rules.language import Text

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
    "camp": Place(Text("Camp")),
    "meadow": Place(Text("Meadow")),
    "forest": Place(Text("Forest")),
    "castle": Place(Text("Castle")),
    "cave": Place(Text("Cave"), indoors=True),
    "town": Place(Text("Town square")),
    "river": Place(Text("River")),
    "bridge": Place(Text("Stone bridge")),
    "beach": Place(Text("Beach")),
    "ship": Place(Text("Ship")),
    "mountain": Place(Text("Snowy mountain")),
    "desert": Place(Text("Desert")),
    "library": Place(Text("Library"), indoors=True),
    "hall": Place(Text("Great hall"), indoors=True),
    "fair": Place(Text("Fair")),
    "crossroads": Place(Text("Crossroads")),
    "bog": Place(Text("Jelly bog")),
    "windmill": Place(Text("Windmill")),
    "barn": Place(Text("Barn"), indoors=True),
    "hill": Place(Text("Grassy hill")),
    "cottage": Place(Text("Tall cottage")),
    "kitchen": Place(Text("Kitchen"), indoors=True),
    "nursery": Place(Text("Nursery"), indoors=True),
    "footprints": Place(Text("Trail of huge footprints")),
    "bell-tower": Place(Text("Ringing bell tower")),
    "pond": Place(Text("Duck pond")),
    UNKNOWN_PLACE: Place(Text("Misty place")),
}

CAST = {
    "queen": Actor(Text("Queen")),
    "king": Actor(Text("King")),
    "wizard": Actor(Text("Wizard")),
    "witch": Actor(Text("Witch")),
    "guard": Actor(Text("Guard")),
    "pirate": Actor(Text("Pirate")),
    "farmer": Actor(Text("Farmer")),
    "cook": Actor(Text("Cook")),
    "mayor": Actor(Text("Mayor")),
    "granny": Actor(Text("Granny")),
    "fairy": Actor(Text("Fairy"), Size.SMALL),
    "mermaid": Actor(Text("Mermaid")),
    "robot": Actor(Text("Robot")),
    "unicorn": Actor(Text("Unicorn")),
    "dragon": Actor(Text("Dragon"), Size.HUGE),
    "goblin": Actor(Text("Goblin"), Size.SMALL),
    "troll": Actor(Text("Troll"), Size.HUGE),
    "ogre": Actor(Text("Ogre"), Size.HUGE),
    "golem": Actor(Text("Stone golem"), Size.HUGE),
    "yeti": Actor(Text("Yeti"), Size.HUGE),
    "ghost": Actor(Text("Ghost")),
    "skeleton": Actor(Text("Skeleton")),
    "bandit": Actor(Text("Bandit")),
    "slime": Actor(Text("Slime"), Size.SMALL),
    "mushroom": Actor(Text("Grumpy mushroom"), Size.SMALL),
    "wolf": Actor(Text("Wolf")),
    "bear": Actor(Text("Bear")),
    "spider": Actor(Text("Giant spider")),
    "rat": Actor(Text("Giant rat"), Size.SMALL),
    "bat": Actor(Text("Cave bat"), Size.SMALL),
    "fox": Actor(Text("Fox"), Size.SMALL),
    "cat": Actor(Text("Cat"), Size.SMALL),
    "owl": Actor(Text("Owl"), Size.SMALL),
    "frog": Actor(Text("Frog"), Size.SMALL),
    "crab": Actor(Text("Crab"), Size.SMALL),
    "pigeon": Actor(Text("Pigeon"), Size.SMALL),
    "goose": Actor(Text("Goose in a fine hat")),
    "sheep": Actor(Text("Green sheep"), Size.SMALL),
    "giant": Actor(Text("Tired giant"), Size.HUGE),
    "sleeping-giant": Actor(Text("Sleeping giant"), Size.HUGE),
    "bowl-giant": Actor(Text("Giant with a bowl on his head"), Size.HUGE),
    "baby": Actor(Text("Giant baby with a bell")),
    "sleeping-baby": Actor(Text("Sleeping giant baby")),
    "pie": Actor(Text("Pie with legs")),
    "shy-pie": Actor(Text("Shy pie")),
    "gingerbread": Actor(Text("Gingerbread knight")),
    "hatchling": Actor(Text("Baby dragon"), Size.SMALL),
    "biscuit": Actor(Text("Great Biscuit"), Size.HUGE),
    "cloud": Actor(Text("Happy cloud")),
    "cross-cloud": Actor(Text("Cross cloud"), Size.HUGE),
    "boulder": Actor(Text("Stubborn boulder")),
    UNKNOWN_ACTOR: Actor(Text("Mystery monster")),
}


# A foe with no name of its own, and a card in a vote, are stored under these names.
our_words.note("foe", (each.name for each in CAST.values()))
our_words.note("story", (each.name for each in PLACES.values()))


def known_place(key: str) -> str:
    return key if key in PLACES else UNKNOWN_PLACE


def known_actor(key: str) -> str:
    return key if key in CAST else UNKNOWN_ACTOR


def named_in(words: str, among: Mapping[str, Place | Actor]) -> str:
    """The key that these words name, as "The old windmill" does, or nothing."""
    by_name = {key: key for key in among}
    for key, each in among.items():
        # In English, and in the reader's language.
        by_name |= dict.fromkeys([each.name.casefold(), str(each.name).casefold()], key)
    last_first = reversed(re.findall(r"\w+", words.casefold()))
    names = (name for word in last_first for name in (word, word.removesuffix("s")))
    return next(filter(None, map(by_name.get, (words.casefold(), *names))), "")
