"""The rules for an Archetype or an Inheritance. Ours and a GM's own are held to the same ones."""

import re

from characters.rules import words
from characters.rules.distant.archetypes import ARCHETYPES, Archetype
from characters.rules.distant.inheritances import INHERITANCES, Inheritance
from characters.rules.distant.traits import Talent, Trait
from characters.rules.refusal import require

ARCHETYPE_DICE = 12
MOST_INHERITED_TALENTS = 3

# An icon names a file, so content from outside may only pick one that we ship.
ICONS = (
    *(archetype.icon for archetype in ARCHETYPES.values()),
    *(inheritance.icon for inheritance in INHERITANCES.values()),
    *(trait.icon for trait in Trait),
)

_KEY = re.compile(r"[a-z0-9_-]{1,60}")


def check_archetype(archetype: Archetype) -> None:
    _check_card(archetype, "An Archetype")
    for trait in Trait:
        require(archetype.dice.of(trait) >= 1, f"{trait.label} needs at least 1 die.")
    total, rule = archetype.dice.total, f"An Archetype has {ARCHETYPE_DICE} dice."
    require(total >= ARCHETYPE_DICE, f"{rule} This one has only {total}.")
    require(total <= ARCHETYPE_DICE, f"{rule} This one has too many.")
    require(len(archetype.talents) == 2, "An Archetype has two Talents.")
    first, second = archetype.talents
    require(first.trait != second.trait, "An Archetype's Talents go in two different Traits.")
    check_talent(first)
    check_talent(second)


def check_inheritance(inheritance: Inheritance) -> None:
    """The number of dice needs no check, because `die` can only name one Trait."""
    _check_card(inheritance, "An Inheritance")
    talents = inheritance.talents
    require(
        inheritance.die or talents or inheritance.gift or inheritance.power,
        "An Inheritance must give a die, a Talent or a gift.",
    )
    require(
        len(talents) <= MOST_INHERITED_TALENTS,
        f"An Inheritance gives {MOST_INHERITED_TALENTS} Talents at most.",
    )
    for talent in talents:
        check_talent(talent)
    different = {(talent.trait, talent.name.casefold()) for talent in talents}
    require(len(different) == len(talents), "An Inheritance cannot give the same Talent twice.")
    _check_sentence(inheritance.gift, "A gift")


def check_talent(talent: Talent) -> None:
    check_words(talent.name, "A Talent")
    _check_sentence(talent.about, "A note on a Talent")


def check_words(text: str, what: str, limit: int = words.PHRASE_LIMIT) -> None:
    """Refuses stored text unless it is exactly as `words.checked` would have left it."""
    require(words.checked(text, what, limit) == text, f"{what} has extra spaces or hidden marks.")


def _check_sentence(text: str, what: str) -> None:
    if text:
        check_words(text, what, words.SENTENCE_LIMIT)


def _check_card(card: Archetype | Inheritance, what: str) -> None:
    check_words(card.name, f"{what}'s name", words.NAME_LIMIT)
    _check_sentence(card.line, f"{what}'s line")
    require(
        _KEY.fullmatch(card.key), f"{what}'s key needs 1 to 60 small letters, digits or dashes."
    )
    require(card.icon in ICONS, f"{what} needs one of our pictures.")
