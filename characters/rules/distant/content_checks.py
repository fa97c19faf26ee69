"""The rules for an Archetype or an Inheritance. Ours and a GM's own are held to the same ones."""

import re

from characters.rules import words
from characters.rules.distant.archetypes import ARCHETYPES, Archetype
from characters.rules.distant.inheritances import INHERITANCES, Inheritance
from characters.rules.distant.traits import Talent, Trait
from characters.rules.language import _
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
    check_words(archetype.name, _("An Archetype's name"), words.NAME_LIMIT)
    _check_sentence(archetype.line, _("An Archetype's line"))
    _check_card(archetype, _("An Archetype"))
    for trait in Trait:
        require(
            archetype.dice.of(trait) >= 1, _("%(trait)s needs at least 1 die.", trait=trait.label)
        )
    total, rule = (
        archetype.dice.total,
        _("An Archetype has %(archetype_dice)s dice.", archetype_dice=ARCHETYPE_DICE),
    )
    require(total >= ARCHETYPE_DICE, rule + " " + _("This one has only %(total)s.", total=total))
    require(total <= ARCHETYPE_DICE, rule + " " + _("This one has too many."))
    require(len(archetype.talents) == 2, _("An Archetype has two Talents."))
    first, second = archetype.talents
    require(first.trait != second.trait, _("An Archetype's Talents go in two different Traits."))
    check_talent(first)
    check_talent(second)


def check_inheritance(inheritance: Inheritance) -> None:
    """The number of dice needs no check, because `die` can only name one Trait."""
    check_words(inheritance.name, _("An Inheritance's name"), words.NAME_LIMIT)
    _check_sentence(inheritance.line, _("An Inheritance's line"))
    _check_card(inheritance, _("An Inheritance"))
    talents = inheritance.talents
    require(
        inheritance.die or talents or inheritance.gift or inheritance.power,
        _("An Inheritance must give a die, a Talent or a gift."),
    )
    require(
        len(talents) <= MOST_INHERITED_TALENTS,
        _("An Inheritance gives %(most)s Talents at most.", most=MOST_INHERITED_TALENTS),
    )
    for talent in talents:
        check_talent(talent)
    different = {(talent.trait, talent.name.casefold()) for talent in talents}
    require(len(different) == len(talents), _("An Inheritance cannot give the same Talent twice."))
    _check_sentence(inheritance.gift, _("A gift"))


def check_talent(talent: Talent) -> None:
    check_words(talent.name, _("A Talent"))
    _check_sentence(talent.about, _("A note on a Talent"))


def check_words(text: str, what: str, limit: int = words.PHRASE_LIMIT) -> None:
    """Refuses stored text unless it is exactly as `words.checked` would have left it."""
    require(
        words.checked(text, what, limit) == text,
        _("%(what)s has extra spaces or hidden marks.", what=what),
    )


def _check_sentence(text: str, what: str) -> None:
    if text:
        check_words(text, what, words.SENTENCE_LIMIT)


def _check_card(card: Archetype | Inheritance, what: str) -> None:
    require(
        _KEY.fullmatch(card.key),
        _("%(what)s's key needs 1 to 60 small letters, digits or dashes.", what=what),
    )
    require(card.icon in ICONS, _("%(what)s needs one of our pictures.", what=what))
