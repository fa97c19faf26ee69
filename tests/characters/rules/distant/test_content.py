from collections import Counter
from dataclasses import astuple
from pathlib import Path
from random import Random

from characters.rules import words
from characters.rules.dice import throw
from characters.rules.distant import suggestions
from characters.rules.distant.archetypes import ARCHETYPES, Colour
from characters.rules.distant.content_checks import ICONS, check_archetype, check_inheritance
from characters.rules.distant.inheritances import INHERITANCES
from characters.rules.distant.traits import Trait


def test_the_ten_archetypes():
    for archetype in ARCHETYPES.values():
        check_archetype(archetype)
    assert {each.colour for each in ARCHETYPES.values()} == set(Colour)
    assert {each.name: astuple(each.dice) for each in ARCHETYPES.values()} == {
        "Lost Heir": (2, 1, 2, 3, 1, 3),
        "Reluctant Burglar": (2, 3, 2, 2, 2, 1),
        "Wandering Wizard": (1, 1, 3, 3, 3, 1),
        "Forest Scout": (3, 2, 1, 1, 3, 2),
        "Shield Bearer": (3, 1, 1, 2, 2, 3),
        "Map Keeper": (1, 2, 3, 2, 3, 1),
        "Travelling Singer": (2, 2, 3, 3, 1, 1),
        "River Runner": (3, 3, 1, 2, 2, 1),
        "Town Archer": (2, 1, 1, 2, 3, 3),
        "Clever Tinker": (2, 3, 3, 1, 2, 1),
    }


def test_the_fourteen_inheritances():
    assert len(INHERITANCES) == 14
    for each in INHERITANCES.values():
        check_inheritance(each)
        assert len(each.talents) == (3 if each.die else 0)
    assert [key for key, each in INHERITANCES.items() if each.kin] == ["dwarf", "halfling", "elf"]


def test_every_icon_is_different_and_shipped():
    shipped = {path.stem for path in (Path(__file__).parents[4] / "static/art/icons").iterdir()}
    assert len(set(ICONS)) == 30
    assert set(ICONS) <= shipped


def test_every_suggestion_is_legal_and_known_as_ours():
    offered = [*suggestions.ITEM_NAMES, *suggestions.ITEM_USES, *suggestions.ANIMALS]
    for trait in Trait:
        assert len(set(trait.suggested_talents)) >= 8
        offered += [*trait.suggested_talents, *suggestions.COMPLICATIONS[trait]]
    for text in offered:
        assert words.checked(text, "It") == text
        assert suggestions.is_suggested(f" {text.upper()} ")
    assert not suggestions.is_suggested("Bear with me")


def test_faces_are_uniform():
    faces = Counter(throw(100_000, Random(2013)))
    expected = 100_000 / 6
    chi_square = sum((count - expected) ** 2 / expected for count in faces.values())
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    # The 1% critical value for five degrees of freedom.
    assert chi_square < 15.086
