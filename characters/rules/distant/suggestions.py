"""Words to tap, for whatever a child may name. Suggested Talents are with their Traits."""

from characters.rules import our_words, words
from characters.rules.distant.archetypes import ARCHETYPES, Archetype
from characters.rules.distant.inheritances import INHERITANCES, Inheritance
from characters.rules.distant.traits import Trait
from characters.rules.language import N_

# fmt: off
ITEM_NAMES = (
    N_("Moonbeam the Sword"), N_("Old Trusty the Rope"), N_("Whisper the Cloak"),
    N_("Glimmer the Lamp"), N_("Thumper the Hammer"), N_("Twinkle the Ring"), N_("Toot the Horn"),
    N_("Skip and Hop the Boots"),
)

# In the same order as the names that they suit.
ITEM_USES = (
    N_("Fighting monsters"), N_("Climbing"), N_("Hiding"), N_("Seeing in the dark"),
    N_("Breaking things"), N_("Making friends"), N_("Calling for help"), N_("Running fast"),
)

ANIMALS = (
    N_("Bear"), N_("Wolf"), N_("Fox"), N_("Owl"), N_("Cat"),
    N_("Otter"), N_("Horse"), N_("Rabbit"), N_("Mouse"), N_("Frog"),
)

COMPLICATIONS = {
    Trait.ATHLETICS: (
        N_("Sprained ankle"), N_("Out of puff"), N_("Lost a boot"), N_("Sore arm"),
        N_("Soggy clothes"), N_("Dizzy head"),
    ),
    Trait.BURGLARY: (
        N_("Squeaky boots"), N_("Hiccups"), N_("Bent lock pick"), N_("Sneezy nose"),
        N_("Torn cloak"), N_("The giggles"),
    ),
    Trait.EDUCATION: (
        N_("Smudged map"), N_("Lost my notes"), N_("All muddled"), N_("Soggy book"),
        N_("Too sleepy"), N_("Brain fog"),
    ),
    Trait.LINEAGE: (
        N_("Muddy clothes"), N_("Owe a favour"), N_("Silly rumour"), N_("Lost my voice"),
        N_("Cross cousin"), N_("Smell of fish"),
    ),
    Trait.PERCEPTION: (
        N_("Dust in my eyes"), N_("Ringing ears"), N_("Stuffy nose"), N_("Broken lamp"),
        N_("Daydreaming"), N_("Seeing stars"),
    ),
    Trait.WARCRAFT: (
        N_("Broken sword"), N_("Cracked shield"), N_("Snapped bowstring"), N_("Dented helmet"),
        N_("Sore wrist"), N_("Wobbly knees"),
    ),
}
# fmt: on


def is_suggested(text: str) -> bool:
    """Whether we wrote these words, so that a GM need not check them."""
    return words.tidy(text).casefold() in _OURS


_CARDS: tuple[Archetype | Inheritance, ...] = (*ARCHETYPES.values(), *INHERITANCES.values())
_BY_KIND: dict[our_words.Kind, list[str]] = {
    "item": [*ITEM_NAMES, *ITEM_USES],
    "animal": [*ANIMALS],
    "complication": [text for each in COMPLICATIONS.values() for text in each],
    "talent": [
        *(name for trait in Trait for name in trait.suggested_talents),
        *(text for card in _CARDS for each in card.talents for text in (each.name, each.about)),
    ],
    "card": [
        *(text for card in _CARDS for text in (card.name, card.line)),
        *(inheritance.gift for inheritance in INHERITANCES.values()),
    ],
}
_OURS = frozenset(text.casefold() for texts in _BY_KIND.values() for text in texts if text)
for _kind, _texts in _BY_KIND.items():
    our_words.note(_kind, _texts)
