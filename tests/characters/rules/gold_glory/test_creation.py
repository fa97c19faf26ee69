from dataclasses import replace
from random import Random

import pytest
from django.contrib.staticfiles import finders

from characters.rules.gold_glory import choices as build
from characters.rules.gold_glory import suggestions, training
from characters.rules.gold_glory.attributes import Attribute
from characters.rules.gold_glory.check import check
from characters.rules.gold_glory.choices import Choices
from characters.rules.gold_glory.creation import new_hero, surprise
from characters.rules.gold_glory.gear import GEAR, NO_ARMOUR, NO_WEAPON
from characters.rules.gold_glory.hero import Hero
from characters.rules.gold_glory.ready_made import READY_MADE
from characters.rules.gold_glory.skills import Skill
from tests.characters.rules.gold_glory.heroes import paid, refused, stored

KNIGHT = READY_MADE["knight"].choices


@pytest.mark.parametrize("key", READY_MADE)
def test_a_ready_made_hero_is_legal_armed_and_needs_no_words_checked(key):
    hero = READY_MADE[key].hero
    check(stored(hero))
    assert hero.weapon != NO_WEAPON
    assert suggestions.typed_words(hero) == ()


def test_surprises_are_legal_and_varied():
    heroes = [surprise(Random(seed)) for seed in range(100)]
    for hero in heroes:
        check(hero)
    assert len({repr(hero) for hero in heroes}) == 100
    assert surprise(Random(3)) == heroes[3]


def test_a_new_hero_has_100_gold_and_no_glory():
    hero = Hero(KNIGHT)
    assert (hero.gold, hero.glory, hero.endurance, hero.mana) == (100, 0, 16, 0)


def test_plus_and_minus_count_the_points_left():
    draft = build.raised(build.raised(Choices(), Skill.SNEAK), Skill.SNEAK)
    assert (draft.skill_points_left, draft.attribute_points_left) == (6, 15)
    assert stored(draft) == draft
    with refused("0 to 2"):
        build.raised(draft, Skill.SNEAK)
    with refused("at 0"):
        build.lowered(draft, Attribute.WITS)
    with refused("no points left"):
        build.raised(KNIGHT, Attribute.WITS)


def test_a_skill_at_0_drops_its_move_and_specialization():
    draft = build.lowered(build.lowered(KNIGHT, Skill.FIGHT), Skill.FIGHT)
    assert (draft.moves, draft.specialization) == (("used-to-the-weight",), None)
    with refused("needs a rank in Fight"):
        build.move_toggled(draft, "parry")
    with refused("Drop one first"):
        build.move_toggled(KNIGHT, "charge")


@pytest.mark.parametrize(
    ("draft", "cause"),
    [
        (build.lowered(KNIGHT, Attribute.MIGHT), "You have 1 left"),
        (build.move_toggled(KNIGHT, "parry"), "Pick 2 moves"),
        (replace(KNIGHT, moves=("parry", "parry")), "only once"),
        (replace(KNIGHT, moves=("parry", "fly")), "no move called “fly”"),
        (replace(KNIGHT, specialization=None), "Pick a specialization"),
        (replace(KNIGHT, attributes=dict.fromkeys(Attribute, 4)), "only 15"),
    ],
)
def test_unfinished_or_unfair_choices_name_the_cause(draft, cause):
    with refused(cause):
        new_hero(draft)


def test_typed_words_are_told_from_ours():
    hero = training.buy(paid(Hero(KNIGHT), glory=2), "specialization:talk", text=" Bad   puns ")
    assert suggestions.typed_words(hero) == ("A good deed", "Bad puns")


def test_every_icon_is_shipped():
    pictured = (*Attribute, *Skill, *GEAR.values(), NO_WEAPON, NO_ARMOUR, *READY_MADE.values())
    assert [each for each in pictured if not finders.find(f"art/icons/{each.icon}.svg")] == []
