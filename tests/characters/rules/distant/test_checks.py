from dataclasses import replace

import pytest

from characters.rules.distant.archetypes import ARCHETYPES
from characters.rules.distant.checks import check
from characters.rules.distant.choices import Details, NamedItem, Rewording
from characters.rules.distant.hero import Complication, Grant
from characters.rules.distant.inheritances import INHERITANCES, Inheritance
from characters.rules.distant.traits import Talent, Trait, TraitDice
from characters.rules.refusal import Refused
from tests.characters.rules.distant.heroes import WORKED_HERO, heir, heir_with

TALENTS = WORKED_HERO.choices.talents
COMPANY, DWARF = INHERITANCES["company"], INHERITANCES["dwarf"]
JUGGLING, ROPE = Talent(Trait.LINEAGE, "Juggling"), NamedItem("Rope", "Climbing")


def archetype(**changes):
    return heir(archetype=replace(ARCHETYPES["lost-heir"], **changes))


def dwarf(**changes):
    return heir(inheritances=(replace(DWARF, **changes), COMPANY))


def athletics_talent(name):
    return heir(talents=(Talent(Trait.ATHLETICS, name), *TALENTS[1:]))


def granted(grant):
    return replace(WORKED_HERO, grants=(grant,))


def troubled(*complications):
    return replace(WORKED_HERO, complications=complications)


ILLEGAL = [
    (heir_with(), "Pick an Inheritance"),
    (heir_with("elf", "wizardry", "distaff"), "two Inheritances at most"),
    (heir_with("bookworm", "bookworm"), "two different"),
    (heir_with("elf", "halfling"), "only one kin"),
    (heir(inheritances=(COMPANY, replace(COMPANY, key="crew", name="Crew"))), "same gift"),
    (heir(talents=TALENTS[1:]), "Pick a Talent for Athletics"),
    (heir(talents=(*TALENTS, TALENTS[0])), "just one Talent for Athletics"),
    (heir(talents=(*TALENTS, JUGGLING)), "gives the Talent for Lineage"),
    (athletics_talent(""), "needs some words"),
    (athletics_talent("a" * 41), "40 letters"),
    (athletics_talent("Run\u202e"), "hidden marks"),
    (heir(rewordings=(Rewording(Trait.LINEAGE, "Riddles", "Jokes"),)), "only reword"),
    (heir(rewordings=WORKED_HERO.choices.rewordings * 2), "one new name"),
    (heir(rewordings=(Rewording(Trait.LINEAGE, "Rightful Heir", " "),)), "needs some words"),
    (heir(details=Details(followers=5)), "6 to 12"),
    (heir(details=Details(followers=13)), "6 to 12"),
    (heir(details=Details(ROPE, followers=6)), "with Named Item"),
    (heir(details=Details(animal="Cat", followers=6)), "Only a Skin-Changer"),
    (heir(inheritances=(DWARF,)), "with a Company"),
    (heir(inheritances=(INHERITANCES["named-item"], COMPANY)), "item's name"),
    (heir(inheritances=(INHERITANCES["skin-changer"], COMPANY)), "animal shape"),
    (archetype(dice=TraitDice(3, 3, 3, 3, 3, 3)), "12 dice"),
    (archetype(dice=TraitDice(1, 1, 1, 1, 1, 1)), "only 6"),
    (archetype(dice=TraitDice(4, 0, 2, 2, 2, 2)), "Burglary needs at least 1"),
    (archetype(talents=(JUGGLING,)), "two Talents"),
    (archetype(talents=(JUGGLING, JUGGLING)), "two different Traits"),
    (archetype(icon="no-such-picture"), "our pictures"),
    (archetype(key="Lost Heir"), "key"),
    (archetype(name=""), "name needs some words"),
    (dwarf(talents=(*DWARF.talents, JUGGLING)), "3 Talents at most"),
    (dwarf(talents=(JUGGLING, JUGGLING)), "same Talent twice"),
    (dwarf(gift="a" * 121), "120 letters"),
    (dwarf(die=None, talents=(), gift="", power=None), "must give"),
    (granted(Grant()), "A grant is one"),
    (granted(Grant(talent=JUGGLING, item=ROPE)), "A grant is one"),
    (granted(Grant(talent=JUGGLING, details=Details(ROPE))), "Only a woken"),
    (granted(Grant(item=NamedItem("Rope", ""))), "good for"),
    (granted(Grant(inheritance=INHERITANCES["wizardry"])), "two Inheritances at most"),
    (troubled(Complication(Trait.LINEAGE, "")), "A Complication needs"),
    (troubled(*[Complication(Trait.LINEAGE, "Mud", mended=True)] * 1001), "room for 1000"),
]


@pytest.mark.parametrize(("hero", "cause"), ILLEGAL, ids=[cause for _, cause in ILLEGAL])
def test_an_illegal_hero_is_refused_by_its_cause(hero, cause):
    with pytest.raises(Refused, match=cause):
        check(hero)


def test_a_gms_own_content_makes_a_legal_hero():
    giant = replace(ARCHETYPES["lost-heir"], key="giant", dice=TraitDice(7, 1, 1, 1, 1, 1))
    mighty = Inheritance("mighty", "Mighty", die=Trait.ATHLETICS)
    hero = heir(
        archetype=giant, extra_die=Trait.ATHLETICS, inheritances=(mighty, DWARF), details=Details()
    )
    check(hero)
    assert hero.dice(Trait.ATHLETICS) == 10
