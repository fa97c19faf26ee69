from random import Random

import msgspec
import pytest
from hypothesis import given

from characters.rules.distant.archetypes import ARCHETYPES
from characters.rules.distant.changes import (
    grant_item,
    grant_talent,
    mend_complication,
    take_complication,
    wake,
)
from characters.rules.distant.checks import (
    MOST_GRANTED_ITEMS,
    MOST_GRANTED_TALENTS,
    MOST_OPEN_COMPLICATIONS,
    check,
)
from characters.rules.distant.choices import Details, NamedItem
from characters.rules.distant.hero import Hero
from characters.rules.distant.inheritances import INHERITANCES
from characters.rules.distant.suggestions import is_suggested
from characters.rules.distant.surprise import surprise
from characters.rules.distant.traits import Trait
from characters.rules.refusal import Refused
from tests.characters.rules.distant.heroes import WORKED_HERO, heir, heir_with, heroes, quick


def test_the_worked_hero():
    check(WORKED_HERO)
    sheet = {
        t.label: (WORKED_HERO.dice(t), [each.name for each in WORKED_HERO.talents(t)])
        for t in Trait
    }
    assert sheet == {
        "Athletics": (3, ["Endurance"]),
        "Burglary": (1, ["Scouting"]),
        "Education": (2, ["Kingdom of Erebor", "Dwarf Lore"]),
        "Lineage": (3, ["Prince of Erebor"]),
        "Perception": (2, ["Detect Ambush", "Cavesight"]),
        "Warcraft": (3, ["Fighting Retreat", "Armored Combat"]),
    }


@quick
@given(heroes())
def test_a_hero_is_legal_and_survives_json(hero):
    check(hero)
    assert 13 <= sum(hero.dice(trait) for trait in Trait) <= 15
    assert all(hero.talents(trait) for trait in Trait)
    assert msgspec.convert(msgspec.json.decode(msgspec.json.encode(hero)), Hero) == hero


def test_optional_parts_may_be_left_out_of_json():
    hero = heir(inheritances=(INHERITANCES["elf"],), rewordings=(), details=Details())
    choices = msgspec.to_builtins(hero.choices)
    del choices["rewordings"], choices["details"]
    assert choices["extra_die"] == "perception"
    assert msgspec.convert({"choices": choices}, Hero) == hero


def test_surprises_reach_everything_and_use_only_our_words():
    made = [Hero(surprise(Random(seed))) for seed in range(300)]
    assert {hero.choices.archetype.key for hero in made} == set(ARCHETYPES)
    assert {each.key for hero in made for each in hero.inheritances} == set(INHERITANCES)
    assert all(
        is_suggested(t.name) for hero in made for trait in Trait for t in hero.talents(trait)
    )
    assert all(is_suggested(item.name) for hero in made for item in hero.items)


def test_a_surprise_keeps_to_what_a_table_offers():
    kin = [INHERITANCES["elf"], INHERITANCES["dwarf"]]
    choices = surprise(Random(1), [ARCHETYPES["map-keeper"]], kin)
    assert choices.archetype.name == "Map Keeper"
    assert Hero(choices).sleeping
    with pytest.raises(Refused, match="no Archetype"):
        surprise(Random(1), archetypes=[])


def test_a_company_with_distaff_is_a_coven():
    assert heir_with("company", "distaff").gifts[0].detail == "A coven of 7"
    assert [gift.detail for gift in heir_with("company", "skin-changer").gifts] == [
        "7 followers",
        "Otter",
    ]


def test_help_keys_hold_no_typed_words_and_outlive_changes():
    hero = grant_talent(heir_with("named-item"), Trait.EDUCATION, "Zebras")
    before = {each.key: each.label for each in hero.helps(Trait.EDUCATION)}
    later = grant_item(wake(hero, INHERITANCES["elf"]), "Zip", "Zooming")
    after = {each.key: each.label for each in later.helps(Trait.EDUCATION)}
    assert before == {
        "talent-education": "Kingdom of Erebor",
        "talent-granted-0": "Zebras",
        "item-inherited": "Glow",
    }
    assert after == before | {"talent-inherited-1-1": "Elf Lore", "item-granted-2": "Zip"}


def test_a_mended_complication_keeps_its_place():
    hero = take_complication(WORKED_HERO, Trait.ATHLETICS, "  Sore   toe ")
    hero = mend_complication(take_complication(hero, Trait.WARCRAFT, "Broken sword"), 0)
    assert [(each.words, each.mended) for each in hero.complications] == [
        ("Sore toe", True),
        ("Broken sword", False),
    ]
    assert list(hero.open_complications()) == [1]
    assert hero.open_complications(Trait.ATHLETICS) == {}
    for position, cause in [
        (0, "already mended"),
        (2, "not on the sheet"),
        (-1, "not on the sheet"),
    ]:
        with pytest.raises(Refused, match=cause):
            mend_complication(hero, position)


def test_a_sleeping_inheritance_wakes_once():
    hero = heir_with("dwarf")
    woken = wake(hero, INHERITANCES["named-item"], Details(NamedItem(" Glow ", "Caves"), "Cat"))
    assert (hero.sleeping, woken.sleeping) == (True, False)
    assert (woken.items, woken.animal) == ((NamedItem("Glow", "Caves"),), "")
    assert woken.choices == hero.choices
    assert msgspec.convert(msgspec.to_builtins(woken), Hero) == woken
    assert wake(hero, INHERITANCES["hawk-eyed"]).dice(Trait.PERCEPTION) == 3
    with pytest.raises(Refused, match="no sleeping"):
        wake(woken, INHERITANCES["wizardry"])


@pytest.mark.parametrize(
    ("key", "cause"), [("elf", "one kin"), ("dwarf", "different"), ("company", "6 to 12")]
)
def test_waking_obeys_the_rules_for_choosing(key, cause):
    with pytest.raises(Refused, match=cause):
        wake(heir_with("dwarf"), INHERITANCES[key])


def test_nothing_is_granted_twice():
    with pytest.raises(Refused, match="already has that Talent"):
        grant_talent(WORKED_HERO, Trait.PERCEPTION, "cavesight")
    with pytest.raises(Refused, match="already has an item"):
        grant_item(heir_with("named-item"), "Glow", "Night")


@pytest.mark.parametrize(
    ("limit", "change"),
    [
        (MOST_GRANTED_TALENTS, lambda hero, text: grant_talent(hero, Trait.LINEAGE, text)),
        (MOST_GRANTED_ITEMS, lambda hero, text: grant_item(hero, text, "Luck")),
        (MOST_OPEN_COMPLICATIONS, lambda hero, text: take_complication(hero, Trait.LINEAGE, text)),
    ],
)
def test_a_sheet_fills_up_at_its_stated_limit(limit, change):
    hero = WORKED_HERO
    for number in range(limit):
        hero = change(hero, f"Thing {number}")
    with pytest.raises(Refused, match=str(limit)):
        change(hero, "One more")
