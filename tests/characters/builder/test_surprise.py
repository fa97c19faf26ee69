"""Surprise me answers only the questions that are left."""

from random import Random

import pytest

from characters.builder.actions import steps_of
from characters.games.distant.builder import draft as distant
from characters.games.gold_glory.builder import draft as gold
from characters.models import plain
from characters.rules.distant.checks import check
from characters.rules.gold_glory import creation
from characters.rules.gold_glory.attributes import Attribute
from characters.rules.gold_glory.choices import lowered, with_moves
from characters.rules.gold_glory.ready_made import READY_MADE
from characters.rules.gold_glory.skills import Skill
from tests.characters.builder.screen import Screen

SURPRISE = "Surprise me"


@pytest.fixture
def begin(child):
    return lambda game: Screen(child, child.post("new-hero", game=game).url.split("/")[2]).open(
        "build"
    )


def test_three_answers_outlast_going_back_for_a_surprise(begin):
    screen = begin("distant").tap("Map Keeper").tap("Warcraft").tap("Skin-Changer")
    choices = screen.at("archetype").tap(SURPRISE).hero.distant.choices
    picked = (choices.archetype.name, choices.extra_die, choices.inheritances[0].name)
    assert picked == ("Map Keeper", "warcraft", "Skin-Changer")


def test_words_in_the_box_are_kept(begin):
    screen = begin("distant").tap("Map Keeper").tap("Warcraft").tap("Named Item")
    [item] = screen.tap(SURPRISE, typed="Mr Spoon").hero.distant.items
    assert item.name == "Mr Spoon" and item.good_for


@pytest.mark.parametrize("name", ["Sir Wobble", ""])
def test_a_ready_made_hero_and_a_typed_name_are_kept(begin, name):
    hero = begin("gold").tap("Wizard").tap("Yes, just right").tap(SURPRISE, name=name).hero
    assert hero.sheet == READY_MADE["wizard"].hero
    assert hero.name and name in hero.name


def test_a_ready_made_hero_is_kept_before_it_is_called_just_right(begin):
    hero = begin("gold").tap("Wizard").tap("Back").tap(SURPRISE).hero
    assert hero.sheet == READY_MADE["wizard"].hero


@pytest.mark.parametrize("seed", range(3))
def test_any_answers_so_far_are_kept_in_a_distant_inheritance(seed):
    chance = Random(seed)
    for _ in range(40):
        whole = plain(distant.surprise({}, chance))
        draft = {key: answer for key, answer in whole.items() if answer and chance.random() < 0.6}
        if "first" not in draft or chance.random() < 0.2:
            draft.pop("second", None)
            draft["sleeps"] = True
        filled = draft | plain(distant.surprise(draft, chance))
        check(distant.build(filled, None))
        assert all(step.done for step in steps_of("distant", filled | {"named": True}))
        assert draft.pop("talents", {}).items() <= filled["talents"].items()
        assert draft.items() <= filled.items()


@pytest.mark.parametrize("seed", range(3))
def test_any_answers_so_far_are_kept_in_gold_and_glory(seed):
    chance = Random(seed)
    for _ in range(40):
        choices = creation.surprise(chance).choices
        choices = with_moves(choices, choices.moves[: chance.randrange(3)])
        for of in chance.choices([*Attribute, *Skill], k=chance.randrange(40)):
            choices = lowered(choices, of) if choices.can_lower(of) else choices
        gear = chance.choice([(), ("smoke-bomb",)])
        draft = plain(gold.answers_for(choices, gear) | {"start": gold.OWN, "packed": False})
        filled = draft | plain(gold.surprise(draft, chance))
        hero = gold.build(filled, None)
        assert all(step.done for step in steps_of("gold", filled | {"named": True}))
        assert all(hero.choices.rank(of) >= choices.rank(of) for of in (*Attribute, *Skill))
        assert set(choices.moves) <= set(hero.choices.moves)
        assert choices.specialization in (None, hero.choices.specialization)
        assert hero.count("smoke-bomb") if gear else hero.weapon
