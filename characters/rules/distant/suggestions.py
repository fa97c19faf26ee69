"""Words to tap, for whatever a child may name. Suggested Talents are with their Traits."""

from collections.abc import Iterator

from characters.rules import words
from characters.rules.distant.archetypes import ARCHETYPES
from characters.rules.distant.inheritances import INHERITANCES
from characters.rules.distant.traits import Trait

# fmt: off
ITEM_NAMES = (
    "Moonbeam the Sword", "Old Trusty the Rope", "Whisper the Cloak", "Glimmer the Lamp",
    "Thumper the Hammer", "Twinkle the Ring", "Toot the Horn", "Skip and Hop the Boots",
)

# In the same order as the names that they suit.
ITEM_USES = (
    "Fighting monsters", "Climbing", "Hiding", "Seeing in the dark",
    "Breaking things", "Making friends", "Calling for help", "Running fast",
)

ANIMALS = ("Bear", "Wolf", "Fox", "Owl", "Cat", "Otter", "Horse", "Rabbit", "Mouse", "Frog")

COMPLICATIONS = {
    Trait.ATHLETICS: (
        "Sprained ankle", "Out of puff", "Lost a boot", "Sore arm", "Soggy clothes", "Dizzy head",
    ),
    Trait.BURGLARY: (
        "Squeaky boots", "Hiccups", "Bent lock pick", "Sneezy nose", "Torn cloak", "The giggles",
    ),
    Trait.EDUCATION: (
        "Smudged map", "Lost my notes", "All muddled", "Soggy book", "Too sleepy", "Brain fog",
    ),
    Trait.LINEAGE: (
        "Muddy clothes", "Owe a favour", "Silly rumour", "Lost my voice", "Cross cousin",
        "Smell of fish",
    ),
    Trait.PERCEPTION: (
        "Dust in my eyes", "Ringing ears", "Stuffy nose", "Broken lamp", "Daydreaming",
        "Seeing stars",
    ),
    Trait.WARCRAFT: (
        "Broken sword", "Cracked shield", "Snapped bowstring", "Dented helmet", "Sore wrist",
        "Wobbly knees",
    ),
}
# fmt: on


def is_suggested(text: str) -> bool:
    """Whether we wrote these words, so that a GM need not check them."""
    return words.tidy(text).casefold() in _OURS


def _our_words() -> Iterator[str]:
    yield from (*ITEM_NAMES, *ITEM_USES, *ANIMALS)
    for trait in Trait:
        yield from (*trait.suggested_talents, *COMPLICATIONS[trait])
    for cards in (ARCHETYPES, INHERITANCES):
        for card in cards.values():
            yield from (card.name, card.line)
            for talent in card.talents:
                yield from (talent.name, talent.about)
    yield from (inheritance.gift for inheritance in INHERITANCES.values())


_OURS = frozenset(text.casefold() for text in _our_words() if text)
